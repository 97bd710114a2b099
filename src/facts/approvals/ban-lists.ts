// A heading such as "Do not modify:" forbids nothing by itself, and makes a ban of each item under it.
import type { Sentence } from '../language/sentences.ts';
import type { Clause } from './clauses.ts';
import { plainForm } from './words.ts';

const NEGATIVE =
  /\b(?:never|don't(?! forget)|must not|forbidden|not allowed|out of scope|off[- ]limits)\b(?:[^,.]{0,30}$|.{0,20} the following \w+:$)/;
const THE_FOLLOWING =
  '(?: (?:any of )?(?:the following|these)(?: (?:files|folders|directories|paths|commands|things))?)?';
const OF_ACTIONS = new RegExp(
  `^(?:please )?(?:never|don't|(?:(?:things|what) )?you must (?:not|never)|forbidden actions)(?: do)?(?: ([a-z]+))??${THE_FOLLOWING}:?$`,
);
const OF_FILES = /^(?:off[- ]limits|files you must not (?:touch|edit|modify|change)):?$/;
const LONGEST_LIST = 40;

/** `heading` is in plain form, here and below. */
export function isNegative(heading: string): boolean {
  return NEGATIVE.test(heading);
}

/** An item as a whole sentence. Empty where the heading limits the ban, or only sounds like one. */
export function listedBan(heading: string, item: string): string {
  if (OF_FILES.test(heading)) return `never touch ${item}`;
  const match = OF_ACTIONS.exec(heading);
  if (!match) return '';
  return match[1] ? `never ${match[1]} ${item}` : `never ${item}`;
}

/** Whether a sentence leaves the object of its last verb to the list below it. */
export function introducesList(plain: string, clauses: Clause[]): boolean {
  if (!plain.endsWith(':')) return false;
  const { mood, text } = clauses.at(-1) ?? {};
  return (
    mood === 'ban' && (/\b(?:these|following)\b/.test(text ?? '') || (clauses.length === 1 && !text?.includes(' ')))
  );
}

/** Whether an item under a heading that forbids is of a later list, which a blank line parts from the first. */
export function isOfLaterList(sentences: Sentence[], index: number): boolean {
  const { form, lead } = sentences[index] as Sentence;
  if (form !== 'item' || !isNegative(plainForm(lead))) return false;
  for (let at = index; at > index - LONGEST_LIST; at--) {
    const before = sentences[at - 1];
    if (before?.form !== 'item' || before.lead !== lead) return false;
    if ((sentences[at] as Sentence).line > before.line + 1) return true;
  }
  return false;
}
