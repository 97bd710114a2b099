import { wordSet } from '../language/word-set.ts';
import { ADVERBS, countIn, isShare, LIGHT_HEADS, narrowedBy, PARTITIVES, readNounPhrase } from './noun-phrase.ts';
import { type Assertion, assertionOf } from './statement.ts';
import {
  AUXILIARIES,
  CLAUSE_BREAKS,
  COORDINATORS,
  isMark,
  isNumber,
  kindOf,
  LINK,
  PREPOSITIONS,
  skipBack,
  TICK,
  wordsBefore,
} from './words.ts';

/** What a predicate is said of, and the position of its first word. */
export interface Subject {
  assertions: Assertion[];
  start: number;
}

const PRONOUNS = wordSet('it they them which both all everything each');
const REPORTING = wordSet('reports reported shows gives with');
const AFTER_RUNNING = wordSet('to confirm verify check again locally');
const DETERMINERS = wordSet('the all every each both my our your its their this that these those a an');
const PARTICIPLE_ADJECTIVES = wordSet('focused targeted related affected automated remaining existing failing');
const NOT_IN_NOUN_PHRASE = wordSet(
  "i we you it they 'll 'm to if when once until unless whether that so then and with after before since as",
  'verifying confirming ensuring',
  'ensure verify confirm check see get keep make makes made got ran run re-ran reran re-run running executed by verified confirmed shows showed means says said',
);

/** The noun phrases before the predicate at `end`; through a label or a pronoun, the ones that these stand for. */
export function subjectBefore(words: string[], end: number): Subject | null {
  const clause = wordsBefore(words, end, (word) => CLAUSE_BREAKS.has(word) && word !== ';');
  const offset = end - clause.length;
  const verbs = skipBack(clause, clause.length, isVerbal);
  const subject = listBefore(clause, verbs, words[end] === 'passes' || clause.slice(verbs).includes('is'));
  const isPronoun = clause[verbs - 1] === 'everything' && subject?.start === verbs - 1;
  const found = (isPronoun ? null : subject) ?? throughReference(clause, verbs, words[end] ?? '') ?? subject;
  return found && { assertions: found.assertions, start: found.start + offset };
}

const isVerbal = (word: string): boolean =>
  AUXILIARIES.has(word) || ADVERBS.has(word) || word === 'all' || word === TICK;

function listBefore(words: string[], end: number, isSingular: boolean): Subject | null {
  const last = phraseBefore(words, end);
  if (!last) return null;
  const list = last;
  while (!isSingular && COORDINATORS.has(words[list.start - 1] ?? '')) {
    const previous = skipBack(words, list.start, (word) => COORDINATORS.has(word));
    const item = phraseBefore(words, previous);
    if (!item || !standsAlone(words, item.start)) break;
    list.assertions.unshift(...item.assertions);
    list.start = item.start;
  }
  return list;
}

// In "fixed the lint and tests pass" the first phrase is an object, and no part of the subject.
function standsAlone(words: string[], start: number): boolean {
  const first = words[start] ?? '';
  const before = words[start - 1] ?? LINK;
  const isVerb = /..(?:ed|ing)$|^wrote$/.test(first) && !PARTICIPLE_ADJECTIVES.has(first) && !kindOf(first);
  return !isVerb && (isMark(before) || ['that', 'confirmed', 'verified', 'ran', 'ensure'].includes(before));
}

/** One noun phrase that names a check, with any "in the cart module" that follows its head. */
function phraseBefore(words: string[], end: number): Subject | null {
  const run = wordsBefore(
    words,
    end,
    (word) => isMark(word) || NOT_IN_NOUN_PHRASE.has(word) || (AUXILIARIES.has(word) && word !== "'s"),
  );
  const place = run.findIndex((word, index) => PREPOSITIONS.has(word) && isHead(run[index - 1] ?? ''));
  const core = place < 0 ? run : run.slice(0, place);
  const opening = openingOf(core);
  const assertion = readNounPhrase(core.slice(opening));
  if (!assertion) return null;
  const narrowed = place < 0 ? assertion : narrowedBy(assertion, run.slice(place + 1));
  return { assertions: [narrowed], start: end - run.length + opening };
}

const isHead = (word: string): boolean => kindOf(word) !== null || LIGHT_HEADS.has(word);

function openingOf(core: string[]): number {
  let at = Math.max(
    0,
    core.findLastIndex((word) => DETERMINERS.has(word)),
  );
  const opens = (word: string) => DETERMINERS.has(word) || PARTITIVES.has(word) || isNumber(word) || word === 'of';
  while (at > 0 && opens(core[at - 1] ?? '')) at--;
  return at;
}

/** The subject is left out, or is a pronoun or a number: "Tests: 42 passed", "I ran the tests and they pass". */
function throughReference(words: string[], verbs: number, predicate: string): Subject | null {
  const start = skipBack(words, verbs, (word) => PRONOUNS.has(word) || isNumber(word) || word === 'of');
  const standIn = words.slice(start);
  const before = words[start - 1];
  const isAttached = before !== undefined && !isMark(before) && !REPORTING.has(before);
  if (isAttached || standIn.some((word) => isShare(word) || word === '0')) return null;
  const count = countIn(standIn);
  const isAll = standIn.includes('all') || standIn.includes('everything');
  const referent = referentBefore(words, start, standIn.length > 0);
  if (referent) {
    const widen = (each: Assertion) => (isAll && each.extent === 'plain' ? 'all' : each.extent);
    const assertions = referent.assertions.map((each) => ({
      ...each,
      count: count ?? each.count,
      extent: widen(each),
    }));
    return { assertions, start: referent.start };
  }
  const isVerdict = !REPORTING.has(before ?? '') && (isAll || count !== null) && /^(?:pass|green)/.test(predicate);
  const isLabelled = before === LINK && start > 1;
  return isVerdict ? { assertions: [assertionOf({ extent: isLabelled ? 'part' : 'all', count })], start } : null;
}

function referentBefore(words: string[], start: number, hasStandIn: boolean): Subject | null {
  const end = skipBack(
    words,
    start,
    (word) => isMark(word) || isNumber(word) || REPORTING.has(word) || AFTER_RUNNING.has(word),
  );
  const marks = words.slice(end, start);
  const found = listBefore(words, end, false);
  if (!found) return null;
  const verb = words[found.start - 1] ?? '';
  if (/^(?:re-?)?(?:ran|run|running)$|^executed$/.test(verb)) return found;
  const isLabel = marks.includes(LINK) || marks.includes('(');
  return (isLabel && standsAlone(words, found.start)) || (hasStandIn && marks.length > 0) ? found : null;
}
