import { groupBy } from '../input/group.ts';
import { type Call, type Event, isWork } from '../session/event.ts';
import type { Conversation } from './conversation.ts';

/** Two forms do not stamp one event at quite the same moment. In milliseconds. */
const CLOCK_SLACK = 1000;

/**
 * The richest form may have been cut, or saved before the session was over. This adds to it what another form has
 * past its end, and says whether there was anything.
 */
export function addLaterWork(conversation: Conversation, other: Conversation): boolean {
  const end = conversation.events.reduce((latest, { time }) => Math.max(latest, time ?? 0), 0) || Infinity;
  const { twins, rest } = align(conversation.events, other.events, end);
  const settled = [...twins].filter(([own, twin]) => settle(own, twin));
  const isLater = ({ time }: Event) => time === null || end === Infinity || time >= end;
  if (!rest.some((event) => isWork(event) && isLater(event))) return settled.length > 0;

  for (const event of rest) {
    conversation.events.push(event);
    const delegation = event.type === 'call' && other.delegations.get(event);
    if (delegation) conversation.delegations.set(event, delegation);
    if (event.type === 'marker' && event.kind === 'unseen_prompt') conversation.keepsHumanWords = false;
  }
  conversation.endsMidTurn = other.endsMidTurn;
  return true;
}

/** The calls that both forms have, and the other form's events after the last thing that both have. */
function align(own: readonly Event[], others: readonly Event[], end: number) {
  const unmatched = groupBy(own.filter(isWork).reverse(), gistOf);
  const twins = new Map<Call, Call>();
  let next = 0;
  for (const [index, event] of others.entries()) {
    const alike = isWork(event) ? unmatched.get(gistOf(event)) : undefined;
    const match = alike?.at(-1);
    if (!match || !(isSameId(match, event) || mayBeSame(match, event, end))) continue;
    alike?.pop();
    if (match.type === 'call' && event.type === 'call' && isSameId(match, event)) twins.set(match, event);
    next = index + 1;
  }
  return { twins, rest: others.slice(next) };
}

/** Forms differ in their ids and tool names, but not in what was said or run. */
function gistOf(event: Event): string {
  if (event.type !== 'call') return event.type === 'message' ? `said ${event.text.trim()}` : '';
  return event.action.kind === 'shell' ? `ran ${event.action.command}` : event.action.kind;
}

/** The other form is read second, so an id that both have is numbered there as a repeat. */
function isSameId(own: Event, other: Event): boolean {
  return other.id.startsWith(`${own.id}#`);
}

function mayBeSame(own: Event, other: Event, end: number): boolean {
  if (other.time === null || other.time <= end) return true;
  return own.time !== null && other.time - own.time <= CLOCK_SLACK;
}

/** A cut can fall between a call and its result. */
function settle(own: Call, { status, output, outputCut, exitCode }: Call): boolean {
  if (own.status !== 'pending' || status === 'pending') return false;
  Object.assign(own, { status, output, outputCut, exitCode });
  return true;
}
