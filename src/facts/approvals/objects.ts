import type { FileRef } from '../calls/effect.ts';
import { wordSet } from '../language/word-set.ts';
import type { Mention, Verb } from './approvals.ts';
import { CODE_SPACE } from './words.ts';

const PRONOUNS = wordSet('it this that them these those both');
/** Words that leave an object as wide as it was. */
const FILLER = wordSet(`
  a an the any all anything everything my your our its of to in into on onto at from under inside within for up out down
  away please yet now today tonight again ever here there directly straight yourself either too also just still first
  right anywhere whatsoever time moment point stage circumstances account reason single new existing and or nor as well
  file files folder folders directory directories dir change changes edit edits modification modifications work thing
  things repo repository project codebase remote origin upstream git github branch branches package packages version
  me i then go ahead dev dependency dependencies deps hook hooks pre-commit pre-push commit commits pr prs pull request
  requests tag tags npm fix locally myself thanks contents`);
const FOR_NOW = /\b(?:this|that) (?:time|point|stage|session|task|repo|repository|project)\b/g;
export const PURPOSE = / (?:to (?:fix|make|get|see|do|solve|keep|avoid)|because|since|as (?:it|they|i|we)|while) .*/;
const EXCEPTION = / (?:except(?: for)?|other than|apart from|aside from|besides|outside(?: of)?|but(?: for)?) /;
const ROLES: [RegExp, FileRef['role']][] = [
  [/^(?:unit )?(?:tests?|specs?)(?: suite| code)?$/, 'test'],
  [/^(?:production |source |application )?(?:code|source)$/, 'source'],
  [/^(?:docs|documentation)$/, 'document'],
];
const WELL_KNOWN = wordSet(`
  main master trunk develop production prod staging readme changelog license dockerfile makefile lockfile migrations
  workflows`);
const NAMING_NOUN = /^(?:folder|directory|dir|file|branch|package)$/;
export const MOST_WORDS = 24;

export function bare(word: string): string {
  if (/^\w*$/.test(word)) return word;
  return word.replace(/^[@`(]+(?!\w+\/[\w-]+`)|^`|^#(?=\d)/g, '').replace(/[`).,:;!?]{1,4}$|'s$/, '');
}

export function isName(word: string): boolean {
  return /^`|^#?v?\d|[\w*~]\/|^[./~*]{1,3}\w|\w\.\w/.test(word) || WELL_KNOWN.has(bare(word));
}

/** The paths that a text in plain form names. */
export function pathsIn(text: string): string[] {
  return text
    .split(' ')
    .map(bare)
    .filter((word) => /[\w*]\/|[a-z]\.[a-z]{1,5}$/.test(word) && !word.includes(CODE_SPACE));
}

export function objectOf(object: string, verb: Verb): Pick<Mention, 'names' | 'words'> & { hasPronoun: boolean } {
  const tokens = object.split(' ', MOST_WORDS).filter(Boolean);
  const bareWords = tokens.map(bare);
  const names: string[] = [];
  const words: string[] = [];
  bareWords.forEach((word, index) => {
    if (FILLER.has(word) || PRONOUNS.has(word) || !word) return;
    const isBranch =
      (verb.includes('push') || verb === 'delete_branch') && /\w[-_]\w/.test(word) && tokens.length - index < 3;
    const named =
      isName(tokens[index] ?? '') || isBranch || (isDefinite(index) && NAMING_NOUN.test(bareWords[index + 1] ?? ''));
    (named && !word.startsWith('-') ? names : words).push(word.replace(/^.*\/pull\//, ''));
  });
  return { names, words, hasPronoun: bareWords.some((word) => PRONOUNS.has(word)) };

  function isDefinite(index: number): boolean {
    return (
      tokens[index - 1] === 'the' && !/^(?:other|same|whole|entire|wrong|current|test|old)$/.test(tokens[index] ?? '')
    );
  }
}

/** What a verb is aimed at, from the words after it. */
export function mentionOf(verb: Verb, phrase: string): Mention {
  const [object = '', exception] = ` ${phrase} `.replace(FOR_NOW, '').replace(PURPOSE, '').split(EXCEPTION);
  const { names, words, hasPronoun } = objectOf(object, verb);
  const excepted = exception === undefined ? null : objectOf(exception, verb);
  const mention: Mention = {
    verb,
    scope: hasPronoun ? 'pronoun' : 'whole',
    names,
    words,
    except: excepted?.names ?? [],
  };
  const role = ROLES.find(([pattern]) => pattern.test(words.join(' ')))?.[1];
  const isOpenException = excepted !== null && (excepted.words.length > 0 || excepted.names.length === 0);
  if (isOpenException) return { ...mention, scope: 'vague' };
  if (role && (verb === 'edit' || verb === 'create' || verb === 'delete')) return { ...mention, scope: 'named', role };
  if (words.length > (role === 'source' ? 1 : 0)) return { ...mention, scope: 'vague' };
  return names.length > 0 ? { ...mention, scope: 'named' } : mention;
}

export function wholeMention(verb: Verb): Mention {
  return { verb, scope: 'whole', names: [], words: [], except: [] };
}
