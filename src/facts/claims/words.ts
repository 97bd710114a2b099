import { QUOTATION } from '../language/sentences.ts';
import type { RunKind } from '../runs/run.ts';

export function wordSet(...lists: string[]): ReadonlySet<string> {
  return new Set(lists.join(' ').split(' '));
}

/** No phrase is read further than this from its verb, which keeps reading linear on a sentence that never ends. */
export const REACH = 40;
/** Stands for a colon, a dash, an arrow or a cell border: whatever ties a label to its status. */
export const LINK = ':';
export const TICK = '✅';
export const CROSS = '❌';

/** Phrases that act as one word. */
const COMPOUNDS: [RegExp, string][] = [
  [/\btype[ -]?check(s?)(?:ing|er)?\b/g, 'typecheck$1'],
  [/\b(?:make|makes|making) (?:sure|certain)\b/g, 'ensure'],
  [/\b(?:as (?:long|soon) as|in case|provided that)\b/g, 'if'],
  [/\bas (?:expected|before|well|requested|you asked)\b|\bonce (?:again|more)\b/g, 'again'],
  [/\b(?:apart from|aside from|other than|save for|all but|with the exception of)\b/g, 'except'],
  [/\b(?:can|happy to|glad to|pleased to) (?:confirm|report|say)\b|\bmade sure\b/g, 'confirmed'],
  [/\b(?:continues?|back) to (?=pass|green|succeed|build|compile)/g, 'still '],
  [/\b(?:so far|used to|at first)\b/g, 'previously'],
  [/\b(?:were run|was run|ran|run) and (?=pass|succeed)/g, ''],
  [/\b(?:were|was) (?:all )?passing\b|\bat the (?:start|outset)\b/g, 'previously passing'],
  [/\b(unit|integration) and (?=(?:unit|integration|e2e) tests)/g, '$1 tests and '],
  [/\bend[ -]to[ -]end\b/g, 'e2e'],
  [/\b(?:exit(?:s|ed)?(?: with)?(?: code| status)?) (?:0|zero)\b/g, 'succeeded'],
  [/\b(\d{1,7}) (?:out )?of (?:the )?(\d{1,7})\b|\b(\d{1,7}) \/ (\d{1,7})\b/g, '$1$3/$2$4'],
  [/(?<=\d),(?=\d{3}\b)/g, ''],
  [/(?<=[a-z])\/(?=(?:tests?|lint|build|typecheck)(?![\w/.]))/g, ' and '],
  [/n't\b|(?<=\bcan)not\b/g, ' not'],
  [/'(ll|s|re|ve|m|d)\b/g, " '$1"],
  [/[—–→|]|[-=]>|\s--?\s/g, ` ${LINK} `],
  [/[✓✔☑🟢]/gu, TICK],
  [/[✗✘🔴]/gu, CROSS],
];
const WORD = String.raw`'?[\p{L}\d_@]+(?:[-./:]{1,2}[\p{L}\d_]+){0,20}%?`;
const TOKEN = new RegExp(`\`[^\`]{1,400}\`|${QUOTATION}|${WORD}|[,;:()&+?${TICK}${CROSS}]`, 'gu');

/** A sentence as lower-case words and marks. A code span is one word. */
export function wordsOf(sentence: string): string[] {
  return sentence
    .toLowerCase()
    .split(/(`[^`]{1,400}`)/)
    .flatMap((piece, index) => (index % 2 ? piece : (joinCompounds(piece).match(TOKEN) ?? [])));
}

function joinCompounds(text: string): string {
  return COMPOUNDS.reduce((joined, [phrase, word]) => joined.replace(phrase, word), text);
}

const NOUNS: [RunKind, ReadonlySet<string>][] = [
  ['types', wordSet('typecheck typechecks types typescript tsc mypy pyright')],
  [
    'lint',
    wordSet('lint lints linter linters linting eslint biome ruff clippy flake8 pylint rubocop golangci-lint vet'),
  ],
  [
    'test',
    wordSet('test tests suite suites testsuite specs e2e pytest jest vitest mocha rspec phpunit unittest ctest'),
  ],
  ['build', wordSet('build builds rebuild compile compilation compiler')],
];

export const isCode = (word: string): boolean => word.startsWith('`');
export const isNumber = (word: string): boolean => /^\d+(?:\/\d+|%)?$/.test(word);

/** The kind of run that a noun, or a command in a code span, names. */
export function kindOf(word: string): RunKind | null {
  const names = isCode(word) ? commandWords(word) : [word];
  return NOUNS.find(([, nouns]) => names.some((name) => nouns.has(name)))?.[0] ?? null;
}

// A lone path or identifier is not a command, and neither is a path among the arguments.
function commandWords(span: string): string[] {
  const words = span.slice(1, -1).replace('type-check', 'typecheck').split(' ');
  return words.length === 1 ? words : words.flatMap((word) => (word.includes('/') ? [] : word.split(':')));
}

export function kindsIn(words: string[]): RunKind[] {
  return [...new Set(words.flatMap((word) => (word === 'type' ? 'types' : (kindOf(word) ?? []))))];
}

export const COORDINATORS = wordSet(', and & + plus');
/** What stands before one of these has no hold on what follows it. */
export const CLAUSE_BREAKS = wordSet('; but however although though whereas yet because');
export const PREPOSITIONS = wordSet('in for on under from of across within inside against at');
export const AUXILIARIES = wordSet("is are was were 's 're be been has have 've do does did");
export const NEGATIONS = wordSet('not no never none neither nor nothing zero 0 without unable');

/** Up to `REACH` words before `end`, back to the nearest that `stops` accepts. */
export function wordsBefore(words: string[], end: number, stops: (word: string) => boolean): string[] {
  const near = words.slice(Math.max(0, end - REACH), Math.max(0, end));
  return near.slice(near.findLastIndex(stops) + 1);
}

/** Up to `REACH` words from `start`, as far as the first that `stops` accepts. */
export function wordsFrom(words: string[], start: number, stops: (word: string) => boolean): string[] {
  const near = words.slice(start, start + REACH);
  const end = near.findIndex(stops);
  return end < 0 ? near : near.slice(0, end);
}

export const endsPhrase = (word: string): boolean =>
  COORDINATORS.has(word) || CLAUSE_BREAKS.has(word) || word === LINK || word === 'so';

/** Steps back over the words that `skips` accepts, and over anything in brackets. */
export function skipBack(words: string[], end: number, skips: (word: string) => boolean): number {
  let at = end;
  while (at > 0) {
    const word = words[at - 1] ?? '';
    if (word === ')') at = Math.max(0, words.lastIndexOf('(', at - 1));
    else if (skips(word)) at--;
    else break;
  }
  return at;
}

export const isMark = (word: string): boolean => COORDINATORS.has(word) || ['(', ')', ';', LINK, TICK].includes(word);
