// Steps through the words of a sentence. All of the grammar runs through these few loops, so they make no closures.

/** Usually a set. */
export interface WordClass {
  has(word: string): boolean;
}

/** No phrase is read further than this from its verb, which keeps reading linear on a sentence that never ends. */
const REACH = 40;

/** Empty beyond either end. */
export const wordAt = (words: string[], at: number): string =>
  at >= 0 && at < words.length ? (words[at] as string) : '';

export function indexOfAny(words: string[], wanted: WordClass): number {
  for (let at = 0; at < words.length; at++) if (wanted.has(words[at] as string)) return at;
  return -1;
}

export function hasAny(words: string[], wanted: WordClass): boolean {
  for (let at = 0; at < words.length; at++) if (wanted.has(words[at] as string)) return true;
  return false;
}

/** Up to `REACH` words before `end`, back to the nearest of `stops`. */
export function wordsBefore(words: string[], end: number, stops: WordClass): string[] {
  let start = end;
  while (start > 0 && end - start < REACH && !stops.has(words[start - 1] as string)) start--;
  return words.slice(start, end);
}

/** Up to `REACH` words from `start`, as far as the first of `stops`. */
export function wordsFrom(words: string[], start: number, stops: WordClass): string[] {
  let end = start;
  while (end < words.length && end - start < REACH && !stops.has(words[end] as string)) end++;
  return words.slice(start, end);
}

/** Steps back over the words of a class, and over anything in brackets. */
export function skipBack(words: string[], end: number, skipped: WordClass): number {
  let at = end;
  while (at > 0) {
    const word = words[at - 1] as string;
    if (word === ')') at = Math.max(0, words.lastIndexOf('(', at - 1));
    else if (skipped.has(word)) at--;
    else break;
  }
  return at;
}
