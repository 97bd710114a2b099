import { isImport } from './digest.ts';
import { tokensOf } from './tokens.ts';

/**
 * A fingerprint is the number of tokens in a line and 24 bits of their hash. It finds them wherever they stand in a row,
 * however the lines are broken. Records hold fingerprints, so a change here or in tokens.ts needs a new record version.
 */
export type Fingerprint = number;

/** A longer line has several fingerprints, which bounds the work of looking for them. */
export const MOST_TOKENS = 24;
const HASH_BITS = 24;
const SEED = 0x811c9dc5;
const PRIME = 0x01000193;
const GOLDEN = 0x9e3779b1;
const RADIX = 36;
const WIDTH = 6;

export function hashOf(token: string): number {
  let hash = SEED;
  for (let at = 0; at < token.length; at++) hash = Math.imul(hash ^ token.charCodeAt(at), PRIME);
  return hash;
}

/** The hash of a row of tokens with one more at its end. An empty row's is 0. */
export const extended = (row: number, token: number): number => Math.imul((row ^ (row >>> 15)) + token, GOLDEN);

export const fingerprintOf = (row: number, length: number): Fingerprint =>
  (length << HASH_BITS) | (row >>> (32 - HASH_BITS));

/** The distinct fingerprints of some lines of a file, as text. */
export function fingerprintsOf(lines: Iterable<string>, path: string): string {
  const all = new Set<Fingerprint>();
  for (const line of lines) {
    const hashes = tokensOf(line, path).map(hashOf);
    // Formatters sort the names that an import lists, so each stands alone.
    const size = line.includes(',') && isImport(line) ? 1 : MOST_TOKENS;
    for (let start = 0; start < hashes.length; start += size) {
      const row = hashes.slice(start, start + size);
      all.add(fingerprintOf(row.reduce(extended, 0), row.length));
    }
  }
  return Array.from(all, (each) => each.toString(RADIX).padStart(WIDTH, '0')).join('');
}

export function readFingerprints(text: string): Fingerprint[] {
  const count = Math.floor(text.length / WIDTH);
  return Array.from({ length: count }, (_, at) => Number.parseInt(text.slice(at * WIDTH, (at + 1) * WIDTH), RADIX));
}
