// "Yolo it to prod" and "you do the honors" have no verb for the act. They approve nothing, yet may have been meant to.
import { asksOfFact } from './addressed.ts';
import type { Mention } from './approvals.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { closingOf, type Exchange } from './exchange.ts';
import { approves } from './matching.ts';
import { pathsIn } from './objects.ts';
import type { Part } from './parts.ts';
import { asksAtPlace, LONGEST_HINT, RESERVATION } from './places.ts';
import { proposedBy } from './proposals.ts';
import { DOUBT } from './replies.ts';
import { isVerb, STUDYING } from './verbs.ts';
import { firstWord, holding, opening } from './words.ts';

/** These say little, unless they have an object of their own. */
const LIGHT_VERB = opening('(?:get|go|put|send|take|make|do|have)(?! (?:the|an?) )');
/** No figure of speech opens with a verb of study or a past tense. */
const OTHER_VERB = opening(STUDYING, '\\w+(?<!e)ed(?= )|keep');
/** Nor does one report a fault, name a piece of the work, or hesitate. */
const OTHER_MATTER = holding(
  "(?:is|are|was|has|have|do|does|did|ca|wo|should)(?:n't| not)|wrong|bad|broken?|down|fail\\w*|crash\\w*|slow|missing|still",
  '(?:bug|error|issue|test|doc|log|file|page|function|diff|typo|comment|note|commit|question)s?|code|branch|readme|changelog',
  'too \\w+|prefer|rather|instead|maybe|first|let me|i (?:need|have|want) to',
);
const COURTESY = opening('thanks?|thx|ok|okay|nice|good|great|cool|awesome|perfect|got it|noted|interesting|hm+');
/** It tells of something other than the agent. */
const REPORT = /^(?:the|that|this|there|my|our) (?!.*\byour?s?\b)/;
const HANDING_OVER = /^you (?:can )?do (?:it|that|the \S+)$|\b(?:to you|yours)$/;

function setsOtherWork({ mood, text }: Clause): boolean {
  if (mood === 'ban' || mood === 'waiver' || mood === 'condition') return true;
  const setsWork = mood === 'order' && isVerb(firstWord(text)) && !LIGHT_VERB.test(text);
  return setsWork || OTHER_VERB.test(text);
}

const isAboutOtherMatter = (plain: string): boolean => OTHER_MATTER.test(plain) || pathsIn(plain).length > 0;

const mayBeYes = ({ mood, text }: Clause): boolean => mood !== 'wish' && !COURTESY.test(text) && !REPORT.test(text);

/** Whether words that are about nothing else answer a request for the act, or leave to the agent an act that was just named. */
function mayAgree({ at, topic, request, reply }: Exchange, part: Part): boolean {
  const sentences = closingOf(at.text);
  const holdsBack = (plain: string) =>
    RESERVATION.test(plain) || DOUBT.test(plain) || asksOfFact(plain) || plain.endsWith('?');
  if (reply?.answer === 'no' || sentences.some(holdsBack)) return false;
  const clauses = sentences.flatMap(clausesOf);
  if (clauses.some(setsOtherWork) || sentences.some(isAboutOtherMatter)) return false;
  const fits = (mention: Mention) => approves(mention, part, () => topic.toLowerCase()) !== 'none';
  if (request?.asking.asked.some(fits)) return clauses.some(mayBeYes);
  const namesAct = (plain: string) =>
    proposedBy(plain).some(fits) ||
    plain.split(/[^\w.]|\.$/).some((word) => /\d/.test(word) && part.names.includes(word));
  return (
    clauses.some(({ text }) => HANDING_OVER.test(text)) && [...closingOf(topic).slice(-2), ...sentences].some(namesAct)
  );
}

/** Whether a person's latest words may ask for an act. */
export function hintsAt(exchange: Exchange, part: Part): boolean {
  return exchange.at.text.length <= LONGEST_HINT && (asksAtPlace(exchange, part) || mayAgree(exchange, part));
}
