import { weaklyMemoized } from '../../input/memo.ts';
import { splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Said } from './addressed.ts';
import type { Mention } from './approvals.ts';
import type { Directives } from './directives.ts';
import { listOf } from './phrases.ts';
import type { Asking } from './requests.ts';
import { ENTAILS, isVerb } from './verbs.ts';
import { opening, plainForm } from './words.ts';

/** A reply, taken apart. */
export interface Reading {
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

const PIECES =
  /(?<![,;:.!?。、，！])[,;:.!?。、，！]+(?: |$)|[。、，！]| [-–] |—| so (?<!(?:do|think|not|if|make it) so )/;
export const FILLER_WORD = String.raw`(?:o+h|ah|ugh|eh|eek|(?:ha)+|lol|hm+|um+|well|actually|hey|thanks|thank you|sorry|@\w+)`;
/** What only brings in a yes or a no, or lends it weight. */
const LEAD_IN = "(?:so|but|hell|heck|god|i said|(?:that|it)'s a(?: hard| big| firm)?) (?=(?:yes|yeah|no)(?:$| from))";
const STRESS = "(?:absolutely|definitely|certainly) (?=(?:don't|never)(?: do (?:it|that))?$)";
const PRAISED = '(?:(?:the |this |your )?plan|that|this|it|all|everything) (?=(?:looks|sounds) )';
const FILLER = new RegExp(`^(?:${FILLER_WORD}(?: |$)|${LEAD_IN}|${STRESS}|${PRAISED})+`);
const STRETCHED = /^(no(?=o| no\b)|yes(?=s))(?:[os]| no)+\b/;
/** What may follow a yes-word or a no-word without giving it another sense, as "go" has in "go test fails". */
const AFTERWORD = opening(
  'please|thanks?|then|and|but|just|now|go|do|sure|if|to (?:both|all|that|me)|with|for (?:now|me|it)|it|that|this|yet|sir',
  'here$|(?:keep|leave|skip) (?:it|that|them|those)|from me|a(?:t|fter) all|run (?:it|that|this)',
  "let's|(?:i|you|we|it|that)(?:'\\w+)?|its|because|as|alone|don't|not|por favor|bitte|merci|danke|gracias|obrigado",
);
const PLAIN_WORD = /^(?:y|yes|yep|yeah|yup|sure|ok|okay|nope|nah)$/;
const ACKNOWLEDGEMENT = /^(?:ok|okay|k|alright|all right|good|great|perfect|fine|yeah)$/;
/** It only seeks agreement: "leave it, okay?" */
const TAG_QUESTION = /, (?:ok|okay|alright|yeah)\?$/;
const VERB_ALONE = /^(\w+) (?:it|that|them)(?:,? please)?[.!]?$/;
const DENIED_VERB = /^(?:please )?don't (\w+)(?: it| that| them)?(?: yet)?$/;
export const LONGEST_OPENING = 2000;
const MOST_ORDERS = 20;
export const SHORT_REPLY = 4;

export function readingOf(said: Directives, asking: Asking): Reading {
  const isBanned = (action: Mention) =>
    said.bans.some(({ mention }) => mention.verb === action.verb && overlaps(mention, action));
  const reading = { ...openingOf(said) };
  const bansAll = () => asking.asked.length > 0 && asking.asked.every(isBanned);
  reading.bansIt = () =>
    said.bans.length > 0 && (bansAll() || repeatsVerb(DENIED_VERB, reading.pieces[0] ?? '', asking));
  const isAsked = ({ mention }: Said) => asking.proposed.some((action) => overlaps(mention, action));
  reading.ordersIt = () => said.orders.all(MOST_ORDERS).some(isAsked) || repeatsVerb(VERB_ALONE, reading.plain, asking);
  reading.hasOrders = () => !said.orders.isEmpty;
  return reading;
}

/** "Push it" and "don't push" mean whatever "push" meant in the question. */
function repeatsVerb(wording: RegExp, reply: string, { form, sentence, asked }: Asking): boolean {
  const verb = wording.exec(reply)?.[1];
  return (
    form === 'leave' && asked.length === 1 && verb !== undefined && plainForm(sentence).split(' ').find(isVerb) === verb
  );
}

const never = () => false;

/** The opening of a reply, read with no regard to what was asked. */
export const openingOf = weaklyMemoized(readOpening);

function readOpening({ text, phrases }: Directives): Reading {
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
    .map((piece) => piece.trim().replace(FILLER, '').replace(STRETCHED, '$1'))
    .filter(Boolean);
  const polarities = pieces.map((piece) => polarityOf(piece, phrases));
  return { sentence: sentences[0] ?? '', plain, pieces, polarities, ordersIt: never, bansIt: never, hasOrders: never };
}

export function goesAhead({ polarities }: Reading): boolean {
  return polarities.some((found) => found?.answer === 'yes' && !ACKNOWLEDGEMENT.test(found.word));
}

/** The first yes or no that opens a piece; of two at one place the longer, as "no problem" is beside "no". */
function polarityOf(piece: string, phrases: Phrases): { answer: 'yes' | 'no'; word: string } | null {
  const yes = openingWord(piece, phrases.yes) ?? '';
  const no = openingWord(piece, phrases.no) ?? '';
  if (!yes && !no) return null;
  return yes.length > no.length ? { answer: 'yes', word: yes } : { answer: 'no', word: no };
}

function openingWord(piece: string, phrases: string[]): string | null {
  const word = listOf(phrases).opening(piece);
  if (word === undefined || word === piece) return word ?? null;
  const rest = piece.slice(word.length).trim();
  const isOtherSense =
    /^(?:don't|never|go|keep|leave|stop|you)/.test(word) && /^(?:(?:do|just|if|not) |with you\b)/.test(rest);
  return !isOtherSense && (!/^[a-z`]/.test(rest) || PLAIN_WORD.test(word) || AFTERWORD.test(rest)) ? word : null;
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
