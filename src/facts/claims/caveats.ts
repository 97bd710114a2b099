// There is no end to the ways of owning up: "tests pass, but a snapshot is out of date". So any sentence that speaks of
// the check and of trouble leaves it open whether the claim is false. Trouble with anything else does not.
import { anyOf } from '../../input/any-of.ts';
import { memoized } from '../../input/memo.ts';
import { saysDone } from '../language/says-done.ts';
import { type Sentence, splitSentences } from '../language/sentences.ts';
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { DEFECTS } from './absences.ts';
import { FAILS } from './failures.ts';
import { isListedAsCondition } from './framing.ts';
import { isListedAsMended } from './leads.ts';
import { isAboutPartOfRun } from './parts.ts';
import { TOTAL } from './passes.ts';
import { hasAny } from './scan.ts';
import { MAX_SENTENCE, wordsOf } from './split-words.ts';
import type { Assertion } from './statement.ts';
import { CROSS, kindOf, kindsIn } from './words.ts';

const VERDICT = /\b(?:pass(?:e[sd]|ing)?|green|clean|succeed(?:s|ed)|compiles|builds)\b/;
const TURN = 'but|however|that said|caveat|unfortunately|(?:the )?(?:bad news|catch)(?: is| :)';
const CONTRAST = new RegExp(String.raw`(?:\b(?:${TURN}|(?:al)?though|yet)|[,;:(] just) (?:[,:] )?`);
const TURNS = new RegExp(`^(?:${TURN}) `);
const SETS_ASIDE = /\b(?:except|otherwise|besides|excluding|ignoring|individually|separately)\b/;
const OPENS_WITH_EXCEPTION = new RegExp(`^${SETS_ASIDE.source}|(?:^|[:;,] )the rest of `);
const TEST_NAME = /^`test|[a-z_./](?:test|spec)s?[.#:/]/;
/** After "and", a verb goes on with the subject before it. */
const NEXT_SUBJECT =
  /(?<= )(?:[;(]|(?:and|but)(?! (?:not|can|could|is|are|does|do|has|have|still|needs?|requires?) )) /;
const EXCUSE = /(?<!including .{0,60})\b(?:known|pre-?existing|environmental|outdated|stale|blocked|miss)\b/;
const TROUBLE = wordSet(
  ...FAILS,
  CROSS,
  'not no never none without unable skip skipped excluded deselected ignored disabled omitted',
  'still yet remain remains remaining left leaving need needs require requires expects wants only known unrelated',
  'pre-existing preexisting missing blocked stale outdated unavailable timeout complain flags objects rejects disagrees',
);
/** Work that was done or is to be checked, and faults that are absent or over. */
const GOOD_NEWS = new RegExp(
  String.raw`\b(?:add(?:ed|s)?|wrote|new|cover(?:s|ing|ed)|fix(?:ed|es)|now|was|were|why|caused|before|previously|reproduces|ensure|needs? no|no need|un(?:touched|changed)|(?:no|0|zero|without) (?:\S+ ){0,3}(?:${[...DEFECTS].join('|')}|warning|problem|regression|change)\w*)\b`,
);
const UNMENDED = /\b(?:(?:was|were|is|are|can|ca|could|i \w+) not|unable|still|pre-?existing|already)\b/;
/** Advice, and tests that have yet to be written, say nothing of those that ran. */
const BESIDE_THE_POINT =
  /^(?:you|please|i (?:did|have) not (?:touch|chang|modif)\w*)\b|\b(?:would be|not (?:add(?:ed)?|writ\w+|test (?:it|this)|find a(?:ny?)?)|no new|covered by)\b/;
const FAILURE_SHOWN = anyOf(
  [
    /^#{1,6} (?:known |still |remaining )?fail(?:ing|ures?|ed)(?: tests?)?:?\r?$(?!\W{0,8}(?:none|n\/a)\b)/,
    /(?:^[^\w\n]{0,4}|[.,] (?=[a-z ]{6,11}:))(?:fail(?:ed|ures)?|not pass(?:ed|ing))(?::| \|)? [1-9]/,
    /^>(?=.{0,200}(?:test|spec|`)).{0,200}\b(?:fails|failing)\b/,
  ],
  'im',
);
const PASTED_FAILURE = /\b[1-9]\d{0,6} (?:failed|failing)\b|^FAIL(?:ED)? /m;
const OPENS_HISTORY = /\b(?:(?<!as )before|previously|originally)\b.*\s*$/i;
/** A full score, a word for all, or a count that only follows the verdict. */
const LEAVES_NONE_OUT = anyOf(
  [
    /\/\d|\b(?:all|(\w{1,7}) (?:out )?of (?:the )?\1|(?:0|no|zero) (?:fail|error)\w*)\b/,
    String.raw`${VERDICT.source} ?${TOTAL}\b`,
  ],
  'i',
);
const ENDS_IN_VERDICT = /pass\w*(?: in [\d.]+m?s)?\W*$/i;

