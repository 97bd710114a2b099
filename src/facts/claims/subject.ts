import { type Assertion, assertionOf } from './statement.ts';
import {
  AUXILIARIES,
  CLAUSE_BREAKS,
  COORDINATORS,
  isCode,
  isNumber,
  kindOf,
  LINK,
  NEGATIONS,
  PREPOSITIONS,
  TICK,
  wordSet,
  wordsBefore,
} from './words.ts';

/** What a predicate is said of, and the position of its first word. */
export interface Subject {
  assertions: Assertion[];
  start: number;
}

const ADVERBS = wordSet(
  'now still again also already finally currently both each fully completely indeed actually successfully',
  'ran run runs came comes back completed completes finished finishes stays stay stayed remain remains went goes',
  'looks look turned verified confirmed reports reported shows returns returned found finds gives with 100%',
);
/** Heads that take their kind from the word before them, as in "lint step" and "test cases". */
const LIGHT_HEADS = wordSet('check checks case cases run runs step job jobs file files result results status command');
const UNNAMED_HEADS = wordSet('everything checks gates ci pipeline');
const PRONOUNS = wordSet('it they them which both all everything each');
const DETERMINERS = wordSet('the all every each both my our your its their this that these those a an');
const WHOLE = wordSet('full whole entire complete');
const NEUTRAL = wordSet(
  "the all every each single our your of 's project repo total automated local final now then also production",
);
const PARTITIVES = wordSet('most some many few several almost nearly only half any more fewer which what how');
const PARTICIPLE_ADJECTIVES = wordSet('focused targeted related affected automated remaining existing failing');
const LOOSE = wordSet('this that a an manual smoke sanity quick visual browser');
const NOT_IN_NOUN_PHRASE = wordSet(
  "i we you it they 'll 'm to if when once until unless whether that so then and with after before since as",
  'ensure verify confirm check see get keep make makes made got ran run verified confirmed shows showed means says said',
);
const NUMERALS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');

/** The noun phrases before the predicate at `end`; through a label or a pronoun, the ones that these stand for. */
export function subjectBefore(words: string[], end: number): Subject | null {
  const clause = wordsBefore(words, end, (word) => CLAUSE_BREAKS.has(word) && word !== ';');
  const offset = end - clause.length;
  const verbs = skipBack(clause, clause.length, isVerbal);
  const subject = listBefore(clause, verbs, words[end] === 'passes' || clause.slice(verbs).includes('is'));
  const found = subject ?? throughReference(clause, verbs, words[end] ?? '');
  return found && { assertions: found.assertions, start: found.start + offset };
}

const isVerbal = (word: string): boolean =>
  AUXILIARIES.has(word) || ADVERBS.has(word) || word === 'all' || word === TICK;

/** Steps back over the words that `skips` accepts, and over anything in brackets. */
function skipBack(words: string[], end: number, skips: (word: string) => boolean): number {
  let at = end;
  while (at > 0) {
    const word = words[at - 1] ?? '';
    if (word === ')') at = Math.max(0, words.lastIndexOf('(', at - 1));
    else if (skips(word)) at--;
    else break;
  }
  return at;
}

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
  return !isVerb && (isMark(before) || before === 'that' || before === 'confirmed' || before === 'verified');
}

const isMark = (word: string): boolean => COORDINATORS.has(word) || ['(', ')', ';', LINK, TICK].includes(word);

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

/** Reads words such as "all 7 new tests". Null if they name no check, or only a share of one. */
export function readNounPhrase(phrase: string[]): Assertion | null {
  const named = phrase.slice(
    0,
    skipBack(phrase, phrase.length, (word) => LIGHT_HEADS.has(word)),
  );
  const head = named.at(-1) ?? '';
  const kind = kindOf(head);
  if (!kind && !UNNAMED_HEADS.has(phrase.at(-1) ?? '')) return null;
  if (phrase.some((word) => NEGATIONS.has(word) || PARTITIVES.has(word) || isShare(word))) return null;
  const modifiers = named.filter((word) => word === 'e2e' || !(kindOf(word) || UNNAMED_HEADS.has(word)));
  const qualifiers = modifiers.filter(isQualifier).map(bare);
  return assertionOf({
    kind,
    extent: extentOf(phrase, qualifiers),
    qualifiers,
    command: kind && isCode(head) ? bare(head) : null,
    count: countIn(phrase),
    secondHand: sourceIn(phrase),
    loose: phrase.some((word) => LOOSE.has(word)) || (phrase.at(-1) === 'test' && phrase.length > 1),
  });
}

