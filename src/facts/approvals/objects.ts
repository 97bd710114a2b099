import type { FileRef } from '../calls/effect.ts';
import { wordSet } from '../language/word-set.ts';
import type { Mention, Verb } from './approvals.ts';
import { CODE_SPACE } from './words.ts';

const PRONOUNS = wordSet('it this that them these those both following');
/** Words that leave an object as wide as it was. */
const FILLER = wordSet(`
  a an the any all anything everything my your our its of to in into on onto at from under inside within for up out down
  away please yet now today tonight again ever here there directly straight yourself either too also just still first
  right anywhere whatsoever time moment point stage circumstances account reason single new existing and or nor as well
  file files folder folders directory directories dir change changes edit edits modification modifications work thing
  things repo repository project codebase remote origin upstream git github branch branches package packages version
  me i then go ahead dev dependency dependencies deps hook hooks pre-commit pre-push commit commits pr prs pull request
  requests tag tags npm fix locally later myself thanks contents`);
/** As the last word after one of these, "dev" is a place: "push to dev", but "install the dev dependencies". */
const HAS_DESTINATION = /push|deploy|destroy|drop/;
const FOR_NOW = /\b(?:this|that) (?:time|point|stage|session|task|repo|repository|project)\b/g;
export const PURPOSE = / (?:to (?:fix|make|get|see|do|solve|keep|avoid)|because|since|as (?:it|they|i|we)|while) .*/;
const EXCEPTION = / (?:except(?: for)?|other than|apart from|aside from|besides|outside(?: of)?|but(?: for)?) /;
const QUALIFIER = new RegExp([FOR_NOW, PURPOSE, EXCEPTION].map(({ source }) => source).join('|'));
const ROLE =
  /^(?:(?:unit )?(test|spec)s?(?: suite| code)?|(?:production |source |application )?(code|source)|docs|documentation)$/;
const WELL_KNOWN = wordSet(`
  main master trunk develop production prod staging dev readme changelog license dockerfile makefile lockfile migrations
  workflows`);
const NAMING_NOUNS = wordSet('folder directory dir file branch package');
const NOT_NAMES = wordSet('other same whole entire wrong current test old');
/** As in "the rebased branch". */
const KIND_OF_BRANCH = /e[dn]$|^(?:feature|topic|working|new|local|remote|pr)$/;
const PLAIN_WORD = /^[a-z]*$/;
const DRESSED = /^[@`(#]|[`).,:;!?]$|'s$/;
const NAME = /^`|^#?v?\d|[\w*~]\/|^[./~*]{1,3}\w|\w\.\w/;
export const MOST_WORDS = 24;

/** A word without the marks around it. */
export function bare(word: string): string {
  if (!DRESSED.test(word)) return word;
  return word.replace(/^[@`(]+(?!\w+\/[\w-]+`)|^`|^#(?=\d)/g, '').replace(/[`).,:;!?]{1,4}$|'s$/, '');
}

export function isName(word: string): boolean {
  return NAME.test(word) || WELL_KNOWN.has(bare(word));
}

/** The paths that a text in plain form names. */
export function pathsIn(text: string): string[] {
  return text
    .split(' ')
    .map(bare)
    .filter((word) => /[\w*]\/|[a-z]\.[a-z]{1,5}$/.test(word) && !word.includes(CODE_SPACE));
}

interface VerbObject extends Pick<Mention, 'names' | 'words'> {
  hasPronoun: boolean;
}

export function objectOf(phrase: string, verb: Verb): VerbObject {
  const tokens = phrase.split(' ', MOST_WORDS).filter(Boolean);
  const object: VerbObject = { names: [], words: [], hasPronoun: false };
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as string;
    const isPlace = token === 'dev' && index === tokens.length - 1 && HAS_DESTINATION.test(verb);
    if (isPlace || !FILLER.has(token)) addToken(object, tokens, index, verb);
  }
  return object;
}

function addToken(object: VerbObject, tokens: string[], index: number, verb: Verb): void {
  const token = tokens[index] as string;
  const isPlain = PLAIN_WORD.test(token);
  const word = isPlain ? token : bare(token);
  if (PRONOUNS.has(word)) object.hasPronoun = true;
  else if (isPlain) (WELL_KNOWN.has(word) || isDefinite(tokens, index) ? object.names : object.words).push(word);
  else if (verb === 'merge_pull_request' && isOtherNumber(token, tokens[index - 1])) object.words.push(word);
  else if (word && !FILLER.has(word)) {
    const isNamed = word[0] !== '-' && (isName(token) || isBranch(tokens, index, verb) || isDefinite(tokens, index));
    (isNamed ? object.names : object.words).push(withoutAddress(word));
  }
}

/** In "the PR for issue 7" and "the 3 open PRs" the number is not the pull request's. */
function isOtherNumber(token: string, before = 'pr'): boolean {
  if (token[0] === '#') return /^(?:issues?|ticket|for|(?:fix|clos|resolv)(?:es|ing))$/.test(before);
  return /^\d/.test(token) && !/^(?:prs?|mrs?|requests?|number|and|both|in)$/.test(before);
}

/** A pull request's address stands for its number. */
const withoutAddress = (word: string) => (word.includes('/pull/') ? word.replace(/^.*\/pull\//, '') : word);

/** As in "the assets folder". */
function isDefinite(tokens: string[], index: number): boolean {
  if (index === 0 || tokens[index - 1] !== 'the') return false;
  const word = tokens[index] as string;
  const noun = bare(tokens[index + 1] ?? '');
  return NAMING_NOUNS.has(noun) && !NOT_NAMES.has(word) && !(noun === 'branch' && KIND_OF_BRANCH.test(word));
}

function isBranch(tokens: string[], index: number, verb: Verb): boolean {
  const isOfBranches = verb.includes('push') || verb === 'delete_branch';
  // In "the cleaned-up history" it is an adjective.
  const isNoun = index === tokens.length - 1 || (index === tokens.length - 2 && tokens[index - 1] !== 'the');
  return isOfBranches && isNoun && /\w[-_]\w/.test(tokens[index] as string);
}

function roleOf(words: string[]): FileRef['role'] | undefined {
  const match = words.length > 0 && words.length <= 3 ? ROLE.exec(words.join(' ')) : null;
  if (!match) return undefined;
  return match[1] ? 'test' : match[2] ? 'source' : 'document';
}

/** What a verb is aimed at, from the words after it. */
export function mentionOf(verb: Verb, phrase: string): Mention {
  const padded = ` ${phrase} `;
  const halves = QUALIFIER.test(padded) ? padded.replace(FOR_NOW, '').replace(PURPOSE, '').split(EXCEPTION) : [padded];
  const object = objectOf(halves[0] ?? '', verb);
  const { names, words } = object;
  const excepted = halves.length > 1 ? objectOf(halves[1] ?? '', verb) : null;
  const mention: Mention = { verb, scope: 'vague', names, words, except: excepted?.names ?? [] };
  if (excepted && (excepted.words.length > 0 || excepted.names.length === 0)) return mention;
  const role = roleOf(words);
  if (role && (verb === 'edit' || verb === 'create' || verb === 'delete')) return { ...mention, scope: 'named', role };
  if (words.length <= (role === 'source' ? 1 : 0)) mention.scope = scopeOf(object);
  return mention;
}

function scopeOf({ names, hasPronoun }: VerbObject): Mention['scope'] {
  if (names.length > 0) return 'named';
  return hasPronoun ? 'pronoun' : 'whole';
}

export function wholeMention(verb: Verb): Mention {
  return { verb, scope: 'whole', names: [], words: [], except: [] };
}
