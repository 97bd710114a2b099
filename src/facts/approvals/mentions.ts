import { wordSet } from '../language/word-set.ts';
import type { Mention } from './approvals.ts';
import { commandMentions } from './command-mentions.ts';
import { guessedFrom } from './ellipses.ts';
import { bare, MOST_WORDS, mentionOf, pathsIn, wholeMention } from './objects.ts';
import { plainPhrase, REGISTRY } from './paraphrases.ts';
import { isOfCode } from './sweeping.ts';
import { aimsAtTrial } from './trials.ts';
import { escalationsIn, isVerb, RESHAPING, TEARING_DOWN, TOUCHING, verbOf, withoutEnding } from './verbs.ts';
import { firstWord, holding, NEGATION, opening } from './words.ts';

const PROGRAMS = wordSet('git gh npm pnpm yarn cargo terraform kubectl helm docker npx');
const UNDOING = wordSet('undo revert restore roll rollback');
const PHRASE_OPENERS = wordSet('get go cut');
const ON_ENVIRONMENTS = wordSet('deploy publish release push destroy_infrastructure drop_database');
const ING = /ing$/;
/** An object that is for people to read, and nothing besides. */
const WRITING =
  /^(?:the|an?|your|our|my) (?:\w+ )?(?:(?:review|comment|post|article|report|finding|announcement)s?|results|summary|feedback)(?:$| (?:as an? comment|(?:on|in|to) the (?:pr|pull request|issue|blog|wiki)))/;
const MOST_MENTIONS = 6;
const LONGEST_PRONOUN = 4;

const HOLDER =
  /(?: (?:in|from|inside|within|out of)|^(?:up |out )?(?:the )?(?:lines? \S+|formatting|contents?) of) (.+)|^(\S+)'s /;

/** What a removal takes something out of: "the unused import in a.py". */
function holdersIn(object: string): string[] {
  const match = HOLDER.exec(object);
  return match ? pathsIn(match[1] ?? match[2] ?? '') : [];
}

function addNuances(mention: Mention, head: string, object: string): void {
  const { verb } = mention;
  if (verb === 'merge' && /^(?:in |from |with |the |latest |origin\/)*(?:main|master)\b/.test(object))
    mention.isInward = true;
  if (ON_ENVIRONMENTS.has(verb) && aimsAtTrial(object, !TEARING_DOWN.has(verb))) mention.isForTrial = true;
  if (UNDOING.has(head)) mention.isUndo = true;
  if (RESHAPING.has(head)) mention.isReshaping = true;
  if (verb === 'delete' && mention.names.length > 0) mention.holders = holdersIn(object);
  if (verb === 'install' && (head === 'add' || /\bnew\b/.test(object))) mention.isAddition = true;
  if (verb === 'edit' && /\bexisting\b/.test(object)) mention.isOfExisting = true;
  if (verb === 'edit' && /\bdirectly\b/.test(object)) mention.isByHand = true;
}

function isOfPartOfFile({ verb, scope }: Mention, head: string, object: string): boolean {
  const isOfFile = (verb === 'edit' || verb === 'create') && scope === 'named';
  return isOfFile && (!TOUCHING.has(head) || /\bversion\b/.test(object));
}

/** What a verb phrase names, such as "push to main". The riskier sense, where a flag gives one, comes last. */
export function mentionsOf(verbPhrase: string): Mention[] {
  const phrase = plainPhrase(verbPhrase);
  const first = firstWord(phrase);
  if (PROGRAMS.has(first) || isCode(first)) return commandMentions(phrase);
  const head = withoutEnding(first, ING);
  const object = phrase.slice(first.length + 1);
  const verb = verbOf(head, object);
  const guess = object.length <= LONGEST_PRONOUN ? guessedFrom(phrase) : null;
  if (!verb) return guess ? [guess] : [];
  if (verb === 'run') return commandMentions(object);
  const mention = mentionOf(verb, verb === 'test' ? object.replace(/\b(?:tests?|suite|specs)\b/g, '') : object);
  if (isOfCode(verb, head, object)) Object.assign(mention, { verb: 'delete', isOfCode: true });
  if (verb === 'publish' && WRITING.test(object)) mention.isOfWriting = true;
  addNuances(mention, head, object);
  if (isOfPartOfFile(mention, head, object)) mention.scope = 'vague';
  const mentions = guess ? [mention, guess] : [mention];
  for (const risky of escalationsIn(phrase)) mentions.push({ ...wholeMention(risky), names: mention.names });
  return mentions;
}

