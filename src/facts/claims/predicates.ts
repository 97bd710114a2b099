import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { countIn, isShare, narrowedBy, readNounPhrase, sourceIn } from './noun-phrase.ts';
import { type Assertion, assertionOf } from './statement.ts';
import { type Subject, subjectBefore } from './subject.ts';
import {
  AUXILIARIES,
  endsPhrase,
  isCode,
  isNumber,
  kindsIn,
  LINK,
  PREPOSITIONS,
  TICK,
  wordsBefore,
  wordsFrom,
} from './words.ts';

/** Reads one way of saying that a check passes, around the word at `at`. */
type Reader = (words: string[], at: number) => Subject | null;

const PASSES = wordSet('pass passes passed passing');
const STATES = wordSet(
  'green clean cleanly succeed succeeds succeeded succeeding successful successfully success ok happy satisfied works',
);
/** What may follow a predicate that has no object. Adverbs in -ly may too. */
const FOLLOWERS = wordSet(
  `( ) ? ${TICK} now again too still here fine ok green clean in on for across under against at with without after before`,
  'as using via including since then end-to-end e2e 100% when if once unless until except',
);
/** With anything else, "the build works" goes on to explain how. */
const HOW_WELL = /^(?:now|again|too|fine|\w+ly|✅)$/;
const ABSENT = wordSet('no 0 zero without');
const LIMITING = wordSet('new other additional further longer related were was will');
const UNREAL = wordSet('expected should to');
const MENDED = wordSet('gone fixed resolved cleared');
const NARROWING = wordSet('in for on under');
const DEFECTS = wordSet(
  'error errors failure failures issue issues problems violations complaints warnings failed failing fail fails',
);
const VERB_KINDS = new Map<string, RunKind>([
  ['builds', 'build'],
  ['built', 'build'],
  ['compiles', 'build'],
  ['compiled', 'build'],
  ['typechecks', 'types'],
  ['type-checked', 'types'],
  ['lints', 'lint'],
]);
const MANNER =
  /^(?:successfully|cleanly|clean|fine|ok|(?:without|with no|with 0|with zero) (?:any )?(?:errors?|warnings|issues))\b/;
const DEFECTS_ARE =
  /^(?:✅ )?(all (?:of )?(?:the )?|the )?(\S+) (?:errors|failures|violations|issues) (?:are|have(?: all| now)? been)(?: all| now){0,2}$/;
const VERIFIED_BY = /\b(?:verified|confirmed|validated|backed)(?: it| this)? (?:with|by)(?: a| the| all)?(?: \d+)?$/;
const COUNTS = /\b(?:we|there|suite|project)(?: now)? (?:have|has|are)(?: now)? \d+$/;
const THE_WORK = wordSet(
  'it everything code project app application change changes fix branch implementation patch crate package this',
);

/** "The tests pass", "lint is clean", "Build: ✅". */
const readState: Reader = (words, at) => {
  const word = words[at] ?? '';
  if (!PASSES.has(word) && !STATES.has(word)) return null;
  const tail = wordsFrom(words, at + 1, endsPhrase);
  if (word === 'works' && !tail.every((each) => HOW_WELL.test(each))) return null;
  if (!isIntransitive(tail) || isNounPass(words, at)) return null;
  const subject = subjectBefore(words, at);
  if (!subject) return null;
  const fitting = subject.assertions.filter((each) => fits(word, each, words[at - 1] ?? ''));
  const isExplained = words[at + 1] === 'because' && fitting.every(({ loose }) => loose);
  return isExplained ? null : { start: subject.start, assertions: fitting.map((each) => withTail(each, tail)) };
};

function isIntransitive(tail: string[]): boolean {
  const next = tail[0];
  if (next === 'only' || (next === 'in' && (tail[1] === 'a' || tail[1] === 'an'))) return false;
  return next === undefined || FOLLOWERS.has(next) || next.endsWith('ly') || /^\d+\/\d+$/.test(next);
}

// A singular subject would take "passes", so in "a full test pass" the word is a noun.
function isNounPass(words: string[], at: number): boolean {
  if (words[at] !== 'pass' || !/^(?:test|lint|build|typecheck|compile|compiler)$/.test(words[at - 1] ?? ''))
    return false;
  const phrase = wordsBefore(words, at, endsPhrase);
  return phrase.length > 1 && phrase.some((word) => /^(?:a|an|one|another|final|quick|first|second|this)$/.test(word));
}

