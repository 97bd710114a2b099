import { fileNameOf } from '../../shell/paths.ts';
import { wordSet } from '../language/word-set.ts';
import type { Mention, Verb } from './approvals.ts';
import { echoes } from './names.ts';
import { TEARING_DOWN } from './verbs.ts';
import { anyOf, holding } from './words.ts';

const SWEEPING =
  /^(?:old|stale|unused|leftovers?|temp\w*|junk|artifacts?|generated|dead|obsolete|rest|untracked|stuff)$/;
/** Smaller than a file in any language, and so removed by editing one. A function, class or type may be a whole file. */
const WITHIN_FILE = wordSet(`
  import include using require export variable var local constant const parameter param argument arg field member
  property prop attribute annotation decorator cast assignment declaration statement expression condition clause loop
  comment docstring todo fixme pragma directive suppression line paragraph sentence whitespace space semicolon bracket
  brace parenthesis`);
const WHOLE_FILES = holding('files|modules|scripts|folders|directories|assets');

/** The words of an object that follow its main noun. */
const AFTER_NOUN = / (?:in|on|under|for|from|with|by|via|using|that|which|please|now|a bit)\b.*/;
const endingIn = (...nouns: string[]) => new RegExp(`(?:^| )${anyOf(...nouns)}(?:$| of )`);
const CODE = endingIn('code|logic|handling|rendering|formatting|scripts?|helpers?|components?|imports|variables');
/** To delete these may be to remove a resource, but to tidy them is not. */
const DESCRIPTION = endingIn(
  'files?|folders?|director(?:y|ies)|modules?|config\\w*|setup|definitions?|manifests?|templates?|migrations?',
  'layer|style|naming|docs|tests|queries|comments',
);
const IN_A_FILE = / in (?:the )?(?:code|readme|\S+\.[a-z]{1,4}`?)$/;

/** Whether a removal is of the code for a database or a piece of infrastructure, and not of the thing itself. */
export function isOfCode(verb: Verb, head: string, object: string): boolean {
  if (verb !== 'delete' && !TEARING_DOWN.has(verb)) return false;
  const thing = object.replace(AFTER_NOUN, '');
  const isTidied = verb !== 'delete' && head.startsWith('clean');
  return CODE.test(thing) || (isTidied && (DESCRIPTION.test(thing) || IN_A_FILE.test(object)));
}

const singular = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/heses$/, 'hesis')
    .replace(/s$/, '');

/** In "the unused user import" the other words only describe the import. */
export function endsWithinFile(words: string[]): boolean {
  return WITHIN_FILE.has(singular(words.at(-1) ?? ''));
}

/** The noun that a phrase is about is its plural, as in "unused imports in parser", or else its last word. */
function isWithinFile(phrase: string[]): boolean {
  return endsWithinFile(phrase) || phrase.some((word) => !WITHIN_FILE.has(word) && WITHIN_FILE.has(singular(word)));
}

/** Whether a removal, one of whose names fits a path, takes only something that the file holds. */
export function leavesFile({ holders, words, names }: Mention, name: string, path: string): boolean {
  if (!holders?.includes(name) || (words.length === 0 && names.length === holders.length)) return false;
  if (isWithinFile(words)) return true;
  // "The parser" may be all that there is in `parser.py`, and what is in a folder is files.
  const file = fileNameOf(path);
  return file.includes('.') && name.endsWith(file) && !words.some((word) => echoes(word, file));
}

/** Whether the object of a removal, such as "unused code", may take in whole files that it does not name. */
export function sweepsFiles(words: string[], context: () => string): boolean {
  const phrases: string[][] = [];
  words.forEach((word, at) => {
    if (SWEEPING.test(word) && !SWEEPING.test(words[at - 1] ?? '')) phrases.push([]);
    phrases.at(-1)?.push(word);
  });
  return phrases.length > 0 && (!phrases.every(isWithinFile) || WHOLE_FILES.test(context()));
}
