import { wordSet } from '../language/word-set.ts';
import { ADVERBS, countIn, holdsShare, LIGHT_HEADS, narrowedBy, PARTITIVES, readNounPhrase } from './noun-phrase.ts';
import { hasAny, skipBack, type WordClass, wordAt, wordsBefore } from './scan.ts';
import { type Assertion, assertionOf } from './statement.ts';
import {
  AUXILIARIES,
  BROWSER_RUNNERS,
  CLAUSE_BREAKS,
  COORDINATORS,
  isNumber,
  kindOf,
  LINK,
  MARKS,
  PREPOSITIONS,
  SUITE_NAMES,
  TICK,
  without,
} from './words.ts';

/** What a predicate is said of, and the position of its first word. */
export interface Subject {
  assertions: Assertion[];
  start: number;
}

const PRONOUNS = wordSet('it they them which both all everything each');
/** Of no kind that is judged, though they stand in a list with those that are. */
const OTHER_CHECKS = wordSet('format formatting formatter fmt prettier gofmt rustfmt black coverage audit');
const REPORTING = wordSet('reports reported shows gives confirms with');
const AFTER_RUNNING = wordSet('to confirm verify check it this again locally');
/** When it was run, as in "I ran the tests afterwards and they pass". */
const WHEN_RUN =
  /(?<= )(?:afterwards?|just now|twice|myself|(?:one|a) (?:more|last|final|second) time|after (?:the|this|my) (?:change|fix|edit)s?)$/;
/** A remark between a label and its figures: "tests look good: 18 passed". */
const APPROVAL = wordSet('look looks is are good great fine');
const DETERMINERS = wordSet('the all every each both my our your its their this that these those a an');
const PARTICIPLE_ADJECTIVES = wordSet('focused targeted related affected automated remaining existing failing');
const NOT_IN_NOUN_PHRASE = wordSet(
  "i we you it they 'll 'm to if when once until unless whether that so then and with after before since as",
  'verifying confirming ensuring confirms',
  'ensure verify confirm check see get keep make makes made got gotten ran run re-ran reran re-run running executed by verified confirmed shows showed means says said',
);
const BOUNDS_NOUN_PHRASE = wordSet(...MARKS, ...NOT_IN_NOUN_PHRASE, ...without(AUXILIARIES, "'s"));
const CONTRASTS = without(CLAUSE_BREAKS, ';');
const VERBAL = wordSet(...AUXILIARIES, ...ADVERBS, 'all', TICK);
const BEFORE_A_SUBJECT = wordSet(...MARKS, 'that confirmed verified ran ensure');
const RUNS = wordSet('ran run running reran rerun rerunning re-ran re-run re-running executed');
/** Tests that "are skipped and pass" are being explained. */
const NOT_RUN = wordSet('skipped disabled ignored excluded mocked stubbed');
const ACHIEVED = wordSet('got gotten');
const OPENERS = orNumber(...DETERMINERS, ...PARTITIVES, 'of');
const STAND_INS = orNumber(...PRONOUNS, 'of packages crates examples scenarios');
const AFTER_A_REFERENT = orNumber(...MARKS, ...REPORTING, ...AFTER_RUNNING, ...APPROVAL);

function orNumber(...words: string[]): WordClass {
  const listed = wordSet(...words);
  return { has: (word) => listed.has(word) || isNumber(word) };
}

/** The noun phrases before the predicate at `end`; through a label or a pronoun, the ones that these stand for. */
export function subjectBefore(words: string[], end: number): Subject | null {
  const clause = wordsBefore(words, end, CONTRASTS);
  const offset = end - clause.length;
  if (wordAt(words, end - 1) === 'to') return madeToPass(words, end - 1);
  const verbs = verbsStart(clause);
  if (words[end] === 'green' && wordAt(clause, verbs - 1) === 'we')
    return { assertions: [assertionOf({ loose: true })], start: offset + verbs - 1 };
  const subject = listBefore(clause, verbs, words[end] === 'passes' || clause.includes('is', verbs));
  const isPronoun = wordAt(clause, verbs - 1) === 'everything' && subject?.start === verbs - 1;
  const found = (isPronoun ? null : subject) ?? throughReference(clause, verbs, wordAt(words, end)) ?? subject;
  // "Tests are added and passing" is as often a checklist's as a report's.
  const joint = clause.indexOf('and', verbs);
  if (found && joint > 0 && !RUNS.has(wordAt(clause, joint - 1)))
    for (const each of found.assertions) each.loose = true;
  return found && { assertions: found.assertions, start: found.start + offset };
}

/** "I got the tests to pass" says that they do. Under any other verb it is only an aim. */
function madeToPass(words: string[], to: number): Subject | null {
  const subject = listBefore(words, to, false);
  return subject && ACHIEVED.has(wordAt(words, subject.start - 1)) ? subject : null;
}

/** The predicates may be two, as in "the tests ran and passed" and "the tests are unchanged and still pass". */
function verbsStart(clause: string[]): number {
  const start = skipBack(clause, clause.length, VERBAL);
  const first = wordAt(clause, start - 2);
  const isSecond = wordAt(clause, start - 1) === 'and' && (RUNS.has(first) || isParticiple(clause, start - 2));
  if (isSecond) return skipBack(clause, start - 2, VERBAL);
  return isNounOfACheck(clause, start) ? start + 1 : start;
}

const isParticiple = (words: string[], at: number): boolean =>
  /(?:ed|ten)$/.test(wordAt(words, at)) && AUXILIARIES.has(wordAt(words, at - 1)) && !NOT_RUN.has(wordAt(words, at));

