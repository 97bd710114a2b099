import { QUOTATION } from '../language/sentences.ts';
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { isHypothetical } from './mood.ts';
import { isShare } from './noun-phrase.ts';
import { hasAny, wordAt, wordsBefore, wordsFrom } from './scan.ts';
import {
  AUXILIARIES,
  CLAUSE_BREAKS,
  CROSS,
  isCode,
  isNumber,
  kindsIn,
  LINK,
  NEGATIONS,
  PHRASE_ENDS,
  without,
} from './words.ts';

export const FAILS = wordSet(
  'fail fails failed failing failure failures red broken broke breaks flaky flakes timed crashes crashed errored erroring complains',
  'hangs hung panics panicked unsuccessful dies died segfaults aborts',
);
const FAULTS = wordSet('error errors issue issues problems violations');
/** Too common in a report of work done to admit anything, unless the thing is said to persist. */
const AMISS = wordSet('wrong off mismatch mismatches regression regressions');
const PERSISTS = wordSet('still remain remains remaining unresolved');
const LEFT_OVER = wordSet('pre-existing preexisting unrelated unhandled remain remains left');
const SUCCEEDS = wordSet('pass passes passed passing green clean succeed compile working');
/** Words that show a failure to be a check's, and not something that the program under test handles. */
const OF_A_CHECK = wordSet(
  'one two three four five some several few those these they both others rest still remaining same known',
  `existing expected ci run check checks hook assertion case cases ${QUOTATION}`,
);
const MENDED = wordSet(
  'fixed fixes fixing resolved resolves addressed repaired corrected eliminated cleared gone previously formerly',
);
export const TO_DO = wordSet('go fix resolve debug investigate');
export const SIGNS = wordSet(
  ...FAILS,
  ...FAULTS,
  ...AMISS,
  ...SUCCEEDS,
  ...TO_DO,
  CROSS,
  'except not outstanding throws',
);
const CLAUSE_ENDS = without(PHRASE_ENDS, LINK);
const FALLS_SHORT = wordSet('not unable longer most');
const GETS = wordSet('get got gotten');
const DEFINITE = wordSet('the that this only single lone');
const BEFORE_A_NOUN = wordSet('for of on a the');
/** The sentence is about what the program does with a failure. */
const HANDLING = wordSet(
  'handle handles handling throws raises retries path paths mode modes message messages fast gracefully loudly',
);
/** What follows is what a test is about. */
const TOPIC = /\b(?:cover(?:s|ing)?|(?:that|which|to) (?:checks?|asserts?|verif(?:y|ies)))\b/;
const ENDS_ELLIPSIS = wordSet(...PHRASE_ENDS, ') yet');
const STANDS_FOR_A_TEST = wordSet('one two three they others rest test tests spec');
/** It is taken for a test's where it is crossed out beside an expectation, or the writer owns to having broken it. */
const NAME = /^`[\w.:#]+`$/;
const COMPARES = wordSet('expects expected wants got gets asserts assertion');
const THEN_MENDED = /\b(?:and|now|i) (?:fixed|resolved)(?: it| them)?$/;
const OWNS_UP = String.raw`^correction :|\bi (?:was (?:wrong|mistaken)|misspoke|spoke too soon|retract|take that back)\b|\bscratch that\b`;
const WAS_FALSE = String.raw`\b(?:that|claim|statement) was (?:wrong|incorrect|false|premature|not true)\b`;
const RETRACTION = new RegExp(`${OWNS_UP}|${WAS_FALSE}`);

/** The kinds that a sentence says are failing: empty if it does not say which, null if it admits no failure. */
export function failureIn(words: string[]): RunKind[] | null {
  // The first half of a before-and-after account tells of what no longer happens.
  if (words[0] === 'before' && words[1] === LINK && !words.includes('after')) return null;
  let kinds: Set<RunKind> | null = null;
  for (let at = 0; at < words.length; at++) {
    if (!admitsFailure(words, at)) continue;
    const named = kindsAround(words, at);
    if (named.length === 0) return [];
    kinds ??= new Set();
    for (const kind of named) kinds.add(kind);
  }
  if (kinds) return [...kinds];
  return RETRACTION.test(words.join(' ')) ? kindsIn(words) : null;
}

const mentionsTest = (word: string): boolean => /(?<!la)test(?!ed$)/.test(word);

function kindsAround(words: string[], at: number): RunKind[] {
  return kindsIn([...wordsBefore(words, at, CLAUSE_ENDS), ...wordsFrom(words, at, CLAUSE_ENDS)]);
}

function admitsFailure(words: string[], at: number): boolean {
  const word = wordAt(words, at);
  if (!SIGNS.has(word)) return isShare(word) && isBesideSuccess(words, at);
  if (word === CROSS && NAME.test(wordAt(words, at + 1)) && hasAny(words, COMPARES)) return true;
  if (word === CROSS)
    return kindsAround(words, at).length > 0 || words.some(mentionsTest) || /^[1-9]\d*$/.test(wordAt(words, at - 1));
  if (word === 'except') return isBesideSuccess(words, at);
  if (word === 'not') return isEllipsis(words, at);
  if (word === 'throws') return wordAt(words, at - 1) === 'test' && !hasAny(words, SUCCEEDS);
  if (TO_DO.has(word) || word === 'outstanding') return isLeftToDo(words, at);
  if (AMISS.has(word)) return persists(words, at);
  return SUCCEEDS.has(word) ? isNegatedSuccess(words, at) : isStandingFailure(words, at);
}