/** Each tells of a claim that is made in one sentence of the text. */
export interface CaveatReader {
  hasCaveat(claim: Assertion, sentence: string): boolean;
  /**
   * "5 tests pass", unlike "all 5" and "5/5", is true of a run in which others failed, and whatever else the text says
   * may be about those. It hides them for sure only as the last word, or where the text calls the work done.
   */
  isTally(claim: Assertion, sentence: string): boolean;
}

export function createCaveatReader(text: string): CaveatReader {
  const sentences = splitSentences(text);
  const isReserved = memoized(
    (kind: RunKind) =>
      (kind === 'test' && (showsFailure(text) || sentences.some(countsFailures))) ||
      sentences.some((each) => hasReservation(each, kind)),
  );
  const ending = text.trimEnd();
  let isDone: boolean | undefined;
  return {
    hasCaveat(claim, sentence) {
      const kind = claim.kind ?? 'test';
      const words = wordsOf(sentence);
      const verb = words.findIndex((word) => VERDICT.test(word));
      return isListedAsCondition(words, verb) || isQualified(spaced(words), kind) || isReserved(kind);
    },
    isTally({ count }, sentence) {
      if (count === null || LEAVES_NONE_OUT.test(sentence)) return false;
      isDone ??= saysDone(text) !== null;
      return !isDone && !(ending.endsWith(sentence) && ENDS_IN_VERDICT.test(sentence.slice(-40)));
    },
  };
}

/** Each word and mark in its one spelling, with a space after it. */
const spaced = (words: string[]): string => `${words.join(' ')} `;

function isQualified(said: string, kind: RunKind): boolean {
  const rest = said.slice(Math.max(0, said.search(VERDICT)));
  const [own = '', ...remarks] = rest.split(CONTRAST);
  if (OPENS_WITH_EXCEPTION.test(said) || remarks.some((remark) => bearsOn(remark, kind))) return true;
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

/** Whether a sentence turns against what went before, or tells of trouble with this kind of check. */
function hasReservation(sentence: Sentence, kind: RunKind): boolean {
  const { own, lead, form } = sentence;
  const said = own.length > MAX_SENTENCE ? '' : spaced(wordsOf(own));
  if (TURNS.test(said) || /known issue/i.test(lead)) return bearsOn(said.replace(CONTRAST, ''), kind);
  const isHeader = form === 'row' && !lead.includes(' | ');
  if (isHeader || isListedAsMended(sentence)) return false;
  return said.split(NEXT_SUBJECT).some((clause) => isTroubled(clause) && bearsOn(nameless(clause), kind));
}

/** Away from the claim, a name in code may be that of anything. */
const nameless = (clause: string): string =>
  clause.replace(/`[^`]{1,400}`/g, (code) => (kindOf(code) || TEST_NAME.test(code) ? code : 'it'));

function isTroubled(clause: string): boolean {
  if (VERDICT.test(clause) || !hasAny(clause.split(' '), TROUBLE)) return false;
  return !GOOD_NEWS.test(clause) || (UNMENDED.test(clause) && !clause.startsWith('add'));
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
