import { wordSet } from '../language/word-set.ts';
import { type Assertion, assertionOf } from './statement.ts';
import { isCode, isMark, isNumber, kindOf, NEGATIONS, PREPOSITIONS, skipBack } from './words.ts';

const UNNAMED_HEADS = wordSet('everything checks gates ci pipeline');
const WHOLE = wordSet('full whole entire complete');
const NEUTRAL = wordSet(
  "the all every each single our your of 's project repo total automated local final now then also production",
);
const LAUNCHERS = wordSet('npm pnpm yarn bun deno cargo go mvn gradle dotnet mix');
const TOOLS = wordSet('go cargo pytest jest vitest mocha rspec eslint biome ruff clippy mypy pyright tsc ci');
/** A task whose name does not say which checks it runs. */
const CHECK_TASK = /^`(?:make|just|task|mise|npm|pnpm|yarn|bun) (?:run )?(?:check|verify|validate|ci|preflight)\b/;
const LOOSE = wordSet('this that a an manual smoke sanity quick visual browser');
const CI = wordSet('ci pipeline jenkins circleci buildkite travis');
const FORGE = wordSet('github gitlab workflow pr');
const OTHER_RUNNERS = wordSet('hook hooks pre-commit pre-push subagent sub-agent worker');
const SOURCES = wordSet(...CI, ...FORGE, ...OTHER_RUNNERS);
const NUMERALS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');
export const ADVERBS = wordSet(
  'now still again also already finally currently both each fully completely indeed actually successfully',
  'ran run runs came come comes back completed completes finished finishes stays stay stayed remain remains went goes',
  'looks look turned verified confirmed reports reported shows returns returned found finds gives with 100%',
);
/** Heads that take their kind from the word before them, as in "lint step" and "test cases". */
export const LIGHT_HEADS = wordSet(
  'check checks case cases run runs step job jobs file files result results status command',
);
export const PARTITIVES = wordSet('most some many few several almost nearly only half any more fewer which what how');

/** Reads words such as "all 7 new tests". Null if they name no check, or only a share of one. */
export function readNounPhrase(phrase: string[]): Assertion | null {
  const end = skipBack(phrase, phrase.length, isLightHead);
  const head = phrase[end - 1] ?? '';
  const kind = kindOf(head);
  if (!kind && !CHECK_TASK.test(head) && !UNNAMED_HEADS.has(phrase.at(-1) ?? '')) return null;
  if (phrase.some((word) => NEGATIONS.has(word) || PARTITIVES.has(word) || isShare(word))) return null;
  const named = phrase.slice(0, end);
  const modifiers = named.filter(
    (word) => word === 'e2e' || !(kindOf(word) || UNNAMED_HEADS.has(word) || LAUNCHERS.has(word)),
  );
  const qualifiers = modifiers
    .filter((word) => isQualifier(word) && (word !== 'both' || !phrase.includes('the')))
    .map(bare);
  return assertionOf({
    kind,
    extent: extentOf(phrase, qualifiers),
    qualifiers,
    command: isCode(head) ? bare(head) : null,
    tool: toolIn(named),
    count: countIn(phrase),
    secondHand: sourceIn(phrase),
    loose: phrase.some((word) => LOOSE.has(word)) || isOneTest(phrase),
  });
}

const isLightHead = (word: string): boolean => LIGHT_HEADS.has(word);

function toolIn(named: string[]): string | null {
  if (named.at(-1)?.startsWith('compil')) return 'compiler';
  const tools = named.filter((word) => TOOLS.has(word) && (word !== 'ci' || !named.some(kindOf)));
  return tools.at(-1) ?? null;
}

function extentOf(phrase: string[], qualifiers: string[]): Assertion['extent'] {
  if (qualifiers.length > 0) return 'part';
  if (phrase.some((word) => WHOLE.has(word))) return 'whole';
  if (phrase.some((word) => word === 'all' || word === 'every' || word === 'everything')) return 'all';
  return isOneTest(phrase) ? 'part' : 'plain';
}

const isOneTest = (phrase: string[]): boolean => phrase.at(-1) === 'test' && !LAUNCHERS.has(phrase.at(-2) ?? '');

const bare = (word: string): string => (isCode(word) ? word.slice(1, -1) : word);

function isQualifier(word: string): boolean {
  const isNeutral =
    NEUTRAL.has(word) || WHOLE.has(word) || PREPOSITIONS.has(word) || (ADVERBS.has(word) && word !== 'both');
  return !isNeutral && !/^[\d./]+(?:m?s|%)?$/.test(word) && !NUMERALS.includes(word) && !SOURCES.has(word);
}

/** Adds the place that a phrase such as "in the cart module" gives. */
export function narrowedBy(assertion: Assertion, place: string[]): Assertion {
  if (place.length === 0) return assertion;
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
  if (!words.some((word) => SOURCES.has(word))) return null;
  if (words.some((word) => CI.has(word))) return 'ci';
  if (words.some((word) => FORGE.has(word))) return words.includes('actions') ? 'ci' : 'forge';
  return 'other';
}