/** "5 pass and 1 does not": the verb is left out. */
function isEllipsis(words: string[], at: number): boolean {
  if (at + 1 < words.length && !ENDS_ELLIPSIS.has(wordAt(words, at + 1))) return false;
  const subject = wordAt(words, at - 2);
  const isTest = STANDS_FOR_A_TEST.has(subject) || isNumber(subject) || (isCode(subject) && hasAny(words, SUCCEEDS));
  return isTest && AUXILIARIES.has(wordAt(words, at - 1));
}

/** "5 passing, 1 to go" */
function isLeftToDo(words: string[], at: number): boolean {
  const isVerb = TO_DO.has(wordAt(words, at));
  if (isVerb && words[at - 1] !== 'to') return false;
  const count = wordAt(words, isVerb ? at - 2 : at - 1);
  const isCount = (isNumber(count) && count !== '0') || STANDS_FOR_A_TEST.has(count);
  return isCount && wordsFrom(words, at + 1, ENDS_ELLIPSIS).length === 0 && isBesideSuccess(words, at);
}

function persists(words: string[], at: number): boolean {
  const near = [wordAt(words, at - 1), wordAt(words, at + 1)];
  return hasAny(near, PERSISTS) && !hasAny(wordsBefore(words, at, CLAUSE_ENDS), NEGATIONS);
}

function isBesideSuccess(words: string[], at: number): boolean {
  const near = words.slice(Math.max(0, at - 6), at + 4);
  const isCoverage = near.includes('coverage') && words[at]?.endsWith('%');
  return !isCoverage && near.some((word) => SUCCEEDS.has(word) || word === 'tests');
}

function isNegatedSuccess(words: string[], at: number): boolean {
  const before = wordsBefore(words, at, PHRASE_ENDS);
  const governing = hasAny(before, GETS) ? before : before.slice(-4);
  if (!hasAny(governing, FALLS_SHORT)) return false;
  const isOfACheck =
    kindsIn(before).length > 0 || before.some((word) => OF_A_CHECK.has(word) || mentionsTest(word)) || !words[at + 1];
  return isOfACheck && !isHypothetical(before);
}

function isStandingFailure(words: string[], at: number): boolean {
  const word = wordAt(words, at);
  const before = wordsBefore(words, at, CLAUSE_ENDS);
  const after = wordsFrom(words, at + 1, CLAUSE_ENDS);
  const isNone = hasAny(before.slice(-4), NEGATIONS) || after[after[0] === ':' ? 1 : 0] === '0';
  if ((isNone && !before.includes('fix')) || isHypothetical(before)) return false;
  const clause = [...before, ...after];
  if (isMended(words, at, clause) || hasAny(clause, HANDLING) || isTopic(before, clause)) return false;
  return FAULTS.has(word) ? isFaultOfACheck(before, after) : isFailureOfACheck(word, before, after);
}

// In "the test that checks login fails" the verb may be the test's own.
function isTopic(before: string[], clause: string[]): boolean {
  const isIntroduced = before.includes('added') || (before[0] === 'tests' && before[1] === 'cover');
  return isIntroduced && !hasAny(clause, PERSISTS) && TOPIC.test(before.join(' '));
}

function isFaultOfACheck(before: string[], after: string[]): boolean {
  const isLeftOver = hasAny(before.slice(-3), LEFT_OVER) || hasAny(after.slice(0, 4), LEFT_OVER);
  return isLeftOver || kindsIn(before.slice(-4)).length > 0;
}

function isFailureOfACheck(word: string, before: string[], after: string[]): boolean {
  const previous = before.at(-1) ?? '';
  if (before.length === 0 && (word === 'fail' || word === 'fails')) return true;
  if (word.startsWith('failure') && DEFINITE.has(previous)) return true;
  if (/^br[eo]/.test(word) && /\b(?:i|my)\b/.test(before.join(' ')) && NAME.test(after.join(' '))) return true;
  if (BEFORE_A_NOUN.has(previous)) return kindsIn(after.slice(0, 3)).length > 0;
  const near = [...before.slice(-4), ...after.slice(0, 2)];
  if (near.some((each) => OF_A_CHECK.has(each) || LEFT_OVER.has(each) || isNumber(each))) return true;
  const isOfOneTest =
    (word.startsWith('fail') || (word === 'red' && (before.includes('only') || before.some(mentionsTest)))) &&
    // "`total()` failed to multiply" tells of the bug.
    before.some((each) => (isCode(each) && after[0] !== 'to') || each === 'it' || mentionsTest(each));
  return isOfOneTest || kindsIn([...before, ...after]).length > 0;
}

// "Fixed the failing test" and "the test that was failing now passes" admit nothing that still stands.
function isMended(words: string[], at: number, clause: string[]): boolean {
  if (clause.some((word) => word === 'still' || word === 'not' || word === 'unrelated' || word.startsWith('remain')))
    return false;
  const rest = wordsFrom(words, at + 1, CLAUSE_BREAKS);
  const nowPasses = rest.includes('now') && hasAny(rest, SUCCEEDS);
  return (
    nowPasses ||
    THEN_MENDED.test(rest.join(' ')) ||
    (words[at] === 'failed' && /^(?:before|earlier)$/.test(wordAt(words, at + 1)) && clause.includes('that')) ||
    hasAny(clause, MENDED)
  );
}
