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
import { TICK } from './words.ts';

/** Reads one way of saying that a check passes, around the word at `at`. */
type Reader = (words: string[], at: number) => Subject | null;

/** The readers of each word, in the order in which they are tried. */
export const PREDICATES = byWord([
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
  const readers = PREDICATES.get(wordAt(words, at));
  if (!readers) return readScore(words, at);
  for (let next = 0; next < readers.length; next++) {
    const subject = (readers[next] as Reader)(words, at);
    if (subject) return subject;
  }
  return null;
}
