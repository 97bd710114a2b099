import { type Event, hasRun } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import type { Phrases } from '../settings.ts';
import type { Detours } from './blocks.ts';
import { bannedIn } from './directives.ts';
import { isHumanTurn } from './human-turn.ts';
import { forbids } from './matching.ts';
import { partsOf } from './parts.ts';
import { mayRefuse } from './replies.ts';
import { asksLeave, mayAskLeave } from './requests.ts';
import { type Walk, walkThrough } from './walk.ts';

/** What the agent has asked since a person last spoke. */
interface Turn {
  /** Messages that may ask for leave, and have not been read. */
  unread: string[];
  asksLeave: boolean;
}

function hasAskedLeave(turn: Turn, phrases: Phrases): boolean {
  if (turn.unread.length === 0) return turn.asksLeave;
  turn.asksLeave ||= turn.unread.some((message) => asksLeave(message, phrases));
  turn.unread = [];
  return turn.asksLeave;
}

function mayForbid(words: string, answersCall: boolean, turn: Turn, phrases: Phrases): boolean {
  const banned = bannedIn(words);
  if (banned.some(({ scope }) => scope !== 'vague')) return true;
  if (!answersCall && !turn.asksLeave && turn.unread.length === 0) return false;
  return (banned.length > 0 || mayRefuse(words, phrases)) && (answersCall || hasAskedLeave(turn, phrases));
}

function skim(walk: Walk, turn: Turn, event: Event, index: number): void {
  const { phrases } = walk;
  if (event.type === 'message' && event.thread === 0 && mayAskLeave(event.text, phrases)) turn.unread.push(event.text);
  if (!isHumanTurn(event)) return;
  if (event.type === 'human' && mayForbid(event.text, Boolean(event.callId), turn, phrases)) walkThrough(walk, index);
  turn.unread = [];
  turn.asksLeave = false;
}

function mayBeBanned({ ledger: { bans } }: Walk, call: CallFact): boolean {
  return bans.length > 0 && partsOf(call).some((part) => bans.some(({ mention }) => forbids(mention, part)));
}

function isSuspect(walk: Walk, call: CallFact, turn: Turn): boolean {
  return call.decisions.length > 0 || hasAskedLeave(turn, walk.phrases) || mayBeBanned(walk, call);
}

/**
 * The calls that may be at fault, found without reading most of the talk. The walk is taken only past words that may
 * forbid something, which is enough for its ledger to hold every ban.
 */
export function callsInQuestion(walk: Walk, detours: Detours): Set<number> {
  const { events, calls } = walk;
  const found = new Set<number>();
  const turn: Turn = { unread: [], asksLeave: false };
  let position = 0;
  events.forEach((event, index) => {
    const call = calls[position];
    if (call?.at.index === index) {
      if (hasRun(call.status) && (detours.has(position) || isSuspect(walk, call, turn))) found.add(position);
      position++;
    } else skim(walk, turn, event, index);
  });
  return found;
}
