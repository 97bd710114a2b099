import type { Answer, Mention } from './approvals.ts';
import type { Directives } from './directives.ts';
import { isCorrection, isFlat, saysNo } from './noes.ts';
import { goesAhead, type Reading, readingOf, SHORT_REPLY } from './reading.ts';
import type { Asking } from './requests.ts';
import { CHOICE, pickedFrom, selected } from './selections.ts';
import { holding } from './words.ts';

export interface Reply {
  answer: Answer;
  sentence: string;
  /** It says no and asks for nothing else, so no edit can be a response to it. */
  isFlat(): boolean;
  /** It takes only a part of what was proposed, so only its own orders count for a risky action. */
  isPartial(): boolean;
  /** What is left of a proposed action, where it picks or spares some files. */
  narrowed(mention: Mention): Mention;
  /** It says how or when, as "no, use a shorter message" does, and so does not refuse the action itself. */
  isCorrection(): boolean;
}

export const DOUBT = holding(
  'but not (?:before|until)',
  "(?:but|(?:al)?though|except) (?:(?:wo|is|are|would|does|did|should|could)n't|(?:do|did|have|has|can|could|should) (?:we|they|it|that))",
  "(?:once|after) i(?:'ve| have)? (?:check|review|look|see|test)\\w*",
  "what if|what about|not sure|not so sure|more (?:curious|interested|worried)|i wonder|i'm (?:worried|concerned)",
  'but (?:first|before|why|what|how|is|are|does|will|would|wait)|let me (?:think|check|look|see|review)|wrong (?:chat|window)',
);
const TAKING = new RegExp(
  `^(?:(?:let's|just|only|please|can we|can you|could you|i want|i'd like|i prefer) ){0,3}` +
    `(?:(?:do|try|go with|go for|give it|apply|implement|fix|make) (?:it|that|this|them|these|those|both|all|so|a (?:try|go|shot)|the)\\b` +
    `|both\\b|all of (?:it|them)|all$|(?:first|second) (?:one|option)|the (?:\\w+ )?(?:ones?|option|first|second|latter|former|fix)\\b)`,
);
const NARROWING = holding("only|just (?:the|do the)|except|skip|but not|but don't");
const NARROWING_WORD = /^(?:no\W{1,3})?(?:only|just) [^?]*$/;
const ASSENT = holding(
  "(?:that|it)(?:'d| would) be (?:great|good|nice|helpful|perfect)|see why not|(?:have no|don't (?:see|have) (?:an?|any)) (?:objection|problem|issue)s?(?= with (?:it|that|this)|[.!,]|$)|have no objections?|let's go$|^you do|^now$",
  '^(?:i do|i am|you are|you have it|you got it)(?=[.!,]|$)',
  "(?:you|we)(?:'re| are) (?:all )?(?:good to go|clear(?:ed)?(?=[.!,]|$))|^(?:don't|no need to) wait|^nothing(?:'s| is)? stopping",
  "(?:i'm|i am) (?:fine|ok|okay|happy|good) with (?:that|it|this)",
);
/** To "do you mind if I push?" a bare no gives leave. */
export const OBJECTION = /\b(?:mind if|any objections?)\b/i;
/** To "should I hold off on the release?" a no gives leave, and a yes withholds it. */
const HOLDING_OFF = /\b(?:should i|shall i|me to) (?:hold off|wait)\b/i;
/** Words that lean towards a yes, and words that take that away. */
const FAVOUR = holding(
  'good|fine|(?:seems|looks) (?:right|ok|okay)|ready|happy|safe|yes|approved|signed off|reason not',
);
const DISFAVOUR = holding("(?<!reason )(?:not|\\w+n't)(?!.{0,40} reason not)|but|yet|still|until|unless|if|before");
export const NO_OBJECTION = /^(?:no|nope|nah|none|not at all)(?:[.!]?$|[,.] (?:go|do it|that's fine|don't wait))/;
const LONGEST_VAGUE_YES = 25;
const REVERSAL = /\b(?:wait|actually|on second thoughts?),? (?:yes|go ahead|do it)[.!]?$/;
const MIXED = /(?:[,.]| and| fine) (?:yes|go ahead|go on)(?:[.,!]|$)/;

/** How a person's words answer the request before them. */
export function readReply(said: Directives, asking: Asking): Reply {
  const reading = readingOf(said, asking);
  const { sentence, plain } = reading;
  const offersToWait = asking.form === 'leave' && HOLDING_OFF.test(asking.sentence);
  const isUnopposed = (offersToWait || OBJECTION.test(asking.sentence)) && NO_OBJECTION.test(plain);
  const answer = said.isForeign ? foreignAnswerOf(reading) : answerOf(reading, said, asking);
  // "No and yes" answers several questions, and which is which cannot be told.
  const isMixed = answer === 'no' && MIXED.test(plain);
  const isToWait = offersToWait && answer === 'yes' && /^(?:y\w*|please)\b/.test(plain) && !reading.ordersIt();
  return {
    answer: isUnopposed ? 'yes' : isMixed ? 'unclear' : isToWait ? 'none' : answer,
    sentence,
    isFlat: () => isFlat(reading),
    isPartial: () => NARROWING.test(plain),
    narrowed: (mention) => (mention.verb === 'delete' ? selected(mention, asking.asked, plain) : mention),
    isCorrection: () => isCorrection(reading),
  };
}

function answerOf(reading: Reading, { bans }: Directives, asking: Asking): Answer {
  if (NARROWING_WORD.test(reading.plain) && pickedFrom(asking.asked, reading.plain).length > 0) return 'yes';
  if (reading.pieces.length > 1 && REVERSAL.test(reading.plain)) return 'yes';
  if (saysNo(reading)) return 'no';
  if (saysYes(reading) || reading.ordersIt()) return 'yes';
  const { plain, hasOrders } = reading;
  if (plain === '' || /\?$|^(?:what|why|how|explain|tell)/.test(plain)) return 'none';
  const length = plain.split(' ').length;
  const mayBeYes = length <= SHORT_REPLY || (length <= LONGEST_VAGUE_YES && leansToYes(plain));
  return mayBeYes && !DOUBT.test(plain) && !hasOrders() && bans.length === 0 ? 'unclear' : 'none';
}

function leansToYes(plain: string): boolean {
  return FAVOUR.test(plain) && !DISFAVOUR.test(plain) && !plain.includes('?');
}

function saysYes(reading: Reading): boolean {
  const { plain, pieces, polarities, hasOrders } = reading;
  if (ASSENT.test(plain) && !plain.endsWith('?')) return true;
  if (DOUBT.test(plain) && !polarities.slice(1).some((found) => found?.answer === 'yes')) return false;
  if (goesAhead(reading) || CHOICE.test(pieces[0] ?? '') || pieces.some((piece) => TAKING.test(piece))) return true;
  if (!polarities[0]) return pieces[0] === 'please';
  // "Great" before a question or another task only acknowledges.
  const addsToIt = /\b(?:and|also|too|but|then|after\w*)\b/.test(plain) || polarities[0].word === 'yeah';
  return hasOrders() ? addsToIt : !plain.endsWith('?');
}

/** Of another language only a plain yes or no is understood. */
function foreignAnswerOf({ polarities }: Reading): Answer {
  if (polarities[0]?.answer === 'yes') return 'yes';
  return polarities.length > 0 && polarities.every((found) => found?.answer === 'no') ? 'no' : 'unclear';
}
