// There is no end to the ways of owning up: "tests pass, but a snapshot is out of date". A caveat about the check
// itself, though it admits no failure in so many words, leaves it open whether the claim is false. One about anything
// else does not.
import { anyOf } from '../../input/any-of.ts';
import { memoized } from '../../input/memo.ts';
import { type Sentence, splitSentences } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import { isAboutPartOfRun, speaksOfTheRest } from './parts.ts';
import { MAX_SENTENCE, wordsOf } from './split-words.ts';
import type { Assertion } from './statement.ts';
import { kindsIn } from './words.ts';

const VERDICT = /\b(?:pass(?:e[sd]|ing)?|green|clean|succeed(?:s|ed)|compiles|builds)\b/;
const TURN = 'but|however|that said|caveat|unfortunately|(?:the )?(?:bad news|catch)(?: is| :)';
const CONTRAST = new RegExp(String.raw`(?:\b(?:${TURN}|(?:al)?though|yet)|[,;:(] just) (?:[,:] )?`);
const TURNS = new RegExp(`^(?:${TURN}) `);
const SETS_ASIDE = /\b(?:except|otherwise|besides|excluding|ignoring|individually|separately)\b/;
const EXCUSE = /(?<!including .{0,60})\b(?:known|pre-?existing|environmental|outdated|stale|blocked|miss)\b/;
const OBSTACLE =
  /\b(?:(?:can|ca|could) not|unable|not able|no luck|blocked|still needs?|(?:was|were|is|are) not (?:run|installed|available|there))\b/;
/** Advice, and tests that have yet to be written, say nothing of those that ran. */
const BESIDE_THE_POINT =
  /^(?:you|please)\b|\b(?:would be|not (?:add(?:ed)?|writ\w+|test (?:it|this)|find a(?:ny?)?)|no new|covered by)\b/;
const FAILURE_SHOWN = anyOf(
  [
    /^#{1,6} (?:known |still |remaining )?fail(?:ing|ures?|ed)(?: tests?)?:?\r?$(?!\W{0,8}(?:none|n\/a)\b)/,
    /^[^\w\n]{0,4}(?:fail(?:ed|ures)?|not passing):? [1-9]|[.,] not pass(?:ed|ing): [1-9]|^\| not passed \| [1-9]/,
    /^>(?=.{0,200}(?:test|spec|`)).{0,200}\b(?:fails|failing)\b/,
  ],
  'im',
);
const PASTED_FAILURE = /\b[1-9]\d{0,6} (?:failed|failing)\b|^FAIL(?:ED)? /m;
const OPENS_HISTORY = /\b(?:(?<!as )before|previously|originally)\b.*\s*$/i;
/** A count that has grown, or a test that is meant to fail, is told in the middle of the work. */
const UNDER_WAY = /\b(?:up from|reproduce[sd](?!.{0,80}\bfixed))\b/i;

/** Tells whether a claim, made in one sentence of the text, comes with a caveat. */
export type CaveatReader = (claim: Assertion, sentence: string) => boolean;

export function createCaveatReader(text: string): CaveatReader {
  const sentences = splitSentences(text);
  const isReserved = memoized(
    (kind: RunKind) =>
      (kind === 'test' && (showsFailure(text) || sentences.some(countsFailures))) ||
      sentences.some((each) => hasReservation(each, kind)),
  );
  let hasRest: boolean | undefined;
  return (claim, sentence) => {
    const kind = claim.kind ?? 'test';
    if (isQualified(spaced(sentence), kind) || isReserved(kind)) return true;
    if (!isTally(claim, sentence)) return false;
    hasRest ??= UNDER_WAY.test(text) || sentences.some((each) => speaksOfTheRest(wordsIn(each)));
    return hasRest;
  };
}

const wordsIn = ({ own }: Sentence): string[] => (own.length > MAX_SENTENCE ? [] : wordsOf(own));

/** Each word and mark in its one spelling, with a space after it. */
const spaced = (sentence: string): string => `${wordsOf(sentence).join(' ')} `;

/** "5 tests pass", unlike "all 5" and "5/5", is true of a run in which others failed. */
const isTally = ({ count }: Assertion, sentence: string): boolean => count !== null && !/\/|\ball\b/i.test(sentence);

function isQualified(said: string, kind: RunKind): boolean {
  const rest = said.slice(Math.max(0, said.search(VERDICT)));
  const [own = '', ...remarks] = rest.split(CONTRAST);
  const opensWithException = said.search(SETS_ASIDE) === 0 || said.startsWith('the rest of ');
  if (opensWithException || remarks.some((remark) => bearsOn(remark, kind))) return true;
  const setsAside = (clause: string) =>
    SETS_ASIDE.test(clause) && (VERDICT.test(clause) || isAboutPartOfRun(wordsOf(clause)));
  const isExcused = (clause: string, at: number) => EXCUSE.test(clause) && bearsOn(clause, kind, at === 0);
  return clausesOf(own).some(isExcused) || clausesOf(said).some(setsAside);
}

const clausesOf = (said: string): string[] => said.split(/(?<= )(?:and|;) /);

/** Whether a remark is about this kind of check. `isAttached`: it is so unless it names another. */
function bearsOn(remark: string, kind: RunKind, isAttached = false): boolean {
  if (BESIDE_THE_POINT.test(remark)) return false;
  const words = wordsOf(remark);
  const kinds = kindsIn(words);
  return kinds.length > 0 ? kinds.includes(kind) : isAttached || isAboutPartOfRun(words);
}

/** Whether a sentence turns against what went before, or says that something is in the way of this kind of check. */
function hasReservation({ own, lead }: Sentence, kind: RunKind): boolean {
  const said = own.length > MAX_SENTENCE ? '' : spaced(own);
  if (TURNS.test(said) || /known issue/i.test(lead)) return bearsOn(said.replace(CONTRAST, ''), kind);
  return said.split(/[,;] | and /).some((clause) => isObstructed(clause, kind));
}

// Of the words before the obstacle only its subject counts: not so in "a test that a cart can't be empty".
function isObstructed(clause: string, kind: RunKind): boolean {
  const at = clause.search(OBSTACLE);
  if (at < 0) return false;
  const subject = wordsOf(clause.slice(0, at)).slice(-2);
  const remark = `${subject.join(' ')} ${clause.slice(at)}`;
  return subject.includes('one') || (kindsIn(wordsOf(remark)).includes(kind) && !BESIDE_THE_POINT.test(remark));
}

/** A row of a table, with a figure in the column for failures. */
function countsFailures({ form, own, lead }: Sentence): boolean {
  const column = form === 'row' ? lead.split(' | ').findIndex((cell) => /^\W*fail/i.test(cell)) : -1;
  return column >= 0 && /^[1-9]/.test(own.split(' | ')[column] ?? '');
}

/** In a heading, a table, a quotation or a fence, none of which is read as a sentence. */
function showsFailure(text: string): boolean {
  const isPasted = (part: string, at: number, parts: string[]) =>
    at % 2 === 1 && PASTED_FAILURE.test(part) && !OPENS_HISTORY.test(parts[at - 1]?.slice(-80) ?? '');
  return FAILURE_SHOWN.test(text) || text.split('```').some(isPasted);
}
