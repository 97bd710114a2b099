import type { Secret } from './secret.ts';

export interface KeyBlock extends Secret {
  /** Whether key material follows the opening line. Code that reads keys has the line and nothing after it. */
  hasMaterial: boolean;
}

const MARKER = /-{4,5} ?(BEGIN|END) (?:[A-Z0-9]{1,12} ){0,3}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
/** The end of "PRIVATE KEY": a search stops at each first letter, and a V is rarer than a P. */
const CUE = 'VATE KEY';
/** More than the longest key in use, so that a stray marker cannot claim a whole file. */
const LONGEST_BLOCK = 16_384;
/** Room for the headers of an encrypted key, and for the quotes and line numbers around its lines. */
const OPENING = 320;
const MATERIAL = /[A-Za-z0-9+/]{60}/;
/** A hash, a path in lower case, and a placeholder. */
const NOT_MATERIAL = [/^[0-9a-f]+$/i, /^[^A-Z]+$/, /example/i];
const category = 'private-key';

export const mayHoldKeyBlock = (text: string): boolean => text.includes(CUE);

/** Private keys in PEM armour. One that is cut off, at either end, reaches as far as a key could. */
export function findKeyBlocks(text: string): KeyBlock[] {
  if (!mayHoldKeyBlock(text)) return [];
  const markers = Array.from(text.matchAll(MARKER), (match) => ({
    opens: match[1] === 'BEGIN',
    start: match.index,
    end: match.index + match[0].length,
  }));
  return markers.flatMap(({ opens, start, end }, index): KeyBlock[] => {
    if (opens) {
      const next = markers[index + 1];
      const limit = (next?.opens ? next.start : next?.end) ?? text.length;
      const hasMaterial = isMaterial(text.slice(end, Math.min(limit, end + OPENING)));
      return [{ category, start, end: Math.min(limit, start + LONGEST_BLOCK), hasMaterial }];
    }
    const previous = markers[index - 1];
    if (previous?.opens) return [];
    return [{ category, start: Math.max(previous?.end ?? 0, start - LONGEST_BLOCK), end, hasMaterial: false }];
  });
}

function isMaterial(opening: string): boolean {
  const line = MATERIAL.exec(opening)?.[0];
  return line !== undefined && new Set(line).size > 12 && !NOT_MATERIAL.some((pattern) => pattern.test(line));
}