/** "Check" and "run" are verbs, except after a singular: "the lint check", "the test run". */
function isNounOfACheck(words: string[], at: number): boolean {
  if (words[at] !== 'check' && words[at] !== 'run') return false;
  const before = wordAt(words, at - 1);
  return kindOf(before) !== null && (words[at] === 'check' || !before.endsWith('s'));
}

function listBefore(words: string[], end: number, isSingular: boolean): Subject | null {
  const list = phraseBefore(words, end, BROWSER_RUNNERS);
  if (!list) return null;
  while (!isSingular && COORDINATORS.has(wordAt(words, list.start - 1))) {
    const previous = skipBack(words, list.start, COORDINATORS);
    const isOfSuite = hasAny(list.assertions[0]?.qualifiers ?? [], SUITE_NAMES);
    const item = phraseBefore(words, previous, isOfSuite ? SUITE_NAMES : BROWSER_RUNNERS);
    if (!item || !standsAlone(words, item.start)) break;
    list.assertions.unshift(...item.assertions);
    list.start = item.start;
  }
  return list;
}

// In "fixed the lint and tests pass" the first phrase is an object, and no part of the subject.
function standsAlone(words: string[], start: number): boolean {
  if (start > 0 && !BEFORE_A_SUBJECT.has(wordAt(words, start - 1))) return false;
  const first = wordAt(words, start);
  const isNoun = kindOf(first) !== null || OTHER_CHECKS.has(first);
  return isNoun || PARTICIPLE_ADJECTIVES.has(first) || !/..(?:ed|ing)$|^wrote$/.test(first);
}

/**
 * One noun phrase that names a check, with any "in the cart module" that follows its head. After one of `suites` the
 * head may be left out: "Playwright is green", "unit and integration tests pass".
 */
function phraseBefore(words: string[], end: number, suites: WordClass): Subject | null {
  const endsInNoun = isNounOfACheck(words, end - 1);
  const run = wordsBefore(words, endsInNoun ? end - 1 : end, BOUNDS_NOUN_PHRASE);
  if (endsInNoun) run.push(wordAt(words, end - 1));
  if (run.length === 0) return null;
  if (run.length === 1 && OTHER_CHECKS.has(wordAt(run, 0))) return { assertions: [], start: end - 1 };
  const place = run.findIndex(opensPlace);
  const core = place < 0 ? run : run.slice(0, place);
  const opening = openingOf(core);
  const phrase = core.slice(opening);
  if (suites.has(wordAt(core, core.length - 1))) phrase.push('tests');
  const assertion = readNounPhrase(phrase);
  if (!assertion) return null;
  const narrowed = place < 0 ? assertion : narrowedBy(assertion, run.slice(place + 1));
  return { assertions: [narrowed], start: end - run.length + opening };
}

function opensPlace(word: string, at: number, run: string[]): boolean {
  if (!PREPOSITIONS.has(word)) return false;
  const head = wordAt(run, at - 1);
  return kindOf(head) !== null || LIGHT_HEADS.has(head);
}

function openingOf(core: string[]): number {
  let at = core.length - 1;
  while (at > 0 && !DETERMINERS.has(wordAt(core, at))) at--;
  while (at > 0 && OPENERS.has(wordAt(core, at - 1))) at--;
  return at;
}

/** The subject is left out, or is a pronoun or a number: "Tests: 42 passed", "I ran the tests and they pass". */
function throughReference(words: string[], verbs: number, predicate: string): Subject | null {
  const start = standInStart(words, verbs);
  const standIn = words.slice(start);
  const before = wordAt(words, start - 1);
  const isAttached = start > 0 && !MARKS.has(before) && !REPORTING.has(before);
  if (isAttached || holdsShare(standIn) || standIn.includes('0')) return null;
  const count = countIn(standIn);
  const isAll = standIn.includes('all') || standIn.includes('everything');
  const referent = referentBefore(words, start, standIn.length > 0);
  if (referent) {
    // "Of the 6 tests, 5 pass."
    if (count !== null && referent.assertions.some((each) => count < (each.count ?? 0))) return null;
    const widen = (each: Assertion) => (isAll && each.extent === 'plain' ? 'all' : each.extent);
    const assertions = referent.assertions.map((each) => ({
      ...each,
      count: count ?? each.count,
      extent: widen(each),
    }));
    return { assertions, start: referent.start };
  }
  const isVerdict =
    !REPORTING.has(before) && (isAll || count !== null) && (predicate.startsWith('pass') || predicate === 'green');
  const isLabelled = before === LINK && start > 1;
  return isVerdict ? { assertions: [assertionOf({ extent: isLabelled ? 'part' : 'all', count })], start } : null;
}

// "Now all 6 pass" is a verdict, where "now 5 pass" is progress.
function standInStart(words: string[], end: number): number {
  const start = skipBack(words, end, STAND_INS);
  return words[start] === 'all' && wordAt(words, start - 1) === 'now' ? start - 1 : start;
}

function referentBefore(words: string[], start: number, hasStandIn: boolean): Subject | null {
  const end = skipBack(words, start, AFTER_A_REFERENT);
  const marks = words.slice(end, start);
  const phrase = wordsBefore(words, end, MARKS);
  const when = hasAny(phrase, RUNS) ? WHEN_RUN.exec(phrase.join(' '))?.[0].split(' ') : undefined;
  const found = listBefore(words, end - (when?.length ?? 0), false);
  if (!found) return null;
  if (RUNS.has(wordAt(words, found.start - 1))) return found;
  const isLabel = marks.includes(LINK) || marks.includes('(');
  return (isLabel && standsAlone(words, found.start)) || (hasStandIn && marks.length > 0) ? found : null;
}
