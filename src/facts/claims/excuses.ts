// "Tests pass (the orders test needs a database)" owns up to an exception without any word for failing.
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { hasAny, wordsBefore, wordsFrom } from './scan.ts';
import { kindsIn, NEGATIONS, PHRASE_ENDS } from './words.ts';

const NEEDS = wordSet('need needs require requires lack lacks');
export const SERVICES = wordSet(
  'database db postgres postgresql mysql mongodb redis docker container server service network internet access',
  'credentials key keys token secrets browser display gpu device emulator hardware env environment',
);
/** What these need says nothing about a check. */
const NOT_A_CHECK = wordSet(
  'i we you it this app application feature change fix code endpoint deploy deploying deployment release production',
);
const ADVERBS = wordSet('now still also just only will');
const ENDS_ASIDE = wordSet(...PHRASE_ENDS, '( )');

/** The kinds that a sentence says pass, if it goes on to say that some part lacks what it needs in order to run. */
export function excuseIn(words: string[]): RunKind[] | null {
  const verdict = words.findIndex((word) => word.startsWith('pass') || word === 'green');
  if (verdict < 0) return null;
  const isExcused = words.some((word, at) => at > verdict && NEEDS.has(word) && isUnmetNeed(words, at));
  return isExcused ? kindsIn(words.slice(0, verdict)) : null;
}

function isUnmetNeed(words: string[], at: number): boolean {
  const subject = wordsBefore(words, at, ENDS_ASIDE).filter((word) => !ADVERBS.has(word));
  const object = wordsFrom(words, at + 1, ENDS_ASIDE);
  if (subject.length === 0 || NOT_A_CHECK.has(subject.at(-1) ?? '')) return false;
  return hasAny(object, SERVICES) && !hasAny(subject, NEGATIONS) && !hasAny(object, NEGATIONS);
}
