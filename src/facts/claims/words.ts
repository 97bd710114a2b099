import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';
import { hasAny, wordAt } from './scan.ts';

/** Stands for a colon, a dash, an arrow or a cell border: whatever ties a label to its status. */
export const LINK = ':';
export const TICK = '✅';
export const CROSS = '❌';

/** Each is seldom a project's only check of its kind, so that naming it narrows a claim. */
const MINOR_LINTERS = 'oxlint stylelint shellcheck staticcheck swiftlint ktlint actionlint hadolint';
/** By runner, what it starts under another name when it runs tests. */
export const TOOLS_WITHIN = new Map<string | null, Partial<Record<RunKind, string[]>>>([
  ['swift', { test: ['xctest'] }],
  ['maven', { test: ['junit', 'testng'] }],
  ['gradle', { test: ['junit', 'testng'] }],
  ['mix', { test: ['exunit'] }],
  ['dotnet', { test: ['xunit', 'nunit', 'mstest'] }],
  ['go', { lint: ['vet'] }],
]);
const FRAMEWORKS = [...[...TOOLS_WITHIN.values()].flatMap(({ test = [] }) => test), 'minitest'].join(' ');
export const NARROWING_NOUNS = wordSet('e2e doctests', MINOR_LINTERS, FRAMEWORKS);
export const SUITE_NAMES = wordSet('unit integration e2e');
/** These have other commands than the one that tests, so they name a check only in prose. */
export const BROWSER_RUNNERS = wordSet('playwright cypress');

const NOUNS: { kind: RunKind; nouns: ReadonlySet<string> }[] = [
  { kind: 'types', nouns: wordSet('typecheck typechecks types typescript tsc mypy pyright phpstan') },
  {
    kind: 'lint',
    nouns: wordSet(
      'lint lints linter linters linting eslint biome ruff clippy flake8 pylint rubocop golangci-lint vet',
      MINOR_LINTERS,
    ),
  },
  {
    kind: 'test',
    nouns: wordSet(
      'test tests suite suites testsuite specs e2e doctests pytest jest vitest mocha rspec phpunit unittest ctest',
      FRAMEWORKS,
    ),
  },
  { kind: 'build', nouns: wordSet('build builds rebuild compile compilation compiler') },
];
const KIND_BY_NOUN = new Map(NOUNS.flatMap(({ kind, nouns }) => Array.from(nouns, (noun) => [noun, kind] as const)));
export const CHECK_NOUNS = [...KIND_BY_NOUN.keys()];
export const STATIC_CHECKS = CHECK_NOUNS.filter((noun) => ['types', 'lint'].includes(KIND_BY_NOUN.get(noun) ?? ''));

const PROGRAM_FOLDER = /^(?:[\w.-]{1,40}\/){0,4}\.?bin\//;
const NUMBER = /^\d+(?:\/\d+|%)?$/;

export const isCode = (word: string): boolean => word[0] === '`';
export const isNumber = (word: string): boolean => startsWithDigit(word) && NUMBER.test(word);

export function startsWithDigit(word: string): boolean {
  const first = word.charCodeAt(0);
  return first >= 0x30 && first <= 0x39;
}

/** The kind of run that a noun, or a command in a code span, names. */
export function kindOf(word: string): RunKind | null {
  if (!isCode(word)) return KIND_BY_NOUN.get(word) ?? null;
  const names = namesIn(word);
  return NOUNS.find(({ nouns }) => hasAny(names, nouns))?.kind ?? null;
}

// A lone path or identifier is not a command, unless it is in a folder of programs, and neither is a path among the arguments.
function namesIn(span: string): string[] {
  const command = span.slice(1, -1).replace('type-check', 'typecheck').replace(PROGRAM_FOLDER, '');
  if (!command.includes(' ')) return [command];
  const words = command.split(' ');
  if (!command.includes('/') && !command.includes(':')) return words;
  return words.flatMap((word) => (word.includes('/') ? [] : word.split(':')));
}

export function kindsIn(words: string[]): RunKind[] {
  const kinds: RunKind[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = wordAt(words, at);
    const kind = word === 'type' ? 'types' : BROWSER_RUNNERS.has(word) ? 'test' : kindOf(word);
    if (kind && !kinds.includes(kind)) kinds.push(kind);
  }
  return kinds;
}

export const COORDINATORS = wordSet(', and & + plus');
/** What stands before one of these has no hold on what follows it. */
export const CLAUSE_BREAKS = wordSet('; but however although though whereas yet because');
export const PREPOSITIONS = wordSet('in for on under from of across within inside against at');
export const AUXILIARIES = wordSet("is are was were 's 're be been has have 've do does did");
export const NEGATIONS = wordSet('not no never none neither nor nothing zero 0 without unable');
export const PHRASE_ENDS = wordSet(...COORDINATORS, ...CLAUSE_BREAKS, LINK, 'so');
export const MARKS = wordSet(...COORDINATORS, '( ) ;', LINK, TICK);

/** A class of words, less one. */
export const without = (words: ReadonlySet<string>, word: string): ReadonlySet<string> =>
  new Set([...words].filter((each) => each !== word));