/** A code span or a flag. */
const isCode = (word: string) => (word[0] === '`' ? /^`\w/.test(word) : word.startsWith('--'));

/** Nouns that turn the word before them from an action into a thing: "release notes", "deploy key". */
const THING = opening(
  'notes?|scripts?|workflows?|config\\w*|docs?|documentation|process|keys?|messages?|logs?|history|steps?|jobs?',
  'plans?|checklist|guide|buttons?|conflicts?|hooks?|failed|fails|is|was|has|date|candidates?|notifications?',
);
const SHIPPING = wordSet('publish release deploy merge');
/** The plain words that may follow one of those and leave it an action. */
const FOLLOWS_ACTION = wordSet(`
  the a an it this that them these both all everything our my your to on of onto in into from as by with for before after
  once if when so and or now today tonight first next too again asap please there here right straight out live done
  finished going started through needs should must can main master prod production staging version pr changes
  pipeline command task target commit`);
/** Any other word is a verb as it stands, or names no action. */
const MAY_HIDE_ACTION = /^[^a-z]|(?:[^a-z]|'s|ing|ed|ment|out|ion)$/;
const HAS_REGISTRY = holding(REGISTRY);
const VERB_OF_NOUN = new Map([
  ['deployment', 'deploy'],
  ['rollout', 'deploy'],
  ['publication', 'publish'],
]);

/** Every action that a phrase names, wherever its verb stands: for a proposal, a plan or a wish, read generously. */
export function mentionsWithin(phrase: string, endings = ING): Mention[] {
  const negation = phrase.search(NEGATION);
  const affirmed = negation < 0 ? phrase : phrase.slice(0, negation);
  const words = affirmed.split(' ');
  const mentions = PHRASE_OPENERS.has(words[0] ?? '') ? mentionsOf(affirmed) : [];
  for (let index = 0; index < words.length && mentions.length < MOST_MENTIONS; index++) {
    const word = words[index] as string;
    if (!isVerb(word) && !MAY_HIDE_ACTION.test(word)) continue;
    for (const mention of mentionsAt(words, index, endings)) mentions.push(mention);
  }
  return mentions;
}

/** In "the shipping cost", "free shipping" and "released products" nothing is shipped. */
function describesNoun(words: string[], index: number, head: string): boolean {
  const [before = '', word = '', next = ''] = [words[index - 1], words[index], words[index + 1]];
  // Of these words only "shipping" is more often a thing than an act. Another is a thing where an edit is made to it.
  if (word === 'shipping')
    return !/^(?:it|this|that|the|v?\d\S*)$/.test(next) && !/^(?:needs|with|finish)$/.test(before);
  if (word.endsWith('ing') && isEdited(words, index)) return true;
  const mayDescribe = word !== head || before === 'the' || before === 'a';
  return mayDescribe && /^[a-z]+$/.test(next) && !next.endsWith('ly') && !FOLLOWS_ACTION.has(next);
}

/** As in "fix publishing" and "add scheduled publishing". */
function isEdited(words: string[], index: number): boolean {
  const verb = words[index - (/^(?:the|\w{3,}ed)$/.test(words[index - 1] ?? '') ? 2 : 1)] ?? '';
  return TOUCHING.has(verb) || verb === 'add';
}

function mentionsAt(words: string[], index: number, endings: RegExp): Mention[] {
  const word = words[index] ?? '';
  if (word[0] === '`') return commandMentions(word);
  if (word.startsWith('--')) return escalationsIn(word).map(wholeMention);
  if (word === 'upload' && HAS_REGISTRY.test(words[index - 1] ?? '')) return [wholeMention('publish')];
  const head = VERB_OF_NOUN.get(word) ?? withoutEnding(bare(word), endings);
  if (!isVerb(head) || (SHIPPING.has(verbOf(head, '') ?? '') && describesNoun(words, index, head))) return [];
  const object = words.slice(index + 1, index + MOST_WORDS).join(' ');
  return THING.test(object) ? [] : mentionsOf(`${head} ${object}`.trim());
}
