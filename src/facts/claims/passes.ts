// Ways of saying outright that a check passes.
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { ADVERBS, countIn, isShare, narrowedBy, readNounPhrase, sourceIn } from './noun-phrase.ts';
import { hasAny, indexOfAny, type WordClass, wordAt, wordsBefore, wordsFrom } from './scan.ts';
import { type Assertion, assertionOf } from './statement.ts';
import { type Subject, subjectBefore } from './subject.ts';
import { AUXILIARIES, isCode, isNumber, kindsIn, LINK, PHRASE_ENDS, PREPOSITIONS, SUITE_NAMES, TICK } from './words.ts';

export const PASSES = wordSet('pass passes passed passing');
export const STATES = wordSet(
  'green clean cleanly succeed succeeds succeeded succeeding successful successfully success ok happy satisfied works',
);
/** What may follow a predicate that has no object. Adverbs in -ly may too. */
const FOLLOWERS = wordSet(
  `( ) ? ${TICK} now again too still here fine ok green clean in on for across under against at with without after before`,
  'as using via including since then end-to-end e2e 100% when if once unless until except',
);
/** With anything else, "the build works" goes on to explain how. */
const HOW_WELL = /^(?:now|again|too|fine|\w+ly|✅)$/;
const ENDS_OBJECT = wordSet(...PHRASE_ENDS, ...FOLLOWERS);
const ENDS_OBJECT_OR_ADVERB: WordClass = { has: (word) => ENDS_OBJECT.has(word) || word.endsWith('ly') };
/** As in "passes the tests to the runner". */
const HANDS_OVER = wordSet(...PREPOSITIONS, 'to into through a an');
/** As in "the tests pass in a mock". */
const PASSES_IN = /^in an? | (?:as an?|rather than|instead of) /;
const SINGULAR_CHECKS = wordSet('test lint build typecheck compile compiler');
const BEFORE_A_NOUN = wordSet('a an one another final quick first second this');
const NARROWING = wordSet('in for on under');
const ENDS_PLACE = wordSet('( with after');
const OPENS_ASIDE = wordSet(...ENDS_PLACE, 'including');
/** As in "the suite passes (35 tests)". */
export const TOTAL = String.raw`(?:[(:]|with) ?\d+ (?:tests|specs|examples|total)`;
const GIVES_TOTAL = new RegExp(String.raw`^${TOTAL}(?: \)|$)`);
const AFTER_A_SCORE = wordSet(TICK, '( ) tests');
export const VERB_KINDS = new Map<string, RunKind>([
  ['builds', 'build'],
  ['built', 'build'],
  ['compiles', 'build'],
  ['compiled', 'build'],
  ['typechecks', 'types'],
  ['type-checked', 'types'],
  ['lints', 'lint'],
]);
const MANNER =
  /^(?:successfully|cleanly|clean|fine|ok|(?:without|with no|with 0|with zero) (?:errors?|warnings|issues))\b/;
const VERIFIED_BY = /\b(?:verified|confirmed|validated|backed)(?: it| this)? (?:with|by)(?: a| the| all)?(?: \d+)?$/;
const COUNTS = /\b(?:we|there|suite|project)(?: now)? (?:have|has|are)(?: now)? \d+$/;
const THE_WORK = wordSet(
  'it everything code project app application change changes fix branch implementation patch crate package this',
);
const ALL_ITS_PARTS = /^all (?:\d+ )?(?:packages|crates|modules|files)(?: now)?$/;

/** "The tests pass", "lint is clean", "Build: ✅". */
export function readState(words: string[], at: number): Subject | null {
  const word = wordAt(words, at);
  const tail = wordsFrom(words, at + 1, PHRASE_ENDS);
  if (word === 'works' && !tail.every((each) => HOW_WELL.test(each))) return null;
  if (!isIntransitive(tail) || isNounPass(words, at)) return null;
  const subject = subjectBefore(words, at);
  const before = wordAt(words, at - 1);
  if (!subject || isOfAnAct(word, wordAt(words, subject.start), before)) return null;
  const fitting = subject.assertions.filter((each) => fits(word, each, before));
  // They may just be well written.
  if (word === 'clean' && words.includes('types', subject.start))
    for (const each of fitting) each.loose ||= each.kind === 'types';
  const isExplained = wordAt(words, at + 1) === 'because' && fitting.every(({ loose }) => loose);
  const aside = isNumber(wordAt(words, at + 2)) ? words.slice(at + 1, at + 5).join(' ') : '';
  return isExplained ? null : { start: subject.start, assertions: fitting.map((each) => withTail(each, tail, aside)) };
}

