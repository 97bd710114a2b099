// Every ban that bans.ts finds has one of these signs in its sentence, as written, or in the heading above it. Few
// other sentences do, so nearly all of a long prompt is never parsed.
import type { Sentence } from '../language/sentences.ts';
import { NEEDS_LEAVE } from './clauses.ts';
import { anyOf, LEAVE } from './words.ts';

/** What may stand between two words, with their emphasis and quotes. */
const GAP = String.raw`[\W_]{1,9}`;
const DONT = String.raw`do[\s*_]{0,9}n[o'’‘]?t`;
/** After a subject other than "you" it reports a fact, as in "the users don't commit". */
const REPORTING = String.raw`\b(?:i|we|they|that|which|who) `;

const NEGATIONS = [
  `(?<!${REPORTING})${DONT}|${DONT}~want|never`,
  "(?:must|should)n['’‘]t|you~(?:didn['’‘]t|can['’‘]t|cannot|not)|not~(?:to|be|allowed|permitted|yours)",
  '(?:must|should|may|can|shall|will|please|pls|plz|lets|us|let~s)~not|(?:you~are|you~re)~not',
  String.raw`no~(?:(?:more|further|new|git|code|file)~){0,2}(?:[\w-]{1,20}(?:s|ing)|force|push|commit|circumstances)`,
  'nothing~(?:gets|is|should|must|may)',
  String.raw`without~(?:touch|chang|edit|modify|commit|push|delet|install|us)\w{0,9}ing`,
];
const WARNINGS = [
  String.raw`forbid|forbidden|prohibited|avoid|refrain|hold off|stop~\w{1,20}ing|(?:stay|keep) (?:out|away)|hands off`,
  'off.limits|read.only',
  '(?:leave|keep|stay|remain)\\b.{1,700}(?:alone|untouched|unchanged|unmodified|as.is|as it is|as they are|to me)',
];
const RESERVATIONS = [
  "i(?:['’‘]ll|['’‘]m|~(?:will|can|want))\\b.{1,700}(?:myself|by hand|manually|my own)",
  `(?:ask|check with|confirm with|consult|${LEAVE})\\b.{1,20}before`,
  NEEDS_LEAVE,
];
const SIGN = new RegExp(
  `(?:\\b|_)${anyOf(...NEGATIONS, ...WARNINGS, ...RESERVATIONS).replaceAll('~', GAP)}(?:\\b|_)`,
  'i',
);

export function mayHoldBan(message: string): boolean {
  return SIGN.test(message);
}

export function mayBan(sentence: Sentence): boolean {
  const { text, form } = sentence;
  return form !== 'row' && (SIGN.test(text) || (form === 'item' && /^\W*(?:never|do)/i.test(sentence.lead)));
}
