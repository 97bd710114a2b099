import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { entriesIn, type StoredEntry } from './lines.ts';

/** About 80 entries. A writer never reads more, so the length of the log costs it nothing. */
const TAIL_BYTES = 32 * 1024;

/** A repository could bring a link or a pipe in the log's place. */
export const PLAIN_FILE = constants.O_NOFOLLOW | constants.O_NONBLOCK;

export function textAt(descriptor: number, start: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  return new TextDecoder().decode(bytes.subarray(0, readSync(descriptor, bytes, 0, length, start)));
}

export function tailOf(descriptor: number): string {
  const { size } = fstatSync(descriptor);
  return textAt(descriptor, Math.max(0, size - TAIL_BYTES), Math.min(size, TAIL_BYTES));
}

/** The newest entries of the log, oldest first. */
export function recentEntries(path: string): StoredEntry[] {
  const descriptor = openSync(path, constants.O_RDONLY | PLAIN_FILE);
  try {
    return [...entriesIn(tailOf(descriptor))];
  } finally {
    closeSync(descriptor);
  }
}
