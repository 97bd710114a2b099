import { groupBy } from '../../input/group.ts';
import { wordAt } from './scan.ts';
import { wordsOf } from './split-words.ts';

/** Phrases of the config, each as its words, by the last of them, which is rarer than the first. */
export type PhraseList = Map<string, string[][]>;

export function phraseListOf(phrases: string[]): PhraseList {
  return groupBy(phrases.map(wordsOf), (words) => words.at(-1) ?? '');
}

/** Where a listed phrase starts whose last word is at `last`, or -1. */
export function startOfPhrase(words: string[], last: number, list: PhraseList): number {
  const endsHere = (phrase: string[]) =>
    phrase.every((word, at) => word === wordAt(words, last + 1 - phrase.length + at));
  const phrase = list.get(wordAt(words, last))?.find(endsHere);
  return phrase ? last + 1 - phrase.length : -1;
}