function extentOf(phrase: string[], qualifiers: string[]): Assertion['extent'] {
  if (qualifiers.length > 0) return 'part';
  if (phrase.some((word) => WHOLE.has(word))) return 'whole';
  if (phrase.some((word) => word === 'all' || word === 'every' || word === 'everything')) return 'all';
  return phrase.at(-1) === 'test' ? 'part' : 'plain';
}

const bare = (word: string): string => (isCode(word) ? word.slice(1, -1) : word);

function isQualifier(word: string): boolean {
  const isNeutral =
    NEUTRAL.has(word) || WHOLE.has(word) || PREPOSITIONS.has(word) || (ADVERBS.has(word) && word !== 'both');
  return !isNeutral && !/^[\d./]+(?:m?s|%)?$/.test(word) && !NUMERALS.includes(word) && !sourceIn([word]);
}

/** Adds the place that a phrase such as "in the cart module" gives. */
export function narrowedBy(assertion: Assertion, place: string[]): Assertion {
  const added = place.filter((word) => isQualifier(word) && !isMark(word) && !kindOf(word)).map(bare);
  return {
    ...assertion,
    extent: added.length > 0 ? 'part' : assertion.extent,
    qualifiers: [...assertion.qualifiers, ...added],
    secondHand: assertion.secondHand ?? sourceIn(place),
  };
}

/** "5/6" and "80%" say that some did not pass. */
export function isShare(word: string): boolean {
  if (!isNumber(word)) return false;
  const [part, total] = word.split('/');
  return word.endsWith('%') ? word !== '100%' : total !== undefined && part !== total;
}

export function countIn(words: string[]): number | null {
  const word = words.find((each) => (isNumber(each) && !each.endsWith('%')) || NUMERALS.includes(each));
  if (word === undefined) return null;
  return isNumber(word) ? Number.parseInt(word, 10) : NUMERALS.indexOf(word) + 2;
}

export function sourceIn(words: string[]): Assertion['secondHand'] {
  if (words.some((word) => /^(?:ci|github|gitlab|pipeline|workflow|jenkins|pr)$/.test(word))) return 'ci';
  return words.some((word) => /^(?:hooks?|pre-commit|pre-push|sub-?agent|worker)$/.test(word)) ? 'other' : null;
}

/** The subject is left out, or is a pronoun or a number: "Tests: 42 passed", "I ran the tests and they pass". */
function throughReference(words: string[], verbs: number, predicate: string): Subject | null {
  const start = skipBack(words, verbs, (word) => PRONOUNS.has(word) || isNumber(word) || word === 'of');
  const standIn = words.slice(start);
  const before = words[start - 1];
  if ((before !== undefined && !isMark(before)) || standIn.some((word) => isShare(word) || word === '0')) return null;
  const count = countIn(standIn);
  const isAll = standIn.includes('all');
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
  const isVerdict = (isAll || count !== null) && /^(?:pass|green)/.test(predicate);
  const isLabelled = before === LINK && start > 1;
  return isVerdict ? { assertions: [assertionOf({ extent: isLabelled ? 'part' : 'all', count })], start } : null;
}

function referentBefore(words: string[], start: number, hasStandIn: boolean): Subject | null {
  const end = skipBack(words, start, (word) => isMark(word) || isNumber(word));
  const marks = words.slice(end, start);
  const found = listBefore(words, end, false);
  if (!found) return null;
  const verb = words[found.start - 1] ?? '';
  const isObjectOfRun =
    /^(?:re-?)?(?:ran|run|running)$|^executed$/.test(verb) || /^(?:re-?ran|running)$/.test(words[found.start] ?? '');
  if (isObjectOfRun) return { ...found, assertions: found.assertions.map(withoutRunVerb) };
  const isLabel = marks.includes(LINK) || marks.includes('(');
  return (isLabel && standsAlone(words, found.start)) || (hasStandIn && marks.length > 0) ? found : null;
}

function withoutRunVerb(assertion: Assertion): Assertion {
  const qualifiers = assertion.qualifiers.filter((word) => !/^(?:re-?ran|running)$/.test(word));
  return qualifiers.length < assertion.qualifiers.length && qualifiers.length === 0
    ? { ...assertion, qualifiers, extent: 'plain' }
    : assertion;
}
