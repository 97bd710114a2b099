import { anyOf } from '../../input/any-of.ts';
import { QUOTATION } from '../language/sentences.ts';
import { wordSet } from '../language/word-set.ts';
import type { RunKind } from '../runs/run.ts';

/** No phrase is read further than this from its verb, which keeps reading linear on a sentence that never ends. */
const REACH = 40;
/** Stands for a colon, a dash, an arrow or a cell border: whatever ties a label to its status. */
export const LINK = ':';
export const TICK = '✅';
export const CROSS = '❌';

type Rewrites = [pattern: RegExp, replacement: string][];

/** Phrases that act as one word. Each begins at the start of a word. */
const COMPOUNDS: Rewrites = [
  [/\btype(?!checks?\b)[ -]?check(s?)(?:ing|er)?\b/g, 'typecheck$1'],
  [/\b(?:make|makes|making) (?:sure|certain)\b|\bthat way\b/g, 'ensure'],
  [/\b(?:as (?:long|soon) as|in case|provided that|(?:each|every|by the) time|for (?:example|instance))\b/g, 'if'],
  [/\bas (?:expected|before|well|requested|you asked)\b|\bonce (?:again|more)\b/g, 'again'],
  [/\b(?:apart from|aside from|other than|save for|all but|with the exception of)\b/g, 'except'],
  [/\b(?:can|happy to|glad to|pleased to) (?:confirm|report|say)\b|\bmade sure\b/g, 'confirmed'],
  [/\b(?:continues?|back) to (?=pass|green|succeed|build|compile)/g, 'still '],
  [/\b(?:so far|used to|at first)\b/g, 'previously'],
  [/\b(?:were run|was run|ran|run) and (?=pass|succeed)/g, ''],
  [/\b(?:were|was) (?:all )?passing\b|\bat the (?:start|outset)\b/g, 'previously passing'],
  [/\b(unit|integration) and (?=(?:unit|integration|e2e) tests)/g, '$1 tests and '],
  [/\bno longer fail(?:s|ing)?(?=[.,;!]|$)/g, 'passing'],
  [/\b(?:none of the|not a single)\b/g, 'no'],
  [/\b(got [\w ]{1,30}) to pass\b/g, '$1 passing'],
  [/\b(?:issue|ticket|reporter) report(?:s|ed) that\b/g, 'says'],
  [/\b(?:went|goes|gone) through(?=[.,;!]|$| (?:now|again|fine|cleanly|without)\b)/g, 'succeeded'],
  [/\b(?:does|do|did|is|are)(?: not|n't) (?:work(?:ing)?|go(?:ing)? through)\b/g, 'broken'],
  [/\bexit(?:s|ed)(?: with)?(?: code| status)? (?:[1-9]\d{0,2}|non-?zero)\b/g, 'errored'],
  [/\bper the (?=pr|description|author|commit|readme|issue)/g, 'according to the '],
  [/\b(the|final|full|whole) test run\b/g, '$1 tests'],
  [/\btim(?:es|ing) out\b/g, 'timed out'],
  [/\btypes?-clean\b/g, 'typecheck clean'],
  [/\b(lint|eslint|clippy|ruff|mypy|tsc|typecheck|vet)-clean\b/g, '$1 clean'],
  [/\bend[ -]to[ -]end\b/g, 'e2e'],
  [/\b(?:exit(?:s|ed)?(?: with)?(?: code| status)?) (?:0|zero)\b/g, 'succeeded'],
  [/\b(\d{1,7}) (?:out )?of (?:the )?(\d{1,7})\b|\b(\d{1,7}) \/ (\d{1,7})\b/g, '$1$3/$2$4'],
];
/** Marks and contractions, each written in one way. */
const SPELLINGS: Rewrites = [
  [/(\d),(?=\d{3}\b)/g, '$1'],
  [/([a-z])\/(?=(?:tests?|lint|build|typecheck)(?![\w/.]))/g, '$1 and '],
  [/n't\b|\b(can)not\b/g, '$1 not'],
  [/'(ll|s|re|ve|m|d)\b/g, " '$1"],
  [/[—–→|]|[-=]>|\s--?\s/g, ` ${LINK} `],
  [/[✓✔☑]|🟢/g, TICK],
  [/[✗✘]|🔴/g, CROSS],
];
const ANY_COMPOUND = new RegExp(`\\b(?:${anyOf(COMPOUNDS.map(([form]) => form)).source})`);
const ANY_SPELLING = anyOf(SPELLINGS.map(([form]) => form));
/** The blocks of Unicode that hold letters. A property class would be exact, but is slow to compile and to run. */
const LETTER = String.raw`\w\u00c0-\u00d6\u00d8-\u1fff\u3040-\ud7ff`;
const WORD = `'?[${LETTER}@]+(?:[-./:]{1,2}[${LETTER}]+){0,20}%?`;
const TOKEN = new RegExp(`${QUOTATION}|${WORD}|[,;:()&+?${TICK}${CROSS}]`, 'g');

const RUNNER = '(?:go|cargo|npm|pnpm|yarn|bun|dotnet|mvn|make) (?:run )?(?:test|build|vet|lint|clippy)|pytest|tsc|mypy';
const FLAG_OR_PATH = String.raw`--?[a-z][\w=-]{0,40}|[\w.-]{0,40}/[\w./-]{0,80}`;
/** Only its verb tells "make test passes" from "make test pass". */
const MAKE_TARGET = 'make (?:test|check|build|lint|verify|ci)(?= (?:passe[sd]|succeed(?:s|ed)|fail(?:s|ed)|is)\\b)';
/** A code span, or a command that lacks its backticks and whose arguments would otherwise be read as words. */
const CODE = new RegExp(`\`([^\`]{1,400})\`|\\b((?:${RUNNER})(?: (?:${FLAG_OR_PATH})){1,8}|${MAKE_TARGET})`, 'g');

/** A sentence as lower-case words and marks. A code span is one word. */
export function wordsOf(sentence: string): string[] {
  const text = sentence.toLowerCase();
  const parts: string[][] = [];
  let start = 0;
  for (let code = CODE.exec(text); code; code = CODE.exec(text)) {
    parts.push(proseWords(text.slice(start, code.index)), [`\`${code[1] ?? code[2]}\``]);
    start = CODE.lastIndex;
  }
  const rest = proseWords(text.slice(start));
  return start === 0 ? rest : parts.flat().concat(rest);
}

const rewritten = (text: string, rewrites: Rewrites): string =>
  rewrites.reduce((result, rewrite) => result.replace(rewrite[0], rewrite[1]), text);

function proseWords(prose: string): string[] {
  const joined = ANY_COMPOUND.test(prose) ? rewritten(prose, COMPOUNDS) : prose;
  const spelled = ANY_SPELLING.test(joined) ? rewritten(joined, SPELLINGS) : joined;
  return spelled.match(TOKEN) ?? [];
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

const KIND_BY_NOUN = new Map<string, RunKind>();
for (const [kind, nouns] of NOUNS) for (const noun of nouns) KIND_BY_NOUN.set(noun, kind);
export const CHECK_NOUNS = [...KIND_BY_NOUN.keys()];

export const isCode = (word: string): boolean => word[0] === '`';
// Digits sort before the colon and letters after it, which spares most words the pattern.
export const isNumber = (word: string): boolean => word < ':' && /^\d+(?:\/\d+|%)?$/.test(word);

/** The kind of run that a noun, or a command in a code span, names. */
export function kindOf(word: string): RunKind | null {
  if (!isCode(word)) return KIND_BY_NOUN.get(word) ?? null;
  const names = commandWords(word);
  return NOUNS.find(([, nouns]) => names.some((name) => nouns.has(name)))?.[0] ?? null;
}

// A lone path or identifier is not a command, and neither is a path among the arguments.
function commandWords(span: string): string[] {
  const words = span.slice(1, -1).replace('type-check', 'typecheck').split(' ');
  return words.length === 1 ? words : words.flatMap((word) => (word.includes('/') ? [] : word.split(':')));
}

export function kindsIn(words: string[]): RunKind[] {
  const kinds: RunKind[] = [];
  for (const word of words) {
    const kind = word === 'type' ? 'types' : kindOf(word);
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

/** Up to `REACH` words before `end`, back to the nearest that `stops` accepts. */
export function wordsBefore(words: string[], end: number, stops: (word: string) => boolean): string[] {
  let start = end;
  while (start > 0 && end - start < REACH && !stops(words[start - 1] ?? '')) start--;
  return words.slice(start, end);
}

/** Up to `REACH` words from `start`, as far as the first that `stops` accepts. */
export function wordsFrom(words: string[], start: number, stops: (word: string) => boolean): string[] {
  let end = start;
  while (end < words.length && end - start < REACH && !stops(words[end] ?? '')) end++;
  return words.slice(start, end);
}

const PHRASE_ENDS = wordSet(...COORDINATORS, ...CLAUSE_BREAKS, LINK, 'so');
export const endsPhrase = (word: string): boolean => PHRASE_ENDS.has(word);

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

const MARKS = wordSet(...COORDINATORS, '( ) ;', LINK, TICK);
export const isMark = (word: string): boolean => MARKS.has(word);
