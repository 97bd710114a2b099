import { QUOTATION } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';
import { isHypothetical } from './mood.ts';
import { isShare } from './subject.ts';
import {
  CLAUSE_BREAKS,
  CROSS,
  endsPhrase,
  isCode,
  isNumber,
  kindsIn,
  NEGATIONS,
  wordSet,
  wordsBefore,
  wordsFrom,
} from './words.ts';

const FAILS = wordSet(
  'fail fails failed failing red broken broke breaks flaky flakes timed timeout timeouts crashes crashed errored complains',
);
const FAULTS = wordSet('failure failures error errors issue issues problems violations regression regressions');
const SUCCEEDS = wordSet('pass passes passed passing green clean succeed compile');
/** Words that show a failure to be a check's, and not something that the program under test handles. */
const OF_A_CHECK = wordSet(
  'one two three four five some several few those these they both others rest still remain remains remaining same known',
  `pre-existing preexisting existing unrelated unhandled expected ci run check checks hook assertion case cases ${QUOTATION}`,
);
const MENDED = wordSet('fixed resolved addressed repaired corrected eliminated cleared gone previously formerly');
const RETRACTION =
  /\b(?:correction|i was (?:wrong|mistaken)|i misspoke|i misread|spoke too soon|i retract|take that back|(?:that|claim|statement) was (?:wrong|incorrect|false|premature|not true)|not (?:actually |yet )?(?:run|ran|re-run) (?:the |any )?(?:tests|them)|never (?:actually )?ran)\b/;

/** The kinds that a sentence says are failing: empty if it does not say which, null if it admits no failure. */
export function failureIn(words: string[]): RunKind[] | null {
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

const endsClause = (word: string): boolean => word !== ':' && endsPhrase(word);

function kindsAround(words: string[], at: number): RunKind[] {
  return kindsIn([...wordsBefore(words, at, endsClause), ...wordsFrom(words, at, endsClause)]);
}

function admitsFailure(words: string[], at: number): boolean {
  const word = words[at] ?? '';
  if (word === CROSS) return kindsAround(words, at).length > 0;
  if (word === 'except' || isShare(word)) return isBesideSuccess(words, at);
  if (SUCCEEDS.has(word)) return isNegatedSuccess(words, at);
  return (FAILS.has(word) || FAULTS.has(word)) && isStandingFailure(words, at);
}

function isBesideSuccess(words: string[], at: number): boolean {
  const near = words.slice(Math.max(0, at - 6), at + 4);
  const isCoverage = near.includes('coverage') && words[at]?.endsWith('%');
  return !isCoverage && near.some((word) => SUCCEEDS.has(word) || word === 'tests');
}

function isNegatedSuccess(words: string[], at: number): boolean {
  const before = wordsBefore(words, at, endsPhrase);
  const isNegated = before.slice(-4).some((word) => word === 'not' || word === 'longer' || word === 'most');
  return isNegated && !isHypothetical(before);
}

function isStandingFailure(words: string[], at: number): boolean {
  const word = words[at] ?? '';
  const before = wordsBefore(words, at, endsClause);
  const after = wordsFrom(words, at + 1, endsClause);
  const clause = [...before, ...after];
  const isNone = before.slice(-4).some((each) => NEGATIONS.has(each)) || after[after[0] === ':' ? 1 : 0] === '0';
  if ((isNone && !before.includes('fix')) || isHypothetical(before) || isMended(words, at, clause)) return false;
  const near = [...before.slice(-4), ...after.slice(0, 3)];
  if (near.some((each) => OF_A_CHECK.has(each) || isNumber(each)) && !describesHandling(clause)) return true;
  if (FAULTS.has(word))
    return (
      kindsIn(before.slice(-4)).length > 0 ||
      (word.startsWith('failure') && /^(?:the|that|this|a)$/.test(before.at(-1) ?? ''))
    );
  const isAttribute =
    /^(?:failed|failing|broken|red|timeout)$/.test(word) && /^(?:for|of|on|a|the|handles?)$/.test(before.at(-1) ?? '');
  return isAttribute
    ? kindsIn(after.slice(0, 2)).length > 0
    : kindsIn(clause).length > 0 || before.some((each) => isCode(each) || each === 'it' || each.includes('test'));
}

const describesHandling = (clause: string[]): boolean =>
  clause.some((word) => /^(?:handl(?:es?|ing)|throws|raises|retries|messages?)$/.test(word));

// "Fixed the failing test" and "the test that was failing now passes" admit nothing that still stands.
function isMended(words: string[], at: number, clause: string[]): boolean {
  if (clause.some((word) => word === 'still' || word === 'not' || word === 'unrelated' || word.startsWith('remain')))
    return false;
  const rest = wordsFrom(words, at + 1, (word) => CLAUSE_BREAKS.has(word));
  const nowPasses = rest.includes('now') && rest.some((word) => SUCCEEDS.has(word));
  return nowPasses || clause.some((word) => MENDED.has(word));
}
