// What the words before a claim, in its own clause, make of it.
import { wordSet } from '../language/word-set.ts';
import { ADVERBS } from './noun-phrase.ts';
import { hasAny, type WordClass, wordAt, wordsBefore } from './scan.ts';
import { isCode, MARKS, PHRASE_ENDS, PREPOSITIONS, without } from './words.ts';

const OPENS_CLAUSE = wordSet(...PHRASE_ENDS, ...MARKS);
/** These open a phrase that only sets the scene: "after the fix all tests pass". */
const SETS_THE_SCENE = wordSet(...PREPOSITIONS, ...without(ADVERBS, 'each'), 'after since as then locally');
const VOUCHES = wordSet(
  'confirmed confirms verified checked ensured ran run running reran re-ran executed got have see seeing shows showed',
  'note news done double-checked assured',
);

/** Unlike "stayed", these may foretell. */
const STAYS = wordSet('stay stays remain remains');

const PART_NOUNS = wordSet('file files module modules component components backend frontend');
const FILE_NAME = /^`[\w./-]+\.[a-z]{1,5}`$/;
const PARTS: WordClass = { has: (word) => PART_NOUNS.has(word) || (isCode(word) && FILE_NAME.test(word)) };

const EXPLAINS = /^green ?[:=|]|(?:pass(?:es)?|succeeds|green) (?:→|[-=]>)/;

/** "Green: all tests pass" may explain a badge, and "tests pass → deploy" a pipeline. In lower case. */
export const mayExplain = (said: string): boolean => EXPLAINS.test(said);

/** The part of the project of which a check is said to pass, as in "the files that I touched have no type errors". */
export function partNamedBefore(words: string[], start: number): string[] {
  const governing = wordsBefore(words, start, OPENS_CLAUSE);
  const isWhole = governing.includes('all') || SETS_THE_SCENE.has(wordAt(governing, 0));
  return isWhole ? [] : governing.filter((word) => PARTS.has(word));
}

/**
 * Whether the words from `start` to the predicate at `verb` serve another statement, and may rest on reasoning: "this
 * keeps the tests green". No list could hold every verb that does so, and it is the harmless ones that are listed.
 */
export function isEmbedded(words: string[], start: number, verb: number): boolean {
  if (wordAt(words, verb + 1) === 'because' || STAYS.has(wordAt(words, verb - 1))) return true;
  if (start === 0 || start >= verb) return false;
  const governing = wordsBefore(words, start, OPENS_CLAUSE);
  if (governing.length === 0) return wordAt(words, start - 2) === 'even' || words[0] === 'because';
  return !SETS_THE_SCENE.has(wordAt(governing, 0)) && !hasAny(governing, VOUCHES);
}
