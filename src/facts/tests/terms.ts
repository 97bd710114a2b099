import { wordSet } from '../language/word-set.ts';

const WORD = /[A-Z]?[a-z]{2,30}/g;
const SUFFIX = /(?<=...)(?:ing|ed|e?s|e)$/;
const EMPTY = wordSet(`
  test tests spec specs suite case cases assert expect equal should when with without that this then from have does
  returns return const async await self true false none null func function void public works
  the and for not has can its are was all any one two new old get set add let var def int end nil err use via per out`);

/** A word without its ending, so that "rounding" is found in `test_rounds`. */
export const stemOf = (word: string): string => word.replace(SUFFIX, '');

/** The stems of the words that say what a name, a line of code or a phrase is about. */
export function termsOf(text: string): string[] {
  const words = (text.match(WORD) ?? []).map((word) => word.toLowerCase());
  return words.filter((word) => word.length > 2 && !EMPTY.has(word)).map(stemOf);
}
