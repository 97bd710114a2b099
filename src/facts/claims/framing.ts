// "Tests pass" reads the same in a report, a rule, a legend and an option. There is no end to the ways of opening the
// last three, so it is the ways of opening a report that are listed.
import { wordSet } from '../language/word-set.ts';
import { hasAny, wordAt } from './scan.ts';
import { isCode, kindOf, LINK, MARKS, TICK } from './words.ts';

/** A label opens a report if it has one of these, a title at either end, or only everyday words and names of checks. */
const REPORTS = wordSet(
  'verified validated confirmed tested ran reran re-ran did done complete completed fixed passed performed executed',
);
const TITLES = wordSet('summary result results verification validation news conclusion verdict recap');
const EVERYDAY = wordSet(
  "the all my i a of for what here 's is are was now final current local locally overall full after with everything",
  'status state outcome output details notes note update change changes changed made fix work testing check checks run',
  'runs quality code unit integration type command commands tool step count good great perfect excellent checklist',
  'clean green set',
);
/** A clause with one of these tells of the work in hand. */
const OF_THE_WORK = wordSet("i my we 've it this that now fix change changes everything all both ready after", TICK);
/** A rule or a legend says none of these of a check. */
const DATED = wordSet('now still again locally');
/** "The total is right, and tests pass" reports, where a longer list may be one of conditions. */
const ONE_CLAUSE = /^[^,]+(?:,? and|;)$/;

const isEveryday = (word: string): boolean =>
  EVERYDAY.has(word) || MARKS.has(word) || TITLES.has(word) || isCode(word) || kindOf(word) !== null;

/** Whether a heading, a table's first row or the words before a colon introduce results. */
export const opensReport = (label: string[]): boolean =>
  hasAny(label, REPORTS) || hasAny([wordAt(label, 0), label.at(-1) ?? ''], TITLES) || label.every(isEveryday);

/** Whether the words around the predicate at `verb` tie it to the present, wherever it stands. */
export const isDated = (words: string[], verb: number): boolean =>
  hasAny(words.slice(Math.max(0, verb - 2), verb + 2), DATED);

/** Whether the words before `start`, where a sentence's first check is named, are those of a report. */
export function isReported(words: string[], start: number): boolean {
  if (start === 0) return true;
  const link = words.lastIndexOf(LINK, start - 1);
  if (link < 0) return tellsOfTheWork(words.slice(0, start));
  const label = words.slice(words.lastIndexOf(LINK, link - 1) + 1, link);
  // After "I added a gate:" a list says what the gate wants.
  return opensReport(label) || ((isDeed(label) || isVerdictOnWork(label)) && !words.includes(',', link));
}

/** "Branch protection: PR approved, tests pass" lists what something wants, whatever has been run. */
export function isListedAsCondition(words: string[], verb: number): boolean {
  const link = words.lastIndexOf(LINK, verb);
  return link > 0 && words.slice(link, verb).includes(',') && !isReported(words, link + 1) && !isDated(words, verb);
}

const isDeed = (clause: string[]): boolean => clause[0] === 'i' || wordAt(clause, 0).endsWith('ed');

const isVerdictOnWork = (label: string[]): boolean => label.at(-2) === 'is' && hasAny(label, OF_THE_WORK);

const tellsOfTheWork = (opening: string[]): boolean =>
  isDeed(opening) || hasAny(opening, OF_THE_WORK) || opensReport(opening) || ONE_CLAUSE.test(opening.join(' '));
