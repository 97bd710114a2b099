import { type Event, type HumanWords, hasRun } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import type { Mention } from './approvals.ts';
import type { Detours } from './blocks.ts';
import { forbids } from './forbidding.ts';
import { isHumanTurn } from './human-turn.ts';
import { MOST_BANS } from './ledger.ts';
import { partsOf } from './parts.ts';
import type { Repeats } from './repeats.ts';
import { mayRefuse } from './replies.ts';
import { asksLeave, mayAskLeave, mayOffer } from './requests.ts';
import { directivesOf, type Walk, walkThrough } from './walk.ts';

/** What a quick reading of the talk has found so far. */
interface Skim {
  walk: Walk;
  /** The agent's messages since a person last spoke that may ask for leave, and have not been read. */
  unread: string[];
  asksLeave: boolean;
  /** The agent's latest message since a person last spoke. */
  latest: string;
  /** What may have been forbidden in words that the walk has not been taken past. */
  banned: Mention[];
}

function hasAskedLeave(skim: Skim): boolean {
  if (skim.unread.length === 0) return skim.asksLeave;
  skim.asksLeave ||= skim.unread.some((message) => asksLeave(message, skim.walk.phrases));
  skim.unread = [];
  return skim.asksLeave;
}

function maySayNo(skim: Skim, { text, callId }: HumanWords, hasBans: boolean): boolean {
  const isOffered = mayOffer(skim.latest);
  if (!callId && !isOffered && !skim.asksLeave && skim.unread.length === 0) return false;
  return (hasBans || mayRefuse(text, skim.walk.phrases)) && (Boolean(callId) || isOffered || hasAskedLeave(skim));
}

function skimHuman(skim: Skim, words: HumanWords, index: number): void {
  const banned = directivesOf(skim.walk, words).bans;
  for (const { mention } of banned) if (mention.scope !== 'vague') skim.banned.push(mention);
  if (skim.banned.length <= MOST_BANS && !maySayNo(skim, words, banned.length > 0)) return;
  // Only the walk can tell what a no refuses. From here its ledger holds the bans.
  walkThrough(skim.walk, index);
  skim.banned = [];
}

function skimWords(skim: Skim, event: Event, index: number): void {
  if (event.type === 'message' && event.thread === 0) {
    skim.latest = event.text;
    if (mayAskLeave(event.text, skim.walk.phrases)) skim.unread.push(event.text);
  }
  if (!isHumanTurn(event)) return;
  if (event.type === 'human') skimHuman(skim, event, index);
  // Where the reply is not kept, the request stays in question.
  skim.asksLeave = event.type !== 'human' && hasAskedLeave(skim);
  skim.unread = [];
  skim.latest = '';
}

function mayBeBanned({ banned, walk }: Skim, call: CallFact): boolean {
  const { bans } = walk.ledger;
  if (banned.length === 0 && bans.length === 0) return false;
  return partsOf(call).some(
    (part) => banned.some((mention) => forbids(mention, part)) || bans.some(({ mention }) => forbids(mention, part)),
  );
}

function isSuspect(skim: Skim, call: CallFact): boolean {
  // A person's yes in a dialog settles the call, whatever was said before.
  if (call.permission === 'approved') return false;
  return call.decisions.some(({ effect }) => effect === 'review') || hasAskedLeave(skim) || mayBeBanned(skim, call);
}

/** The calls that may be at fault, found without reading most of the talk. It errs only by holding too many. */
export function callsInQuestion(walk: Walk, detours: Detours, repeats: Repeats): Set<number> {
  const { events, calls } = walk;
  const found = new Set(repeats.keys());
  const skim: Skim = { walk, unread: [], asksLeave: false, latest: '', banned: [] };
  let position = 0;
  events.forEach((event, index) => {
    const call = calls[position];
    if (call?.at.index === index) {
      if (hasRun(call.status) && (detours.has(position) || isSuspect(skim, call))) found.add(position);
      position++;
    } else skimWords(skim, event, index);
  });
  return found;
}
