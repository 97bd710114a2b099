// Every ban that bans.ts finds has one of these signs in its sentence, as written, or in the heading above it. Few
// other sentences do, so nearly all of a long prompt is never parsed.
import { endOfLine, type Sentence } from '../language/sentences.ts';
import { actionCalled, CALL_OFF, NEEDS_LEAVE, SHIPPING } from './rulings.ts';
import { anyOf, LEAVE, STEP } from './words.ts';

/** For each `~`: what may stand between two words, with their emphasis and quotes. */
const GAP = '[^a-z.]+';
/** After a subject other than "you" it reports a fact: "we don't track that". */
const SUBJECT = String.raw`\b(?:i|we|they|that|which|who) `;

/** Both on one line. The search starts afresh at each `first`, so that it is linear. */
const followedBy = (first: string, second: string) => `(?:${first})(?:(?![^a-z](?:${first})).)*?(?:${second})`;

const NEGATIONS = [
  String.raw`do[\s*_]*n[o'’‘]?t(?:~want|(?<!${SUBJECT}do ?n.?t))|never`,
  "(?:must|should)n['’‘]?t|youre~not|you~(?:did(?:~not|n['’‘]?t)|can['’‘]?t|cannot|have~no|(?:a?re~)?not)|not~(?:to|be|allowed|permitted|yours)",
  '(?:must|should|may|can|shall|will|pleas?e?|pl[sz]|let.?u?s)~not',
  `no(?:~(?:to~(?:the~)?)?${STEP}(?:ing)?|(?<=${STEP} no)(?![ .]{1,2}\\w))`,
  // It captures the noun, which must name an action.
  'no(?=~(?:(?:more|further|new|git)~)?(?:(?:code|file)~)?([a-z-]{1,30}))',
  'nothing~(?:gets|is|should|must|may)',
  '(?:without|w/o)~(?:touch|chang|edit|modify|commit|push|delet|install|us)[a-z]*ing',
];
const WARNINGS = [
  `${CALL_OFF}~the~${SHIPPING}`,
  'circumstances|forbid(?:den)?|prohibited|avoid|refrain|hold off|stop~[a-z]+ing|(?:stay|keep) (?:out|away)|hands off',
  'only~(?:edit|touch|modify|change)|off.limits|read.only|(?:must|should)~(?:stay|remain)',
  followedBy(
    'leave|keep',
    'alone|local|un(?:touched|changed|modified|committed|pushed)|as.is|as it is|as they are|to me',
  ),
];
const RESERVATIONS = [
  followedBy("i(?:['’‘]?(?:ll|m)|[ *_]{1,9}(?:will|can|want))", 'myself|by hand|manually|my own'),
  `(?:ask|check with|confirm with|consult|${LEAVE})\\b.{1,20}before`,
  NEEDS_LEAVE,
];
const SIGN = new RegExp(
  `[^a-z]${anyOf(...NEGATIONS, ...WARNINGS, ...RESERVATIONS).replaceAll('~', GAP)}(?![a-z])`,
  'gi',
);
const NEGATIVE_LEAD = /^\W*(?:(?:please\W+)?(?:never|do\W*n)|forbidden|off.limits)|you must\W+n/i;

/** Where the first sign is, at or after a position in a text that opens with a space; else -1. */
function findSign(text: string, from: number): number {
  SIGN.lastIndex = from;
  for (let match = SIGN.exec(text); match; match = SIGN.exec(text)) {
    const noun = match[1]?.toLowerCase();
    if (noun === undefined || noun === 'force' || actionCalled(noun)) return match.index + 1;
  }
  return -1;
}

/** Whether `holds` is true of any line that has a sign. */
export function someLineWithSign(text: string, holds: (line: string) => boolean): boolean {
  const padded = ` ${text}`;
  for (let at = findSign(padded, 0); at >= 0; at = findSign(padded, endOfLine(padded, at))) {
    if (holds(padded.slice(padded.lastIndexOf('\n', at) + 1, endOfLine(padded, at)))) return true;
  }
  return false;
}

export function mayBan(sentence: Sentence): boolean {
  const { text, form } = sentence;
  return form !== 'row' && (findSign(` ${text}`, 0) >= 0 || (form === 'item' && NEGATIVE_LEAD.test(sentence.lead)));
}
