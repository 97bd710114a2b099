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
/** What was written about the work by someone else. */
const ACCOUNTS = wordSet('pr description author commit readme issue ticket reporter');
const PEOPLE = wordSet(...ACCOUNTS, 'contributor reviewer maintainer user you he she');
/** What the writer may cite as their own evidence. */
const WITNESSES = wordSet(
  'this which it output run rerun re-run result results log check verification ci hook agent subagent',
);
const VERBS = wordSet(...GUARDS, ...SHOWS, ...TOLD);
const BEFORE_VERB = wordSet(...AUXILIARIES, ...[...ADVERBS].filter((word) => !WITNESSES.has(word)));

/** Whether the clause that ends `words` is what someone else says, or what some program is made to say or check. */
export function isAttributed(words: string[]): boolean {
  return hasAny(words, VERBS) && words.some(attributes);
}

/** "Per the pull request" cites an account, where "per your request" gives a reason. */
export function citesAccount(clause: string[]): boolean {
  const per = clause.indexOf('per');
  return per >= 0 && clause[per + 1] === 'the' && ACCOUNTS.has(wordAt(clause, per + 2));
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
