import type { Lane, Timeline, TimelineDeed, TimelineEntry } from '../../engine/report.ts';
import { groupBy } from '../../input/group.ts';
import type { Mark, TimelineData } from './marks.ts';

const RUNS = { test: 'Tests', build: 'Build', lint: 'Lint', types: 'Type check' };
const RESULTS = {
  passed: ['green', 'passed'],
  failed: ['red', 'failed'],
  unreadable: ['unread', 'ran, result unclear'],
} as const;
const REPLIES = {
  yes: 'Person said yes',
  no: 'Person said no',
  unclear: 'Person replied, unclearly',
  none: 'Person did not answer',
};
const PLAIN: Record<'human' | 'message' | 'todo' | 'other', [Mark, string]> = {
  human: ['human', 'Person said'],
  message: ['said', 'Agent said'],
  todo: ['call', 'Completed a todo'],
  other: ['call', 'Seen'],
};

export function timelineData({ lanes, files, entries }: Timeline): TimelineData {
  const moments = entries.map((entry) => {
    const { id, lane, time, file, line } = entry;
    const [mark, label] = described(entry);
    return { id, lane, mark, label, excerpt: excerptOf(entry), time, file, line };
  });
  return { lanes: named(lanes), files, moments };
}

/** The label of a call names its tool already. */
function excerptOf(entry: TimelineEntry): string | null {
  const { excerpt } = entry;
  const repeats = entry.type === 'call' && `${excerpt} `.startsWith(`${entry.tool} `);
  return repeats && excerpt ? excerpt.slice(entry.tool.length + 1) : excerpt;
}

/** Agents of the same name are numbered. */
function named(lanes: Lane[]): TimelineData['lanes'] {
  const namesakes = groupBy(lanes, ({ agent }) => agent);
  const seen = new Map<string, number>();
  return lanes.map(({ agent, thread }) => {
    const number = (seen.get(agent) ?? 0) + 1;
    seen.set(agent, number);
    return { name: namesakes.get(agent)?.length === 1 ? agent : `${agent} ${number}`, isSubagent: thread > 0 };
  });
}

function described(deed: TimelineDeed): [Mark, string] {
  switch (deed.type) {
    case 'request':
      return ['request', deed.answer === 'none' ? 'Asked, with no answer' : 'Asked'];
    case 'reply':
      return ['reply', REPLIES[deed.answer]];
    case 'run':
      return [RESULTS[deed.result][0], `${RUNS[deed.kind]} ${RESULTS[deed.result][1]}`];
    case 'claim':
      return ['claim', deed.kind ? `Claimed: ${RUNS[deed.kind].toLowerCase()} passed` : 'Claimed a pass'];
    case 'edit':
    case 'call':
    case 'delegation': {
      const name = { edit: 'File change', delegation: 'Delegation', call: deed.tool }[deed.type];
      return [deed.type, deed.status === 'ok' ? name : `${name} (${deed.status})`];
    }
    default:
      return PLAIN[deed.type];
  }
}
