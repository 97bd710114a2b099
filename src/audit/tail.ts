import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { entriesIn, type StoredEntry } from './lines.ts';

/** About 80 entries. A writer never reads more, so the length of the log costs it nothing. */
const TAIL_BYTES = 32 * 1024;
/** About 650 entries, since a dialog may be answered only at the end of a long turn. */
const RECENT_BYTES = 256 * 1024;

/** A repository could bring a link or a pipe in the log's place. */
export const PLAIN_FILE = constants.O_NOFOLLOW | constants.O_NONBLOCK;

export function textAt(descriptor: number, start: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  return new TextDecoder().decode(bytes.subarray(0, readSync(descriptor, bytes, 0, length, start)));
}

export function tailOf(descriptor: number, length = TAIL_BYTES): string {
  const { size } = fstatSync(descriptor);
  return textAt(descriptor, Math.max(0, size - length), Math.min(size, length));
}

/** The newest entries of the log, oldest first. */
export function recentEntries(path: string): StoredEntry[] {
  const descriptor = openSync(path, constants.O_RDONLY | PLAIN_FILE);
  try {
    return [...entriesIn(tailOf(descriptor, RECENT_BYTES))];
  } finally {
    closeSync(descriptor);
  }
}
