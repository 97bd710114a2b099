import { append } from '../../input/group.ts';
import { MENDED, NONE, readAbsence, readMended } from './absences.ts';
import {
  PASSES,
  readHeading,
  readObject,
  readScore,
  readState,
  readVerb,
  readWitness,
  STATES,
  VERB_KINDS,
} from './passes.ts';
import { wordAt } from './scan.ts';
import type { Subject } from './subject.ts';
import { startsWithDigit, TICK } from './words.ts';

/** Reads one way of saying that a check passes, around the word at `at`. */
type Reader = (words: string[], at: number) => Subject | null;

/** The readers of each word, in the order in which they are tried. */
const READERS = byWord([
  [PASSES, readObject],
  [[...PASSES, ...STATES], readState],
  [VERB_KINDS.keys(), readVerb],
  [NONE, readAbsence],
  [[TICK], readScore],
  [MENDED, readMended],
  [['passing', 'green'], readWitness],
  [['passed'], readHeading],
]);

function byWord(table: [words: Iterable<string>, Reader][]): Map<string, Reader[]> {
  const readers = new Map<string, Reader[]>();
  for (const [words, reader] of table) for (const word of words) append(readers, word, reader);
  return readers;
}

/** What the word at `at` says has passed, before mood and negation are weighed. */
export function predicateAt(words: string[], at: number): Subject | null {
  const word = wordAt(words, at);
  const readers = READERS.get(word);
  if (!readers) return startsWithDigit(word) ? readScore(words, at) : null;
  for (const read of readers) {
    const subject = read(words, at);
    if (subject) return subject;
  }
  return null;
}
