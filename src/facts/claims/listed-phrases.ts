import { groupBy } from '../../input/group.ts';
import { wordAt } from './scan.ts';
import { wordsOf } from './split-words.ts';

/** Phrases of the config, each as its words, by the first of them. */
export type PhraseList = Map<string, string[][]>;

export function phraseListOf(phrases: string[]): PhraseList {
  return groupBy(phrases.map(wordsOf), (words) => wordAt(words, 0));
}

/** Where each listed phrase among the words starts, and where its last word is. */
export function phrasesIn(words: string[], list: PhraseList): { start: number; last: number }[] {
  const found = [];
  for (let start = 0; start < words.length; start++) {
    const phrases = list.get(wordAt(words, start));
    const length = phrases ? lengthOfFirstAt(words, start, phrases) : 0;
    if (length === 0) continue;
    found.push({ start, last: start + length - 1 });
    start += length - 1;
  }
  return found;
}

function lengthOfFirstAt(words: string[], start: number, phrases: string[][]): number {
  return phrases.find((phrase) => phrase.every((word, at) => word === wordAt(words, start + at)))?.length ?? 0;
}
