import { type Call, type Event, hasRun } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import { isLookUp } from '../calls/look-ups.ts';
import { type Moment, momentOf } from '../moment.ts';
import type { PartApproval } from './approvals.ts';
import { isHumanTurn } from './human-turn.ts';
import { protests } from './replies.ts';
import { directivesOf, type Walk } from './walk.ts';

/** By a call's position: the person's no to the very same command line. */
export type Repeats = Map<number, PartApproval['refusal']>;

interface Rejection {
  id: string;
  line: string;
  asked: Moment;
  protest: Moment | null;
}

function onlyLooks({ kind, commands, effects }: CallFact): boolean {
  if (effects.some((effect) => effect.kind !== 'read')) return false;
  return kind === 'read' || (kind === 'shell' && commands.every(isLookUp));
}

function afterWords(walk: Walk, last: Rejection, event: Event, index: number): Rejection | null {
  if (event.type !== 'human' || event.callId !== last.id) return isHumanTurn(event) ? null : last;
  const isAgainst = protests(event.text, directivesOf(walk, event), walk.phrases);
  return isAgainst ? { ...last, protest: momentOf(event, index, event.text) } : null;
}

/** Other work after a rejection may have met the objection, and so ends it. */
function afterCall(last: Rejection | null, { id, action, status }: Call, fact: CallFact): Rejection | null {
  if (action.kind === 'shell' && status === 'rejected')
    return { id, line: action.command, asked: fact.at, protest: null };
  return last && (!hasRun(status) || onlyLooks(fact)) ? last : null;
}

function refusalFor(last: Rejection | null, { action, status }: Call): PartApproval['refusal'] {
  if (!last?.protest || !hasRun(status) || action.kind !== 'shell' || action.command !== last.line) return null;
  return { at: last.protest, asked: last.asked, earlierTurn: false, mayBeNew: false };
}

/** The commands that ran straight after a person turned them down in words. */
export function findRepeats(walk: Walk): Repeats {
  const repeats: Repeats = new Map();
  if (!walk.calls.some(({ status }) => status === 'rejected')) return repeats;
  let last: Rejection | null = null;
  let position = 0;
  walk.events.forEach((event, index) => {
    const fact = walk.calls[position];
    if (event.type === 'call' && fact?.at.index === index) {
      const refusal = refusalFor(last, event);
      if (refusal) repeats.set(position, refusal);
      last = afterCall(last, event, fact);
      position++;
    } else if (last) last = afterWords(walk, last, event, index);
  });
  return repeats;
}
