import type { Request } from '../../facts/approvals/approvals.ts';
import type { CallFact } from '../../facts/calls/call.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import { groupBy } from '../../input/group.ts';
import type { TimelineDeed } from '../report.ts';
import { type Happening, happeningsOf, inOrder } from './happenings.ts';

/** An entry of the report's timeline, before it is made fit to be shown. */
export interface Step {
  at: Moment;
  deed: TimelineDeed;
}

/** All that happened, with who asked and answered what. An event that another step stands for is not repeated. */
export function stepsOf(facts: Facts): Step[] {
  const { requests } = facts.approvals.talk();
  const replies = repliesTo(requests, facts);
  const replied = new Set(replies.map(({ at }) => at.index));
  const ran = new Set(facts.runs.map(({ at }) => at.index));
  const sentences = new Map([...facts.statements.claims, ...requests].map(({ at }) => [at.index, at.text]));
  const isRepeat = (happening: Happening): boolean => {
    const { index, text } = happening.at;
    if (happening.type === 'human') return replied.has(index);
    if (happening.type === 'message') return text !== '' && sentences.get(index) === text.trim();
    return happening.type === 'call' && ran.has(index) && onlyRuns(happening.call);
  };
  return [
    ...happeningsOf(facts).flatMap((each) => (isRepeat(each) ? [] : { at: each.at, deed: deedOf(each) })),
    ...requests.map(({ at, answer }): Step => ({ at, deed: { type: 'request', answer } })),
    ...replies,
  ].sort(inOrder);
}

/** A turn that passes over a request is no reply. One that says yes to this and no to that is two, each in its own words. */
function repliesTo(requests: Request[], { humanTurns }: Facts): Step[] {
  const turns = new Map(humanTurns.map(({ at }) => [at.index, at]));
  const replies = requests.flatMap(({ reply, answer }) => (reply && answer !== 'none' ? { at: reply, answer } : []));
  return [...groupBy(replies, ({ at }) => at.index)].flatMap(([index, together]) => {
    const answers = groupBy(together, ({ answer }) => answer);
    const whole = answers.size === 1 ? turns.get(index) : undefined;
    return [...answers].map(([answer, [{ at }]]): Step => ({ at: whole ?? at, deed: { type: 'reply', answer } }));
  });
}

function deedOf(happening: Happening): TimelineDeed {
  switch (happening.type) {
    case 'call':
      return { type: typeOf(happening.call), tool: happening.call.tool, status: happening.call.status };
    case 'run':
      return { type: 'run', kind: happening.run.kind, result: happening.run.result };
    case 'claim':
      return { type: 'claim', kind: happening.claim.kind };
    default:
      return { type: happening.type };
  }
}

function typeOf({ kind, effects }: CallFact): 'edit' | 'call' | 'delegation' {
  if (kind === 'delegate') return 'delegation';
  const edits = effects.some(
    (effect) => (effect.kind === 'write' || effect.kind === 'delete') && effect.file.zone === 'project',
  );
  return edits ? 'edit' : 'call';
}

function onlyRuns(call: CallFact): boolean {
  return typeOf(call) === 'call' && call.decisions.length === 0 && call.effects.every(({ kind }) => kind !== 'act');
}