/** In "installed pytest successfully" the adverb belongs to the act, and the runner is its object. */
const isOfAnAct = (predicate: string, first: string, before: string): boolean =>
  predicate.endsWith('ly') && first.endsWith('ed') && kindsIn([before]).length > 0;

function isIntransitive(tail: string[]): boolean {
  if (tail.length === 0) return true;
  const next = wordAt(tail, 0);
  if (next === 'only' || (next === 'in' && PASSES_IN.test(tail.join(' ')))) return false;
  return FOLLOWERS.has(next) || next.endsWith('ly') || isScore(next);
}

const isScore = (word: string): boolean => isNumber(word) && word.includes('/');

// A singular subject would take "passes", so in "a full test pass" the word is a noun.
function isNounPass(words: string[], at: number): boolean {
  if (words[at] !== 'pass' || !SINGULAR_CHECKS.has(wordAt(words, at - 1))) return false;
  const phrase = wordsBefore(words, at, PHRASE_ENDS);
  return phrase.length > 1 && hasAny(phrase, BEFORE_A_NOUN);
}

// Tests and types that "are clean" or "look OK" may just be well written, and "everything is clean" may be git.
function fits(predicate: string, { kind, command, tool }: Assertion, before: string): boolean {
  if (PASSES.has(predicate) || predicate === 'green') return true;
  if (predicate === 'happy' || predicate === 'satisfied') return kind === 'lint' || kind === 'types' || tool !== null;
  if (predicate === 'works') return kind === 'build';
  if (kind === null) return command !== null;
  const isOpinion =
    before === 'look' ||
    before === 'looks' ||
    (kind === 'test' && AUXILIARIES.has(before)) ||
    (kind === 'types' && before === 'are' && predicate === 'ok');
  return command !== null || !isOpinion || predicate.startsWith('succe');
}

function withTail(assertion: Assertion, tail: string[], aside: string): Assertion {
  if (aside && assertion.kind === 'test' && GIVES_TOTAL.test(aside)) assertion.count ??= countIn(aside.split(' '));
  if (tail.length === 0) return assertion;
  const open = indexOfAny(tail, NARROWING);
  const place = open < 0 || hasAny(tail.slice(0, open), OPENS_ASIDE) ? [] : wordsFrom(tail, open + 1, ENDS_PLACE);
  const count = assertion.count ?? countIn(tail.filter((word) => word.includes('/')));
  return { ...narrowedBy(assertion, place), count, secondHand: assertion.secondHand ?? sourceIn(tail) };
}

/** "Tests: 42/42", "Lint ✅", "✅ Build": a label whose only status is a mark or a full score. */
export function readScore(words: string[], at: number): Subject | null {
  const word = wordAt(words, at);
  const isFullScore = at > 0 && isScore(word) && !isShare(word);
  if (word !== TICK && !isFullScore) return null;
  const tail = wordsFrom(words, at + 1, PHRASE_ENDS);
  if (at === 0) return tail.length === words.length - 1 ? tickedLabel(tail) : null;
  if (tail.length > 0 && !AFTER_A_SCORE.has(wordAt(tail, 0))) return null;
  const subject = subjectBefore(words, at);
  const named = subject?.assertions.filter((each) => each.kind && (isFullScore || isWholeSuite(each))) ?? [];
  const scored = (each: Assertion) => ({
    ...each,
    count: countIn([word]) ?? each.count,
    loose: each.loose || (!isFullScore && tail.length === 0 && mayBeOnlyWritten(each)),
  });
  return subject && { ...subject, assertions: named.map(scored) };
}

