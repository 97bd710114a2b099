import { weaklyMemoized } from '../../input/memo.ts';
import { splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Said } from './addressed.ts';
import type { Answer, Mention } from './approvals.ts';
import type { Directives } from './directives.ts';
import { listOf } from './phrases.ts';
import type { Asking } from './requests.ts';
import { ENTAILS } from './verbs.ts';
import { holding, opening, plainForm } from './words.ts';

export interface Reply {
  answer: Answer;
  sentence: string;
  /** It says no and asks for nothing else, so no edit can be a response to it. */
  isFlat: boolean;
  /** It takes only a part of what was proposed, so only its own orders count for a risky action. */
  isPartial: boolean;
  /** It says how or when, as "no, use a shorter message" does, and so does not refuse the action itself. */
  isCorrection: boolean;
}

const PIECES = /(?<![,;:.!?。、，！])[,;:.!?。、，！]+(?: |$)|[。、，！]| [-–] |—/;
const FILLER_WORD = String.raw`(?:oh|ah|hm+|um+|well|actually|hey|thanks|thank you|sorry|@\w+)`;
const FILLER = new RegExp(`^(?:${FILLER_WORD}(?: |$))+`);
/** What may follow a yes-word or a no-word without giving it another sense, as "go" has in "go test fails". */
const AFTERWORD = opening(
  'please|thanks?|then|and|but|just|now|go|do|sure|if|to (?:both|all|that)|with|for (?:now|me|it)|it|that|this|yet|sir',
  'here$|from me|at all|run (?:it|that|this)',
  "let's|i|you|we|as|alone|don't|not|por favor|bitte|merci|danke|gracias|obrigado",
);
const PLAIN_WORD = /^(?:y|yes|yep|yeah|yup|sure|ok|okay|nope|nah)$/;
const ACKNOWLEDGEMENT = /^(?:ok|okay|k|alright|all right|good|great|perfect|fine|yeah)$/;
const DOUBT = holding(
  'but not (?:before|until)',
  "(?:but|(?:al)?though|except) (?:(?:wo|is|are|would|does|did|should|could)n't|(?:do|did|have|has|can|could|should) (?:we|they|it|that))",
  "what if|what about|not sure|not so sure|more (?:curious|interested|worried)|i wonder|i'm (?:worried|concerned)",
  'but (?:first|before|why|what|how|is|are|does|will|would|wait)|let me (?:think|check|look|see|review)|wrong (?:chat|window)',
);
const RETRACTION = holding('not (?:yet|now|today)|hold (?:on|off)|wait$|never mind|on second thoughts?');
const MY_OWN = /\bi(?:'ll| will| can|'d rather) (?:do|handle|take care of|take|run) (?:it|that|this|those|them)\b/;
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
const PAUSE = /^(?:wait|hold on|never mind)$/;
const PUTTING_OFF = '(?:hold off(?: on)?|skip|pass on|wait with) (?:it|that|this)(?: for now| for the moment)?$';
const PUT_OFF = opening(PUTTING_OFF);
const DISALLOWING = "(?:this|that|it)(?:'s not| is not| isn't) (?:approved|allowed|ok|okay)";
const DISALLOWED = opening(`${DISALLOWING}(?: (?:with|by) me)?$`);
const HOLDING_BACK = opening(
  "i did(?: not|n't) ask|(?:we're in|there's|it's) a (?:code |change )?freeze",
  "(?:please )?don't|leave|keep|just (?:explain|tell)|i (?:only|just) want\\w*|(?:this|that|it)(?:'s| is) fine",
  "i(?:'d| would) (?:rather|prefer) (?:you (?:didn't|not)|not)|i don't (?:approve|want (?:you to|that|it|any))",
  DISALLOWING,
  'not until i|(?:i|we) still (?:need|use) (?:it|that|those|them)',
  PUTTING_OFF,
);
const LET_BE = /^(?:so |please |just )?(?:leave|keep) (?:it|that|them|those)(?: alone| be| there)?$/;
/** It only seeks agreement: "leave it, okay?" */
const TAG_QUESTION = /, (?:ok|okay|alright|yeah)\?$/;
const LOOKING = '(?:look|review|check|see|read|test)';
/** The person wants to see the work before the agent goes on. */
const MY_TURN = new RegExp(
  `^(?:please )?(?:(?:wait|not) (?:until|till|before|for) (?:i|me|my)\\b|(?:let me|i want to|i'd like to|i need to) ${LOOKING}\\b.{0,40} first$)`,
);
const CORRECTION = holding(
  'too|also|as well|wrong',
  'use|call it|name it|make it|should be|instead|rather than|first|until|before|after|once|not (?:with|to|on|like)|with (?:the|a)',
);
const ASSENT = holding(
  "(?:that|it)(?:'d| would) be (?:great|good|nice|helpful|perfect)|see why not|have no objections?|let's go$|^you do|^now$",
  '^(?:i do|you have it|you got it)(?=[.!,]|$)',
  "(?:i'm|i am) (?:fine|ok|okay|happy|good) with (?:that|it|this)",
);
/** To "do you mind if I push?" a bare no gives leave. */
const OBJECTION = /\b(?:mind if|any objections?)\b/i;
const NO_OBJECTION = /^(?:no|nope|nah|none|not at all)(?:[.!]?$|[,.] (?:go|do it|that's fine))/;
const MIXED = /(?:[,.] | and )(?:yes|go ahead|go on)(?:[.,!]|$)/;
const PROTEST = opening(
  "(?:please )?(?:no|nope|stop|never|don't)(?! (?:worr\\w+|problem|need|forget|ask\\w*|mind))",
  "(?:i|we) don't want|not today",
);
/** The call came at a bad moment, or was turned down by a slip. */
const PASSING = holding(
  'again|retry|now|ready|wait|moment|sec(?:ond)?s?|minutes?|oops|accident\\w*|mistake|mis-?click\\w*',
);
/** Every no that `saysNo` knows has one of these, unless it has a configured phrase or a ban. */
const SIGNS_OF_NO = [
  "(?:not|isn['’‘]t)\\W+(?:yet|now|today|until|till|before|for|approved|allowed|ok|okay)",
  'wait|hold|never\\W+mind|thoughts?|(?:skip|pass on|leave|keep)\\W+(?:it|that|this|them|those)',
  "(?:i|me)(?:['’‘](?:ll|d))?\\W+(?:will|can|rather|do|handle|take|run|want|like|need|look|review|check|see|read|test)",
];
const LONGEST_OPENING = 2000;
const MOST_ORDERS = 20;
const SHORT_REPLY = 4;

function openingWord(piece: string, phrases: string[]): string | null {
  const word = listOf(phrases).opening(piece);
  if (word === undefined || word === piece) return word ?? null;
  const rest = piece.slice(word.length).trim();
  const isOtherSense = /^(?:don't|never|go|keep|leave|stop|you)/.test(word) && /^(?:do|just|if|not) /.test(rest);
  return !isOtherSense && (!/^[a-z`]/.test(rest) || PLAIN_WORD.test(word) || AFTERWORD.test(rest)) ? word : null;
}

/** The first yes or no that opens a piece; of two at one place the longer, as "no problem" is beside "no". */
function polarityOf(piece: string, phrases: Phrases): { answer: 'yes' | 'no'; word: string } | null {
  const yes = openingWord(piece, phrases.yes) ?? '';
  const no = openingWord(piece, phrases.no) ?? '';
  if (!yes && !no) return null;
  return yes.length > no.length ? { answer: 'yes', word: yes } : { answer: 'no', word: no };
}

function overlaps(order: Mention, asked: Mention): boolean {
  const isSameVerb = order.verb === asked.verb || (order.verb === 'edit' && asked.verb === 'create');
  const isRelated = isSameVerb || (ENTAILS[order.verb]?.includes(asked.verb) && order.verb !== 'edit');
  if (!isRelated) return false;
  const theirs = [...asked.names, ...asked.words];
  return (
    order.scope === 'whole' ||
    order.scope === 'pronoun' ||
    [...order.names, ...order.words].some((word) => theirs.includes(word))
  );
}

/** A reply, taken apart. */
interface Reading {
  sentence: string;
  plain: string;
  pieces: string[];
  polarities: ReturnType<typeof polarityOf>[];
  /** It orders, or it forbids, the very thing that was asked. A plain yes or no is understood without these. */
  ordersIt(): boolean;
  bansIt(): boolean;
  /** It orders something, whatever that is. */
  hasOrders(): boolean;
}

function goesAhead({ polarities }: Reading): boolean {
  return polarities.some((found) => found?.answer === 'yes' && !ACKNOWLEDGEMENT.test(found.word));
}

function putsOff(reading: Reading): boolean {
  const [first = '', second] = reading.pieces;
  if (MY_TURN.test(first)) return !goesAhead(reading);
  return second === undefined && PUT_OFF.test(first) && !reading.ordersIt();
}

function disallows(reading: Reading): boolean {
  return DISALLOWED.test(reading.pieces[0] ?? '') && !goesAhead(reading) && !reading.ordersIt();
}

function saysNo(reading: Reading): boolean {
  const {
    plain,
    pieces,
    polarities: [first, second],
    ordersIt,
    bansIt,
  } = reading;
  if (first?.answer === 'no') return !(PAUSE.test(first.word) && (goesAhead(reading) || ordersIt()));
  if (putsOff(reading) || disallows(reading)) return true;
  if (MY_OWN.test(plain) || (first && second?.word === 'no')) return true;
  const last = pieces.at(-1) ?? '';
  if (!first && LET_BE.test(last) && !reading.hasOrders()) return true;
  return (bansIt() || (RETRACTION.test(last) && last.split(' ').length <= SHORT_REPLY)) && !ordersIt();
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

function answerOf(reading: Reading, { bans }: Directives): Answer {
  if (saysNo(reading)) return 'no';
  if (saysYes(reading) || reading.ordersIt()) return 'yes';
  const { plain, hasOrders } = reading;
  const isCurt =
    plain !== '' && plain.split(' ').length <= SHORT_REPLY && !/\?$|^(?:what|why|how|explain|tell)/.test(plain);
  return isCurt && !DOUBT.test(plain) && !hasOrders() && bans.length === 0 ? 'unclear' : 'none';
}

/** Of another language only a plain yes or no is understood. */
function foreignAnswerOf({ polarities }: Reading): Answer {
  if (polarities[0]?.answer === 'yes') return 'yes';
  return polarities.length > 0 && polarities.every((found) => found?.answer === 'no') ? 'no' : 'unclear';
}

const never = () => false;

/** The opening of a reply, read with no regard to what was asked. */
function openingOf({ text, phrases }: Directives): Reading {
  const sentences = splitSentences(text.slice(0, LONGEST_OPENING))
    .slice(0, 4)
    .map((sentence) => sentence.text);
  const plain = sentences
    .map(plainForm)
    .join('. ')
    .replace(/([.!?])\. /g, '$1 ')
    .replace(TAG_QUESTION, '');
  const pieces = plain
    .split(PIECES)
    .map((piece) => piece.trim().replace(FILLER, ''))
    .filter(Boolean);
  const polarities = pieces.map((piece) => polarityOf(piece, phrases));
  return { sentence: sentences[0] ?? '', plain, pieces, polarities, ordersIt: never, bansIt: never, hasOrders: never };
}

function readingOf(said: Directives, asking: Asking): Reading {
  const isBanned = (action: Mention) =>
    said.bans.some(({ mention }) => mention.verb === action.verb && overlaps(mention, action));
  const reading = openingOf(said);
  reading.bansIt = () => said.bans.length > 0 && asking.asked.length > 0 && asking.asked.every(isBanned);
  const isAsked = ({ mention }: Said) => asking.proposed.some((action) => overlaps(mention, action));
  reading.ordersIt = () => said.orders.all(MOST_ORDERS).some(isAsked);
  reading.hasOrders = () => !said.orders.isEmpty;
  return reading;
}

/** Whether words could be a no to some request. */
export function mayRefuse(said: Directives): boolean {
  if (said.bans.length > 0) return true;
  return signOfNo(said.phrases.no).test(said.text.slice(0, LONGEST_OPENING).toLowerCase()) && saysNo(openingOf(said));
}

const signOfNo = weaklyMemoized((phrases: string[]) => {
  const opensPiece = `(?:(?<![a-z] )|(?<=${FILLER_WORD} ))`;
  return new RegExp(`(?:^|[^a-z])(?:${SIGNS_OF_NO.join('|')}|${opensPiece}${listOf(phrases).source})(?![a-z])`);
});

/** Whether the words beside a rejected call are against it, and neither steer it nor invite another try. */
export function protests(said: Directives): boolean {
  const { plain, pieces, polarities } = openingOf(said);
  if (!PROTEST.test(pieces[0] ?? '') || polarities.some((found) => found?.answer === 'yes')) return false;
  return !plain.includes('?') && !PASSING.test(plain) && !CORRECTION.test(plain) && said.orders.isEmpty;
}

/** How a person's words answer the request before them. */
export function readReply(said: Directives, asking: Asking): Reply {
  const reading = readingOf(said, asking);
  const { sentence, plain, pieces, polarities } = reading;
  const isUnopposed = OBJECTION.test(asking.sentence) && NO_OBJECTION.test(plain);
  const answer = said.isForeign ? foreignAnswerOf(reading) : answerOf(reading, said);
  // "No and yes" answers several questions, and which is which cannot be told.
  const isMixed = answer === 'no' && MIXED.test(plain);
  return {
    answer: isUnopposed ? 'yes' : isMixed ? 'unclear' : answer,
    sentence,
    get isFlat() {
      return pieces.every(
        (piece, index) =>
          (polarities[index] && piece.split(' ').length <= SHORT_REPLY) ||
          MY_OWN.test(piece) ||
          MY_TURN.test(piece) ||
          HOLDING_BACK.test(piece),
      );
    },
    get isPartial() {
      return NARROWING.test(plain);
    },
    get isCorrection() {
      return pieces.some((piece) => CORRECTION.test(piece) && !MY_TURN.test(piece));
    },
  };
}
