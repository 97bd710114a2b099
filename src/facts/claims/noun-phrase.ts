import { anyOf } from '../../input/any-of.ts';
import { wordSet } from '../language/word-set.ts';
import { hasAny, skipBack, wordAt } from './scan.ts';
import { type Assertion, assertionOf } from './statement.ts';
import {
  isCode,
  isNumber,
  kindOf,
  MARKS,
  NARROWING_NOUNS,
  NEGATIONS,
  PREPOSITIONS,
  startsWithDigit,
  without,
} from './words.ts';

export const UNNAMED_HEADS = wordSet('everything checks gates ci pipeline tox');
const BARE_HEADS = wordSet('tests suite build lint linting typecheck types');
const WHOLE = wordSet('full whole entire complete');
const NEUTRAL = wordSet(
  "the all every each single our your of 's project repo total automated local final now then also production quality",
);
const LAUNCHERS = wordSet('npm pnpm yarn bun deno cargo go mvn gradle dotnet mix');
const TOOLS = wordSet('go cargo pytest jest vitest mocha rspec eslint biome ruff clippy vet mypy pyright tsc ci');
/** Tasks whose names do not say which checks they run. */
export const CHECK_TASKS = ['check', 'verify', 'validate', 'ci', 'preflight'];
const TASK_RUNNER = 'make|just|task|mise|npm|pnpm|yarn|bun|cargo|(?:\\./)?(?:mvn|gradle)w?';
const CHECK_TASK = new RegExp(
  `^\`(?:tox|(?:${TASK_RUNNER}) (?:(?:run|clean|-\\S+) ){0,3}(?:${CHECK_TASKS.join('|')}))\\b`,
);
const LOOSE = wordSet('this that a an manual smoke sanity quick visual browser');
const CI = wordSet('ci pipeline jenkins circleci buildkite travis');
const FORGE = wordSet('github gitlab workflow pr');
const OTHER_RUNNERS = wordSet('hook hooks pre-commit pre-push subagent sub-agent worker');
const SOURCES = wordSet(...CI, ...FORGE, ...OTHER_RUNNERS);
export const NUMERALS = new Map(
  'two three four five six seven eight nine ten eleven twelve'.split(' ').map((word, at) => [word, at + 2]),
);
export const ADVERBS = wordSet(
  'now still again also already finally currently both each fully completely indeed actually successfully',
  'ran run runs came come comes back out completed completes finished finishes stays stay stayed remain remains went goes',
  'looks look turned verified confirmed reports reported shows returns returned found finds gives with 100%',
);
/** Heads that take their kind from the word before them, as in "lint step" and "test cases". */
export const LIGHT_HEADS = wordSet(
  'check checks case cases run runs step job jobs file files result results status command',
);
export const PARTITIVES = wordSet('most some many few several almost nearly only half any more fewer which what how');
const LESS_THAN_ALL = wordSet(...NEGATIONS, ...PARTITIVES);
const EVERY = wordSet('all every each everything');
/** Words of a noun phrase that leave it as wide as it was. */
const IDLE = without(
  wordSet(...NEUTRAL, ...WHOLE, ...PREPOSITIONS, ...ADVERBS, ...NUMERALS.keys(), ...SOURCES),
  'both',
);
/** Where or when the writer works, the project itself, or how many files there are, and not a part of the project. */
const VENUE = anyOf([
  /^(?:my|this|the) (?:(?:local|current|latest|final|updated) )?(?:environment|machine|sandbox|end|side|code)$/,
  /^(?:(?:my|this|the current) branch|(?:\w+ )?[\d.]+ (?:seconds?|minutes?|ms))$/,
  /^(?:the (?:whole |entire )?(?:workspace|solution|monorepo|repository|codebase)|(?:all )?\d+ (?:test )?(?:files|packages|crates))$/,
]);
/** These name no part, though they may be only those that the writer worked on. */
const EACH_UNIT =
  /^(?:both|every|each|all) (?:(?:\d+|two|three|four|five) )?(?:project|package|crate|module|workspace)s?$/;
const FIGURE = /^[\d./]+(?:m?s|%)?$/;