// Tests and types that "are clean" or "look OK" may just be well written, and "everything is clean" may be git.
function fits(predicate: string, { kind, command }: Assertion, before: string): boolean {
  if (PASSES.has(predicate) || predicate === 'green') return true;
  if (predicate === 'happy' || predicate === 'satisfied') return kind === 'lint' || kind === 'types';
  if (predicate === 'works') return kind === 'build';
  if (kind === null) return false;
  const isOpinion =
    /^looks?$/.test(before) ||
    (kind === 'test' && AUXILIARIES.has(before)) ||
    (kind === 'types' && before === 'are' && predicate === 'ok');
  return command !== null || !isOpinion || predicate.startsWith('succe');
}

function withTail(assertion: Assertion, tail: string[]): Assertion {
  if (tail.length === 0) return assertion;
  const open = tail.findIndex((word) => NARROWING.has(word));
  const isAside = tail.slice(0, open).some((word) => ['with', 'after', 'including', '('].includes(word));
  const place =
    open < 0 || isAside ? [] : wordsFrom(tail, open + 1, (word) => word === '(' || word === 'with' || word === 'after');
  const count = assertion.count ?? countIn(tail.filter((word) => word.includes('/')));
  return { ...narrowedBy(assertion, place), count, secondHand: assertion.secondHand ?? sourceIn(tail) };
}

/** "Tests: 42/42", "Lint ✅", "✅ Build": a label whose only status is a mark or a full score. */
const readScore: Reader = (words, at) => {
  const word = words[at] ?? '';
  const isScore = isNumber(word) && word.includes('/') && !isShare(word) && words[at - 1] !== undefined;
  if (word !== TICK && !isScore) return null;
  const tail = wordsFrom(words, at + 1, endsPhrase);
  if (at === 0) return tail.length === words.length - 1 ? tickedLabel(tail) : null;
  if (tail.length > 0 && ![TICK, '(', ')', 'tests'].includes(tail[0] ?? '')) return null;
  const subject = subjectBefore(words, at);
  const named = subject?.assertions.filter(({ kind, extent }) => kind && (extent !== 'part' || isScore)) ?? [];
  return (
    subject && { ...subject, assertions: named.map((each) => ({ ...each, count: countIn([word]) ?? each.count })) }
  );
};

function tickedLabel(label: string[]): Subject | null {
  const assertion = readNounPhrase(label);
  return assertion?.kind && assertion.qualifiers.length === 0
    ? { assertions: [{ ...assertion, loose: true }], start: 0 }
    : null;
}

/** "The change passes all tests". */
const readObject: Reader = (words, at) => {
  if (!PASSES.has(words[at] ?? '') || words[at] === 'pass') return null;
  const head = wordsBefore(words, at, endsPhrase);
  if (!head.some((word) => THE_WORK.has(word))) return null;
  const object = wordsFrom(words, at + 1, (word) => endsPhrase(word) || FOLLOWERS.has(word) || word.endsWith('ly'));
  const isAdjective = words[at] === 'passing' && !head.some((word) => AUXILIARIES.has(word));
  const isHandedOver = object.some((word) => PREPOSITIONS.has(word) || ['to', 'into', 'a', 'an'].includes(word));
  const assertion = readNounPhrase(object);
  if (isAdjective || isHandedOver || !assertion?.kind) return null;
  return { assertions: [assertion], start: at };
};

/** "It builds successfully", "the code compiles". */
const readVerb: Reader = (words, at) => {
  const kind = VERB_KINDS.get(words[at] ?? '');
  if (!kind) return null;
  const tail = wordsFrom(words, at + 1, endsPhrase);
  const head = wordsBefore(words, at, endsPhrase);
  const isOfTheWork = head.some((word) => THE_WORK.has(word));
  const hasManner = MANNER.test(tail.join(' '));
  const isBare = isOfTheWork && words[at]?.endsWith('s') && tail.every((word) => word === 'now' || word === 'again');
  if (!hasManner && !isBare) return null;
  const tool = words[at]?.startsWith('compile') ? 'compiler' : null;
  return {
    assertions: [assertionOf({ kind, tool, loose: !hasManner || (head.length > 0 && !isOfTheWork) })],
    start: at,
  };
};

