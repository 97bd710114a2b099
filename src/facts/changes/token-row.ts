import type { DiffLine } from '../../changes/diff.ts';
import { extended, type Fingerprint, fingerprintOf, hashOf, MOST_TOKENS } from '../edits/fingerprints.ts';
import { tokensOf } from '../edits/tokens.ts';

export interface Token {
  hash: number;
  line: DiffLine;
}

export function tokensIn(lines: DiffLine[], path: string): Token[] {
  return lines.flatMap((line) => tokensOf(line.text, path).map((token) => ({ hash: hashOf(token), line })));
}

/** Which of the fingerprints occur among the tokens, and the tokens that none of them takes in. */
export function search(tokens: Token[], sought: Set<Fingerprint>): { found: Set<Fingerprint>; unknown: Token[] } {
  const found = new Set<Fingerprint>();
  let knownUpTo = 0;
  const unknown = tokens.filter((_, start) => {
    let row = 0;
    for (let length = 1; length <= MOST_TOKENS && start + length <= tokens.length; length++) {
      row = extended(row, (tokens[start + length - 1] as Token).hash);
      const fingerprint = fingerprintOf(row, length);
      if (!sought.has(fingerprint)) continue;
      found.add(fingerprint);
      knownUpTo = Math.max(knownUpTo, start + length);
    }
    return start >= knownUpTo;
  });
  return { found, unknown };
}

/** The first of the tokens that the other side of a patch has too few of, so that it was not just moved or re-wrapped. */
export function firstUnmatched(tokens: Token[], others: Token[]): Token | undefined {
  const spare = new Map<number, number>();
  for (const { hash } of others) spare.set(hash, (spare.get(hash) ?? 0) + 1);
  return tokens.find(({ hash }) => {
    const count = spare.get(hash) ?? 0;
    spare.set(hash, count - 1);
    return count <= 0;
  });
}
