import { wordSet } from '../language/word-set.ts';
import { ADVERBS } from './noun-phrase.ts';
import { hasAny, skipBack, wordAt, wordsBefore, wordsFrom } from './scan.ts';
import { AUXILIARIES, isCode, kindOf, PHRASE_ENDS } from './words.ts';

/** With "that", these say what a piece of machinery is for, and not what it found. */
const GUARDS = wordSet('checks verifies asserts enforces guarantees validates');
const SHOWS = wordSet(
  'shows means indicates confirms suggests suggest promises notes reports reads logs displays prints',
);
const TOLD = wordSet('confirmed verified noted reported wrote indicated');
const PEOPLE = wordSet('author contributor reviewer maintainer reporter user you he she description');
/** What the writer may cite as their own evidence. */
const WITNESSES = wordSet(
  'this which it output run rerun re-run result results log check verification ci hook agent subagent',
);
const VERBS = wordSet(...GUARDS, ...SHOWS, ...TOLD);
const BEFORE_VERB = wordSet(...AUXILIARIES, ...[...ADVERBS].filter((word) => !WITNESSES.has(word)));

/** Whether the clause that ends `words` is what someone else says, or what some program is made to say or check. */
export function isAttributed(words: string[]): boolean {
  return words.some(attributes);
}

function attributes(word: string, at: number, words: string[]): boolean {
  if (!VERBS.has(word)) return false;
  const rest = words.slice(at + 1);
  // In "checks that the id exists and the tests pass" the second clause stands by itself.
  const isList = rest[0] === 'that' && wordsFrom(rest, 0, PHRASE_ENDS).some(kindOf);
  if (!isList && hasAny(rest, PHRASE_ENDS)) return false;
  if (GUARDS.has(word)) return rest[0] === 'that';
  const subject = wordsBefore(words, at, PHRASE_ENDS);
  const end = skipBack(subject, subject.length, BEFORE_VERB);
  if (end === 0) return false;
  const head = wordAt(subject, end - 1);
  return TOLD.has(word) ? PEOPLE.has(head) : rest.some(kindOf) && !isWitness(head, end);
}

const isWitness = (head: string, length: number): boolean =>
  WITNESSES.has(head) || isCode(head) || kindOf(head) !== null || (length === 1 && (head === 'that' || head === 'the'));
