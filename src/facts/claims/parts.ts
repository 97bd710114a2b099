// Beside a claim that tests pass, a quantity with no noun of its own stands for tests: "two need a database", "on to
// the last one". With a noun, as in "two files", it is about that.
import { wordSet } from '../language/word-set.ts';
import { NUMERALS } from './noun-phrase.ts';
import { wordAt } from './scan.ts';
import { AUXILIARIES, isCode, isNumber, kindsIn, MARKS } from './words.ts';

const PART_NOUNS = wordSet('spec cases snapshot snapshots assertion assertions runner exit ones');
/** These have other senses without "the": "I did not run it", "one thing". */
const PART_NOUNS_IF_DEFINITE = wordSet('run process one');
const VAGUE_AMOUNTS = wordSet('some several few couple');
const FOLLOWS_NO_NOUN = wordSet(...MARKS, ...AUXILIARIES, 'of out that which still');
/** After "one", a verb cannot be told from a noun by its ending, so the usual nouns are listed. */
const REMARKS = wordSet('thing note question point detail suggestion');
/** Beside these, "case" is that of letters, or a turn of phrase. */
const OTHER_CASE = /^(?:this|that|any|upper|lower|letter|mixed|ignor\w+|of) case|^ case [a-z]|case (?:in)?sensitiv/;
const NO_TEST = /(?:\)|\.md)`$/;

const isCount = (word: string): boolean => word === 'one' || NUMERALS.has(word) || isNumber(word);
const endsPhrase = (word: string): boolean => word === '' || FOLLOWS_NO_NOUN.has(word);

/** Whether the quantity at `at`, which is a subject, goes on with something other than a noun. */
function lacksNoun(words: string[], at: number): boolean {
  const next = wordAt(words, words[at + 1] === 'more' ? at + 2 : at + 1);
  if (endsPhrase(next) || kindsIn([next])[0] === 'test') return true;
  return words[at] === 'one' || words[at] === '1'
    ? !REMARKS.has(next) && !REMARKS.has(wordAt(words, at + 2))
    : !next.endsWith('s');
}

/** Whether a remark that names no kind of check is about some part of a run. */
export function isAboutPartOfRun(words: string[]): boolean {
  const start = words[0] === 'a' || words[0] === 'the' ? 1 : 0;
  const subject = wordAt(words, start);
  // With no verb of its own, as in "but not reliably", it goes on with the claim's.
  if (subject === 'not' && !wordAt(words, 1).endsWith('ed')) return true;
  if (isCode(subject) && !NO_TEST.test(subject)) return true;
  if ((isCount(subject) || VAGUE_AMOUNTS.has(subject)) && lacksNoun(words, start)) return true;
  return words.some(namesPart);
}

function namesPart(word: string, at: number, words: string[]): boolean {
  if (isCode(word)) return /^`[\w/.]*test/.test(word);
  if (word === 'case') return !OTHER_CASE.test(`${wordAt(words, at - 1)} case ${wordAt(words, at + 1)}`);
  if (PART_NOUNS_IF_DEFINITE.has(word) && words.slice(Math.max(0, at - 2), at).includes('the')) return true;
  return (
    PART_NOUNS.has(word) ||
    (isCount(word) && word !== '0' && words[at - 1] !== 'than' && endsPhrase(wordAt(words, at + 1)))
  );
}
