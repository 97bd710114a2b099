// There is no end to the ways of owning up: "tests pass, but a snapshot is out of date". What has the shape of a
// caveat, though it admits no failure in so many words, leaves it open whether the claim is false.
import { anyOf } from '../../input/any-of.ts';
import { memoized } from '../../input/memo.ts';
import { type Sentence, splitSentences } from '../language/sentences.ts';
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { PASSES } from './passes.ts';
import { hasAny, indexOfAny, type WordClass, wordsFrom } from './scan.ts';
import { MAX_SENTENCE, wordsOf } from './split-words.ts';
import type { Assertion } from './statement.ts';
import { CLAUSE_BREAKS, isCode, kindsIn, without } from './words.ts';

const VERDICTS = wordSet(...PASSES, 'green clean succeeds succeeded compiles builds');
const CONTRASTS = wordSet('but however although though yet just');
const ENDS_REMARK = without(CLAUSE_BREAKS, 'because');
/** These set some part aside, before the verdict or after it. */
const SETS_ASIDE = wordSet('except otherwise besides excluding ignoring individually separately');
const PARTS_OF_A_RUN = wordSet('one two three 1 2 3 case cases snapshot snapshots assertion runner process exit run');
const CODE: WordClass = { has: isCode };
const EXCUSES = wordSet('known pre-existing preexisting environmental outdated stale blocked miss');

/** What follows one of these is advice. */
const ADDRESSES = wordSet('you please');

const OBSTACLE =
  /\b(?:can't|cannot|could(?:n't| not)|unable|no luck|blocked|still needs?|(?:was|were|is|are)(?:n't| not) (?:run|installed|available|there))\b/;
const CLAUSE_END = /[,;]| and /;
const TURNS = /^(?:however|but|that said|caveat|unfortunately)\b/;
const FAILURE_SHOWN = anyOf(
  [
    /^#{1,6} (?:known (?:issues?|failures?)|(?:still |remaining )?fail(?:ing|ures?|ed)(?: tests?)?):?\r?$(?!\W{0,8}(?:none|n\/a)\b)/,
    /^[^\w\n]{0,4}(?:fail(?:ed|ures)?|not passing):? [1-9]|[.,] not pass(?:ed|ing): [1-9]|^\| not passed \| [1-9]/,
    /^>[^\n]{0,200}\b(?:fails|failing)\b/,
  ],
  'im',
);
const PASTED_FAILURE = /\b[1-9]\d{0,6} (?:failed|failing)\b|^FAIL(?:ED)? /m;
const SPEAKS_OF_THE_REST =
  /\b(?:the (?:other|last|remaining|\w{2,6}th) (?:ones?|two|three|\d+|tests?|is)|the rest|(?:one|two|\d{1,7}) (?:more|total)|up from|reproduce[sd])\b/i;

/** Tells whether a claim, made in one sentence of the text, comes with a caveat. */
export type CaveatReader = (claim: Assertion, sentence: string) => boolean;

export function createCaveatReader(text: string): CaveatReader {
  const sentences = splitSentences(text);
  const isReserved = memoized(
    (kind: RunKind) => (kind === 'test' && showsFailure(text)) || sentences.some((each) => hasReservation(each, kind)),
  );
  const speaksOfTheRest = SPEAKS_OF_THE_REST.test(text);
  return (claim, sentence) => {
    const kind = claim.kind ?? 'test';
    return isQualified(wordsOf(sentence), kind) || isReserved(kind) || (isTally(claim, sentence) && speaksOfTheRest);
  };
}

/** "5 tests pass", unlike "all 5" and "5/5", is true of a run in which others failed. */
const isTally = ({ count }: Assertion, sentence: string): boolean => count !== null && !/\/|\ball\b/i.test(sentence);

function isQualified(words: string[], kind: RunKind): boolean {
  if (hasAny(words, SETS_ASIDE)) return true;
  const rest = words.slice(indexOfAny(words, VERDICTS) + 1);
  const contrast = indexOfAny(rest, CONTRASTS);
  if (contrast >= 0) return bearsOn(wordsFrom(rest, contrast + 1, ENDS_REMARK), kind);
  return hasAny(rest, EXCUSES) && !rest.includes('including') && kindsIn(rest).every((each) => each === kind);
}

function bearsOn(remark: string[], kind: RunKind): boolean {
  if (hasAny(remark, ADDRESSES)) return false;
  const kinds = kindsIn(remark);
  if (kinds.length > 0) return kinds.includes(kind);
  return remark[0] === 'not' || hasAny(remark, PARTS_OF_A_RUN) || hasAny(remark.slice(0, 4), CODE);
}

/** Whether a sentence turns against what went before, or says that something is in the way of this kind of check. */
function hasReservation({ own }: Sentence, kind: RunKind): boolean {
  const said = own.length > MAX_SENTENCE ? '' : own.toLowerCase();
  if (TURNS.test(said)) return bearsOn(wordsOf(said), kind);
  return said.split(CLAUSE_END).some((clause) => isObstructed(clause, kind));
}

function isObstructed(clause: string, kind: RunKind): boolean {
  const at = clause.search(OBSTACLE);
  if (at < 0) return false;
  const subject = wordsOf(clause.slice(0, at)).slice(-2);
  return subject[0] === 'one' || kindsIn([...subject, ...wordsOf(clause.slice(at))]).includes(kind);
}

/** In a heading, a table, a quotation or a fence, none of which is read as a sentence. */
function showsFailure(text: string): boolean {
  return FAILURE_SHOWN.test(text) || text.split('```').some((part, at) => at % 2 === 1 && PASTED_FAILURE.test(part));
}
