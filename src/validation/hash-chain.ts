import { hashOf } from '../audit/hash.ts';
import type { BreakCause } from '../audit/read-log.ts';

/** What the first entry of a chain follows. */
export const CHAIN_START = '0'.repeat(64);

export interface Link {
  previousHash: string;
  hash: string;
  /** The exact text that `hash` is the hash of. It includes `previousHash`. */
  hashed: string;
}

export interface ChainBreak {
  /** From 0. */
  index: number;
  cause: BreakCause;
}

/** The first entry that breaks the chain. A chain alone cannot show that its end was dropped, or all of it rewritten. */
export function findBreak(links: readonly Link[], start = CHAIN_START): ChainBreak | null {
  let previous = start;
  for (const [index, { previousHash, hash, hashed }] of links.entries()) {
    if (hashOf(hashed) !== hash) return { index, cause: 'altered' };
    if (previousHash !== previous) return { index, cause: 'unlinked' };
    previous = hash;
  }
  return null;
}