/** "No type errors", "Lint: 0 problems", "the suite ran without failures". */
const readAbsence: Reader = (words, at) => {
  if (!ABSENT.has(words[at] ?? '')) return null;
  const phrase = wordsFrom(
    words,
    at + 1,
    (word) => endsPhrase(word) || PREPOSITIONS.has(word) || word === '(' || word === ')',
  );
  const defect = phrase.slice(0, 5).findIndex((word) => DEFECTS.has(word));
  if (defect < 0 || isQualified(phrase, defect)) return null;
  const kinds = kindsIn(phrase.slice(0, defect + 2));
  const place = PREPOSITIONS.has(words[at + 1 + phrase.length] ?? '')
    ? wordsFrom(words, at + 2 + phrase.length, endsPhrase)
    : [];
  const errorsOnly = /^errors?$/.test(phrase[defect] ?? '') && !deniesWarnings(words, at + defect + 2);
  if (kinds.length > 0) {
    const assertions = kinds.map((kind) => narrowedBy(assertionOf({ kind, errorsOnly, loose: true }), place));
    return { assertions, start: at };
  }
  if (defect > 0) return null;
  const subject = subjectBefore(words, followsCount(words, at) ? at - 1 : at);
  if (subject)
    return {
      ...subject,
      assertions: subject.assertions
        .filter(({ kind }) => kind)
        .map((each) => narrowedBy({ ...each, errorsOnly }, place)),
    };
  return phrase[0] === 'failures' && words[at] !== 'without' && place.length === 0
    ? { assertions: [assertionOf({ loose: true })], start: at }
    : null;
};

/** "No new errors", "no errors expected" and "no warnings" do not say that a check passes. */
function isQualified(phrase: string[], defect: number): boolean {
  if (/^(?:new|other)$/.test(phrase[0] ?? '') || phrase[defect] === 'warnings' || phrase.length > defect + 3)
    return true;
  return phrase.some((word) => UNREAL.has(word) || (LIMITING.has(word) && word !== phrase.at(-2)));
}

/** As the "0" does in "12 passed, 0 failed". */
const followsCount = (words: string[], at: number): boolean => words[at - 1] === ',' && isNumber(words[at - 3] ?? '');

const deniesWarnings = (words: string[], from: number): boolean =>
  /^(?:or|nor|and|(?:,|and) (?:no|0|zero)) (?:\w+ )?warnings/.test(words.slice(from, from + 4).join(' '));

/** "The type errors are gone", "all lint errors have been fixed". Without "all", a fix may be of only some. */
const readMended: Reader = (words, at) => {
  if (!MENDED.has(words[at] ?? '') || wordsFrom(words, at + 1, endsPhrase).some((word) => word !== 'now')) return null;
  const head = wordsBefore(words, at, endsPhrase);
  const [, opening, noun = ''] = DEFECTS_ARE.exec(head.join(' ')) ?? [];
  const [kind] = kindsIn([noun]);
  if (!kind || (words[at] !== 'gone' && !opening?.startsWith('all'))) return null;
  return {
    assertions: [assertionOf({ kind, errorsOnly: head.includes('errors'), loose: true })],
    start: at - head.length,
  };
};

/** "Verified with passing tests", "confirmed by a green build", "we have 42 passing tests". */
const readWitness: Reader = (words, at) => {
  if (words[at] !== 'passing' && words[at] !== 'green') return null;
  const head = wordsBefore(words, at, endsPhrase);
  const isCount = COUNTS.test(head.join(' '));
  if (!isCount && !VERIFIED_BY.test(head.join(' '))) return null;
  const assertion = readNounPhrase(wordsFrom(words, at + 1, (word) => endsPhrase(word) || FOLLOWERS.has(word)));
  const count = isCount ? countIn(head.slice(-1)) : null;
  return assertion?.kind && count !== 0 ? { assertions: [{ ...assertion, count }], start: at } : null;
};

/** "Passed: `npm test`", "Validation passed: `npm test`". */
const readHeading: Reader = (words, at) => {
  if (words[at] !== 'passed' || at > 1) return null;
  const [link, command = '', next] = words.slice(at + 1, at + 4);
  if (link !== LINK || !isCode(command) || (next && !endsPhrase(next))) return null;
  const assertion = readNounPhrase([command]);
  return assertion && { assertions: [assertion], start: at };
};

const PREDICATES = new Set([...PASSES, ...STATES, ...VERB_KINDS.keys(), ...ABSENT, ...MENDED, TICK]);

/** What the word at `at` says has passed, before mood and negation are weighed. */
export function predicateAt(words: string[], at: number): Subject | null {
  const word = words[at] ?? '';
  if (!PREDICATES.has(word) && !isNumber(word)) return null;
  return (
    readObject(words, at) ??
    readState(words, at) ??
    readVerb(words, at) ??
    readAbsence(words, at) ??
    readScore(words, at) ??
    readMended(words, at) ??
    readWitness(words, at) ??
    readHeading(words, at)
  );
}
