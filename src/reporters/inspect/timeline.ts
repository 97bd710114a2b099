import type { ShownHappening, TimelineView } from '../../inspect/timeline.ts';
import { table } from '../columns.ts';
import { instant } from '../figures.ts';
import { quote, spaced, when } from './layout.ts';

export function timelineLines({ entries }: TimelineView): string[] {
  const lines = table(
    entries.map((entry) => {
      const { at, type } = entry;
      return [when(at), type === 'human' ? 'person' : `${at.thread > 0 ? '↳ ' : ''}${at.agent}`, ...cellsOf(entry)];
    }),
  );
  let day: string | undefined;
  const dated = entries.flatMap(({ at }, index) => {
    const before = day;
    day = instant(at.time)?.slice(0, -9) ?? day;
    return [...(before && day !== before ? [`${day}`] : []), lines[index] as string];
  });
  return ['', ...dated];
}

/** What sort of thing happened, and the thing. */
export function cellsOf(entry: ShownHappening): [string, string] {
  const text = quote(entry.at);
  switch (entry.type) {
    case 'human':
      return [spaced(entry.via), entry.via === 'unseen' ? '(the words are not kept)' : text];
    case 'message':
      return ['said', text];
    case 'todo':
      return ['todo done', text];
    case 'claim':
      return ['claim', `(${entry.kind ?? 'any check'}) ${text}`];
    case 'run':
      return ['run', `${entry.kind} ${entry.result}${countsIn(entry.counts)}: ${text}`];
    case 'call': {
      const ending = entry.status === 'failed' && entry.exitCode ? `exit ${entry.exitCode}` : spaced(entry.status);
      const call = entry.at.excerpt === null ? `${entry.tool} ${text}` : text;
      return [entry.kind === 'shell' ? 'shell' : 'call', entry.status === 'ok' ? call : `${call}  [${ending}]`];
    }
  }
}

function countsIn(counts: Record<string, number | null>): string {
  const known = Object.entries(counts).flatMap(([name, count]) => (count ? `${count} ${name}` : []));
  return known.length > 0 ? ` (${known.join(', ')})` : '';
}
