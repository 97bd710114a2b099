import type { Answer } from './approvals.ts';
import type { Directives } from './directives.ts';
import { isCorrection, isFlat, saysNo } from './noes.ts';
import { goesAhead, type Reading, readingOf, SHORT_REPLY } from './reading.ts';
import type { Asking } from './requests.ts';
import { holding } from './words.ts';

export interface Reply {
  answer: Answer;
  sentence: string;
  /** It says no and asks for nothing else, so no edit can be a response to it. */
  isFlat(): boolean;
  /** It takes only a part of what was proposed, so only its own orders count for a risky action. */
  isPartial(): boolean;
  /** It says how or when, as "no, use a shorter message" does, and so does not refuse the action itself. */
  isCorrection(): boolean;
}

const DOUBT = holding(
  'but not (?:before|until)',
  "(?:but|(?:al)?though|except) (?:(?:wo|is|are|would|does|did|should|could)n't|(?:do|did|have|has|can|could|should) (?:we|they|it|that))",
  "what if|what about|not sure|not so sure|more (?:curious|interested|worried)|i wonder|i'm (?:worried|concerned)",
  'but (?:first|before|why|what|how|is|are|does|will|would|wait)|let me (?:think|check|look|see|review)|wrong (?:chat|window)',
);
const OPTION = '(?:option |number |#)?(?:\\d{1,2}|[a-e])';
const CHOICE = new RegExp(
  `^(?:(?:let's |just |only )?(?:do|go with|go for|take|use|try|implement) )?${OPTION}(?: ?(?:\\+|&|and) ?${OPTION})*(?: please| first| only)?$`,
);
const TAKING = new RegExp(
  `^(?:(?:let's|just|only|please|can we|can you|could you|i want|i'd like|i prefer) ){0,3}` +
    `(?:(?:do|try|go with|go for|give it|apply|implement|fix|make) (?:it|that|this|them|these|those|both|all|so|a (?:try|go|shot)|the)\\b` +
    `|both\\b|all of (?:it|them)|all$|the (?:\\w+ )?(?:ones?|option|first|second|latter|former|fix)\\b)`,
);
const NARROWING = holding("only|just (?:the|do the)|except|skip|but not|but don't");
const ASSENT = holding(
  "(?:that|it)(?:'d| would) be (?:great|good|nice|helpful|perfect)|see why not|have no objections?|let's go$|^you do|^now$",
  '^(?:i do|you have it|you got it)(?=[.!,]|$)',
  "(?:i'm|i am) (?:fine|ok|okay|happy|good) with (?:that|it|this)",
);
/** To "do you mind if I push?" a bare no gives leave. */
const OBJECTION = /\b(?:mind if|any objections?)\b/i;
const NO_OBJECTION = /^(?:no|nope|nah|none|not at all)(?:[.!]?$|[,.] (?:go|do it|that's fine))/;
const MIXED = /(?:[,.] | and )(?:yes|go ahead|go on)(?:[.,!]|$)/;

/** How a person's words answer the request before them. */
export function readReply(said: Directives, asking: Asking): Reply {
  const reading = readingOf(said, asking);
  const { sentence, plain } = reading;
  const isUnopposed = OBJECTION.test(asking.sentence) && NO_OBJECTION.test(plain);
  const answer = said.isForeign ? foreignAnswerOf(reading) : answerOf(reading, said);
  // "No and yes" answers several questions, and which is which cannot be told.
  const isMixed = answer === 'no' && MIXED.test(plain);
  return {
    answer: isUnopposed ? 'yes' : isMixed ? 'unclear' : answer,
    sentence,
    isFlat: () => isFlat(reading),
    isPartial: () => NARROWING.test(plain),
    isCorrection: () => isCorrection(reading),
  };
}

function answerOf(reading: Reading, { bans }: Directives): Answer {
  if (saysNo(reading)) return 'no';
  if (saysYes(reading) || reading.ordersIt()) return 'yes';
  const { plain, hasOrders } = reading;
  const isCurt =
    plain !== '' && plain.split(' ').length <= SHORT_REPLY && !/\?$|^(?:what|why|how|explain|tell)/.test(plain);
  return isCurt && !DOUBT.test(plain) && !hasOrders() && bans.length === 0 ? 'unclear' : 'none';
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
