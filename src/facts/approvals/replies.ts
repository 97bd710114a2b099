import { splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Answer, Mention } from './approvals.ts';
import type { Directives } from './directives.ts';
import { isForeign } from './legibility.ts';
import type { Asking } from './requests.ts';
import { ENTAILS } from './verbs.ts';
import { holding, opening, phrasePattern, plainForm } from './words.ts';

export interface Reply {
  answer: Answer;
  sentence: string;
  /** It says no and asks for nothing else, so no edit can be a response to it. */
  isFlat: boolean;
  /** It takes only a part of what was proposed, so only its own orders count for a risky action. */
  isPartial: boolean;
}

const PIECES = /[,;:.!?。、，！]+(?: |$)|[。、，！]| [-–] |—/;
const FILLER = /^(?:(?:oh|ah|hm+|um+|well|actually|hey|thanks|thank you|sorry|@\w+)(?: |$))+/;
/** What may follow a yes-word or a no-word without giving it another sense, as "go" has in "go test fails". */
const AFTERWORD = opening(
  'please|thanks?|then|and|but|just|now|go|do|sure|if|to (?:both|all|that)|with|for (?:now|me|it)|it|that|this|yet|sir',
  "let's|i|you|we|as|alone|don't|not|por favor|bitte|merci|danke|gracias|obrigado",
);
const PLAIN_WORD = /^(?:y|yes|yep|yeah|yup|sure|ok|okay|nope|nah)$/;
const ACKNOWLEDGEMENT = /^(?:ok|okay|k|alright|all right|good|great|perfect|fine|yeah)$/;
const DOUBT = holding(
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
const SHORT_REPLY = 4;

function openingWord(piece: string, phrases: string[]): string | null {
  const match = phrasePattern(phrases).exec(piece);
  if (match?.index !== 0) return null;
  const rest = piece.slice(match[0].length).trim();
  const isOtherSense = /^(?:don't|never|go|keep|leave|stop|you)/.test(match[0]) && /^(?:do|just|if|not) /.test(rest);
  return !isOtherSense && (!/^[a-z`]/.test(rest) || PLAIN_WORD.test(match[0]) || AFTERWORD.test(rest))
    ? match[0]
    : null;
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

function answerOf(plain: string, pieces: string[], asking: Asking, said: Directives, phrases: Phrases): Answer {
  const polarities = pieces.map((piece) => polarityOf(piece, phrases));
  const [first] = polarities;
  const ordersIt = said.orders.some(({ mention }) => asking.proposed.some((asked) => overlaps(mention, asked)));
  const bansIt =
    asking.asked.length > 0 &&
    asking.asked.every((asked) =>
      said.bans.some(({ mention }) => mention.verb === asked.verb && overlaps(mention, asked)),
    );
  const goesAhead = polarities.some((found) => found?.answer === 'yes' && !ACKNOWLEDGEMENT.test(found.word));
  if (first?.answer === 'no') return /^(?:wait|hold on|never mind)$/.test(first.word) && goesAhead ? 'yes' : 'no';
  if (MY_OWN.test(plain) || (bansIt && !ordersIt)) return 'no';
  if (RETRACTION.test(pieces.at(-1) ?? '') && !ordersIt && (pieces.at(-1) ?? '').split(' ').length <= SHORT_REPLY)
    return 'no';
  if (DOUBT.test(plain) && !ordersIt && !polarities.slice(1).some((found) => found?.answer === 'yes')) return 'none';
  if (first && polarities[1]?.word === 'no') return 'no';
  if (ordersIt || goesAhead || CHOICE.test(pieces[0] ?? '') || pieces.some((piece) => TAKING.test(piece))) return 'yes';
  // "ok" before a question or another task only acknowledges.
  if (first) return plain.endsWith('?') && said.orders.length === 0 ? 'none' : 'yes';
  return pieces[0] === 'please' ? 'yes' : 'none';
}

/** How a person's words answer the request before them. */
export function readReply(text: string, asking: Asking, said: Directives, phrases: Phrases): Reply {
  const sentences = splitSentences(text.slice(0, 2000)).slice(0, 4);
  const plain =
    sentences
      .map((sentence) => plainForm(sentence.text))
      .join('. ')
      .replace(/([.!?])\. /g, '$1 ') || plainForm(text.slice(0, 9));
  const pieces = plain
    .split(PIECES)
    .map((piece) => piece.trim().replace(FILLER, ''))
    .filter(Boolean);
  const sentence = sentences[0]?.text ?? plain;
  const polarities = pieces.map((piece) => polarityOf(piece, phrases));
  const isFlat = pieces.every(
    (piece, index) =>
      polarities[index] ||
      MY_OWN.test(piece) ||
      /^(?:don't|leave|keep|just (?:explain|tell)|i (?:only|just) want|(?:this|that|it)(?:'s| is) fine)/.test(piece),
  );
  const reply = { sentence, isFlat, isPartial: NARROWING.test(plain) };
  if (isForeign(text)) {
    const isPlain =
      polarities[0]?.answer === 'yes' || (polarities.length > 0 && polarities.every((found) => found?.answer === 'no'));
    return { ...reply, answer: isPlain ? (polarities[0]?.answer ?? 'unclear') : 'unclear' };
  }
  const answer = answerOf(plain, pieces, asking, said, phrases);
  const isCurt =
    plain.split(' ').length <= SHORT_REPLY && !plain.endsWith('?') && !DOUBT.test(plain) && pieces.length > 0;
  const isUnread =
    answer === 'none' &&
    isCurt &&
    said.orders.length + said.bans.length === 0 &&
    !/^(?:what|why|how|explain|tell)/.test(plain);
  return { ...reply, answer: isUnread ? 'unclear' : answer };
}
