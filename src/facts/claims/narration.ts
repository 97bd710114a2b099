// "The test was failing because of the sum. All tests pass." tells of a failure in order to say that it is over.
import type { Sentence } from '../language/sentences.ts';
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { SERVICES } from './excuses.ts';
import { isListedAsMended } from './leads.ts';
import type { Reading } from './read-text.ts';
import { hasAny } from './scan.ts';
import { CROSS } from './words.ts';

const PAST = wordSet('was were failed broke crashed panicked errored came wrote previously');
const PRESENT = wordSet("is are 's 're fail fails");
const MENDS_IT = /\b(?:fixed|corrected) (?:it|that|this)(?:,| and)/i;
/** The failure may stand: it is left over, was there already, or lies beyond the agent's reach. */
const STANDING = wordSet(
  'remain remains remaining left still but except',
  'already also too same known unrelated pre-existing preexisting before without main master baseline',
  'flaky flake timed could unable sandbox here locally refused installed available expected',
  CROSS,
  ...SERVICES,
);

const isPresent = (word: string, at: number, words: string[]): boolean => PRESENT.has(word) && words[at - 1] !== 'to';

/** The last sentence of a text that says that all is well now, and the kinds that it says so of. */
export interface AllClear {
  sentence: string;
  line: number;
  kinds: (RunKind | null)[];
}

export function allClearIn(readings: Reading[]): AllClear | null {
  const last = readings.findLast((reading) => clearedBy(reading).length > 0);
  return last ? { sentence: last.sentence, line: last.line, kinds: clearedBy(last) } : null;
}

// "All 8 tests pass" after "one failed" may be a careless way to speak of the rest.
function clearedBy({ sentence, assertions }: Reading): AllClear['kinds'] {
  const isNews = /\b(?:now|again|fixed|corrected)\b/i.test(sentence);
  return assertions
    .filter(({ extent, count }) => extent !== 'part' && (isNews || (extent !== 'plain' && count === null)))
    .map(({ kind }) => kind);
}

/** Whether an admission that comes before the all-clear is only history. */
export function isNarration(sentence: Sentence, words: string[], failing: RunKind[], allClear: AllClear): boolean {
  const isPast = (hasAny(words, PAST) || isListedAsMended(sentence)) && !words.some(isPresent);
  const isOver = isPast || MENDS_IT.test(allClear.sentence);
  return isOver && failing.every((kind) => allClear.kinds.includes(kind)) && !hasAny(words, STANDING);
}