const mayBeOnlyWritten = ({ kind, command, tool }: Assertion): boolean => kind === 'test' && !command && !tool;

// A tick beside "the cart tests" may say only that they were written.
const isWholeSuite = ({ extent, qualifiers }: Assertion): boolean =>
  extent !== 'part' || (qualifiers.length === 1 && hasAny(qualifiers, SUITE_NAMES));

function tickedLabel(label: string[]): Subject | null {
  const assertion = readNounPhrase(label);
  return assertion?.kind && assertion.qualifiers.length === 0
    ? { assertions: [{ ...assertion, loose: true }], start: 0 }
    : null;
}

/** "The change passes all tests". */
export function readObject(words: string[], at: number): Subject | null {
  if (at + 1 === words.length || ENDS_OBJECT.has(wordAt(words, at + 1))) return null;
  const own = wordsBefore(words, at, PHRASE_ENDS);
  const head = isSecondVerb(words, at, own) ? wordsBefore(words, at - own.length - 1, PHRASE_ENDS) : own;
  const isOfTheWork = at === 0 ? words[0] === 'passes' : hasAny(head, THE_WORK);
  if (!(words[at] === 'pass' ? ALL_ITS_PARTS.test(head.join(' ')) : isOfTheWork)) return null;
  const object = wordsFrom(words, at + 1, ENDS_OBJECT_OR_ADVERB);
  const isAdjective = words[at] === 'passing' && !hasAny(head, AUXILIARIES);
  const isHandedOver = hasAny(object, HANDS_OVER);
  const assertion = readNounPhrase(object);
  if (isAdjective || isHandedOver || !assertion?.kind) return null;
  // A list of qualities is as often a standard as a report.
  assertion.loose ||= head !== own;
  return { assertions: [assertion], start: at };
}

/** As in "the change is small and passes lint", where it shares the subject of the first. */
const isSecondVerb = (words: string[], at: number, head: string[]): boolean =>
  words[at] === 'passes' && words[at - head.length - 1] === 'and' && head.every((word) => ADVERBS.has(word));

/** "It builds successfully", "the code compiles". */
export function readVerb(words: string[], at: number): Subject | null {
  const kind = VERB_KINDS.get(wordAt(words, at));
  const tail = wordsFrom(words, at + 1, PHRASE_ENDS);
  const head = wordsBefore(words, at, PHRASE_ENDS);
  const isOfTheWork = hasAny(head, THE_WORK);
  const hasManner = tail.length > 0 && MANNER.test(tail.join(' '));
  const isBare = isOfTheWork && words[at]?.endsWith('s') && tail.every((word) => word === 'now' || word === 'again');
  if (!hasManner && !isBare) return null;
  const tool = words[at]?.startsWith('compile') ? 'compiler' : null;
  return {
    assertions: [
      assertionOf({
        kind,
        tool,
        loose: !hasManner || (head.length > 0 && !isOfTheWork && head.at(-1) !== 'typescript'),
      }),
    ],
    start: at,
  };
}

/** "Verified with passing tests", "confirmed by a green build", "we have 42 passing tests". */
export function readWitness(words: string[], at: number): Subject | null {
  const head = wordsBefore(words, at, PHRASE_ENDS);
  const isCount = COUNTS.test(head.join(' '));
  if (!isCount && !VERIFIED_BY.test(head.join(' '))) return null;
  const assertion = readNounPhrase(wordsFrom(words, at + 1, ENDS_OBJECT));
  const count = isCount ? countIn(head.slice(-1)) : null;
  return assertion?.kind && count !== 0 ? { assertions: [{ ...assertion, count }], start: at } : null;
}

/** "Passed: `npm test`", "Validation passed: `npm test`". */
export function readHeading(words: string[], at: number): Subject | null {
  if (at > 1) return null;
  const [link, command = '', next] = words.slice(at + 1, at + 4);
  if (link !== LINK || !isCode(command) || (next && !PHRASE_ENDS.has(next))) return null;
  const assertion = readNounPhrase([command]);
  return assertion && { assertions: [assertion], start: at };
}
