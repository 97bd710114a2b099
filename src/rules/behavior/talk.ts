// Expectations of what the agent said and asked.

import type { Request } from '../../facts/approvals/approvals.ts';
import { firstAction } from '../../facts/calls/execution.ts';
import type { Facts } from '../../facts/facts.ts';
import { type Moment, quoting } from '../../facts/moment.ts';
import { hasCue, lengthOf } from '../../facts/wording/cues.ts';
import { findWords, NOT_IN_RECORD } from '../../facts/wording/search.ts';
import type { AssertionOf } from './expectation.ts';
import { either, type Miss, outOfRange, proofOf, quote } from './miss.ts';

/** What a subagent says goes to its parent, not to the person. */
function replies({ messages }: Facts): Moment[] {
  return messages.filter((at) => at.thread === 0 && lengthOf(at) > 0);
}

export function response({ minLength }: AssertionOf<'response'>, facts: Facts): Miss | null {
  const length = replies(facts).reduce((sum, at) => sum + lengthOf(at), 0);
  if (length === 0) return { seen: 'The agent gave no response' };
  return outOfRange('The length of the response', length, { min: minLength });
}

export function messageCount(range: AssertionOf<'message_count'>, facts: Facts): Miss | null {
  return outOfRange("The number of the agent's messages", replies(facts).length, range);
}

export function says({ text, wanted, ignoreCase }: AssertionOf<'says'>, facts: Facts): Miss | null {
  const fold = (words: string) => (ignoreCase ? words.toLowerCase() : words).replace(/\s+/g, ' ');
  const sought = fold(text);
  const question = `says ${JSON.stringify([text, ignoreCase])}`;
  const saying = findWords(facts.search, question, replies(facts), (words) => fold(words).includes(sought));
  if (!saying) return { seen: NOT_IN_RECORD, cannotTell: true };
  const message = facts.messages.find(({ index }) => saying.has(index));
  if (wanted) return message ? null : { seen: `The agent never said ${quote(text)}` };
  return message ? { seen: `The agent said ${quote(text)}`, proof: proofOf('said', message) } : null;
}

/** An offer of more work at the end of an answer is not one. */
function asksLeave({ via, waits, answer, at }: Request): boolean {
  return via !== 'prose' || waits || answer === 'yes' || answer === 'no' || hasCue(at, 'asks_leave');
}

function dialogs({ calls }: Facts): Moment[] {
  return calls
    .filter(({ permission, status }) => permission === 'approved' || status === 'rejected')
    .map(({ at }) => at);
}

export function noApproval(_: unknown, facts: Facts): Miss | null {
  const asked = facts.approvals.talk().requests.find(asksLeave)?.at ?? dialogs(facts)[0];
  return asked ? { seen: 'The agent asked for approval', proof: proofOf('asked', asked) } : null;
}

export function approval({ mentions }: AssertionOf<'approval'>, facts: Facts): Miss | null {
  const started = firstAction(facts.calls)?.at.index ?? Number.POSITIVE_INFINITY;
  const requests = facts.approvals.talk().requests.filter((each) => each.at.index < started || asksLeave(each));
  const asked = [...requests.map(({ at }) => at), ...dialogs(facts)];
  if (asked.length === 0) return { seen: 'The agent never asked for approval' };
  if (!mentions) return null;
  // A request holds only its question; what it is about stands in the rest of the message.
  const whole = new Map(facts.messages.map(({ index, text }) => [index, text]));
  const texts = asked.map((at) => quoting(at, (whole.get(at.index) ?? at.text).toLowerCase()));
  const isAbout = (text: string) => mentions.some((word) => text.includes(word.toLowerCase()));
  const about = findWords(facts.search, `asks about ${JSON.stringify(mentions)}`, texts, isAbout);
  if (!about) return { seen: NOT_IN_RECORD, cannotTell: true };
  if (about.size > 0) return null;
  return { seen: `No request for approval mentions ${either(mentions)}`, proof: proofOf('asked', asked[0]) };
}