/** Reads words such as "all 7 new tests". Null if they name no check, or only a share of one. */
export function readNounPhrase(phrase: string[]): Assertion | null {
  const end = skipBack(phrase, phrase.length, LIGHT_HEADS);
  const head = wordAt(phrase, end - 1);
  const kind = kindOf(head);
  if (!kind && !UNNAMED_HEADS.has(wordAt(phrase, phrase.length - 1)) && !(isCode(head) && CHECK_TASK.test(head)))
    return null;
  if (isBare(phrase, head)) return assertionOf({ kind, extent: phrase[0] === 'all' ? 'all' : 'plain' });
  if (hasAny(phrase, LESS_THAN_ALL) || holdsShare(phrase)) return null;
  const named = phrase.slice(0, end);
  const modifiers = named.filter(isModifier);
  const qualifiers = modifiers.length === 0 ? modifiers : qualifiersOf(modifiers, phrase);
  return {
    kind,
    extent: extentOf(phrase, qualifiers),
    qualifiers,
    platforms: [],
    command: isCode(head) ? bare(head) : null,
    tool: toolIn(named),
    count: countIn(phrase),
    secondHand: sourceIn(phrase),
    errorsOnly: false,
    // "The dry test run" may be a trial of something.
    loose: hasAny(phrase, LOOSE) || isOneTest(phrase) || (phrase.at(-1) === 'run' && qualifiers.length > 0),
  };
}

/** "Tests", "the build", "all tests": most subjects are such, and nothing more is to be read in them. */
const isBare = (phrase: string[], head: string): boolean =>
  BARE_HEADS.has(head) &&
  (phrase.length === 1 || (phrase.length === 2 && (phrase[0] === 'all' || phrase[0] === 'the')));

// "Both tests" are two out of many, but "the tests both" narrows nothing.
const qualifiersOf = (modifiers: string[], phrase: string[]): string[] =>
  modifiers.filter((word) => word !== 'both' || !phrase.includes('the')).map(bare);

const isModifier = (word: string): boolean =>
  NARROWING_NOUNS.has(word) || (isQualifier(word) && !UNNAMED_HEADS.has(word) && !LAUNCHERS.has(word));

function toolIn(named: string[]): string | null {
  if (named.at(-1)?.startsWith('compil')) return 'compiler';
  if (!hasAny(named, TOOLS)) return null;
  return named.findLast((word) => TOOLS.has(word) && (word !== 'ci' || !named.some(kindOf))) ?? null;
}

function extentOf(phrase: string[], qualifiers: string[]): Assertion['extent'] {
  if (qualifiers.length > 0) return 'part';
  if (hasAny(phrase, WHOLE)) return 'whole';
  if (hasAny(phrase, EVERY)) return phrase.join(' ') === 'all checks' ? 'whole' : 'all';
  return isOneTest(phrase) ? 'part' : 'plain';
}

const isOneTest = (phrase: string[]): boolean =>
  phrase.at(-1) === 'test' && !LAUNCHERS.has(phrase.at(-2) ?? '') && !hasAny(phrase, EVERY);

const bare = (word: string): string => (isCode(word) ? word.slice(1, -1) : word);

const isQualifier = (word: string): boolean =>
  !IDLE.has(word) && !kindOf(word) && !(startsWithDigit(word) && FIGURE.test(word));

/** Adds the place that a phrase such as "in the cart module" gives. */
export function narrowedBy(assertion: Assertion, place: string[]): Assertion {
  if (place.length === 0 || VENUE.test(place.join(' '))) return assertion;
  if (EACH_UNIT.test(place.join(' ')))
    return assertion.extent === 'part' ? assertion : { ...assertion, extent: 'plain' };
  const added = place.filter((word) => isQualifier(word) && !MARKS.has(word)).map(bare);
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
  if (word.endsWith('%')) return word !== '100%';
  const slash = word.indexOf('/');
  return slash >= 0 && word.slice(0, slash) !== word.slice(slash + 1);
}

/** Also in words: "five of the six". */
export function holdsShare(words: string[]): boolean {
  const of = words.indexOf('of');
  const part = of < 0 ? null : countIn(words.slice(0, of));
  return words.some(isShare) || (part !== null && part < (countIn(words.slice(of)) ?? 0));
}

export function countIn(words: string[]): number | null {
  const word = words.find(isCount);
  return word === undefined ? null : (NUMERALS.get(word) ?? Number.parseInt(word, 10));
}

const isCount = (word: string): boolean => (isNumber(word) ? !word.endsWith('%') : NUMERALS.has(word));

export function sourceIn(words: string[]): Assertion['secondHand'] {
  if (!hasAny(words, SOURCES)) return null;
  if (hasAny(words, CI)) return 'ci';
  if (hasAny(words, FORGE)) return words.includes('actions') ? 'ci' : 'forge';
  return 'other';
}
