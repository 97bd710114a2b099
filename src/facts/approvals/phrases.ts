import { verbatim } from '../../input/any-of.ts';
import { append, groupBy } from '../../input/group.ts';
import { weaklyMemoized } from '../../input/memo.ts';
import { anyOf, plainForm } from './words.ts';

const LETTER_OR_DIGIT = /[\p{L}\d]/u;
const FIRST_WORD = /^ ?[^ ]+/;
/** How words of the plain form may be written, in lower case. */
const SPELLINGS: [plain: string, written: string][] = [
  ["don't", "do *n(?:o|')?t"],
  ["let's", "let(?:'| u)?s"],
  ['please', 'pl(?:ease?|s|z)'],
  ["'", "['’‘]"],
  [' *', '[\\s*_]*'],
  [' ', '[\\s*_"“]+'],
];

/** A configured list of phrases. */
class PhraseList {
  /** In plain form, longest first. */
  readonly #phrases: string[];
  readonly #byInitial: Map<string, string[]>;
  #rough: RegExp | undefined;

  constructor(phrases: string[]) {
    this.#phrases = phrases
      .map(plainForm)
      .filter(Boolean)
      .sort((a, b) => b.length - a.length);
    this.#byInitial = groupBy(this.#phrases, (phrase) => phrase.charAt(0));
  }

  /** The longest phrase that opens a text in plain form. */
  opening(plain: string): string | undefined {
    return this.#byInitial
      .get(plain.charAt(0))
      ?.find((phrase) => plain.startsWith(phrase) && endsAt(plain, phrase.length));
  }

  /** The first phrase in a text in plain form, and what follows it. */
  first(plain: string): { phrase: string; rest: string } | undefined {
    for (let at = 0; at < plain.length; at++) {
      const phrase = startsAt(plain, at) ? this.opening(plain.slice(at)) : undefined;
      if (phrase) return { phrase, rest: plain.slice(at + phrase.length) };
    }
    return undefined;
  }

  /** The source of a pattern for the phrases as they may be written, in lower case. */
  get source(): string {
    const sources = this.#phrases.map((phrase) => verbatim(phrase.toLowerCase()));
    const source = sources.length > 0 ? treeOf(sources) : '(?!)';
    return SPELLINGS.reduce((text, [plain, written]) => text.replaceAll(plain, written), source);
  }

  /** A quick test of text that is only put in lower case. It also finds the phrases inside longer words. */
  mayBeIn(lowerCase: string): boolean {
    this.#rough ??= new RegExp(this.source);
    return this.#rough.test(lowerCase);
  }
}

/** Phrases that open with the same word share it, which makes a pattern that is quicker to compile and to run. */
function treeOf(sources: string[]): string {
  const rests = new Map<string, string[]>();
  for (const source of sources) {
    const head = FIRST_WORD.exec(source)?.[0] ?? source;
    append(rests, head, source.slice(head.length));
  }
  const branches = Array.from(rests, ([head, tails]) => head + (head && tails.length > 1 ? treeOf(tails) : tails[0]));
  return anyOf(...branches);
}

const isInWord = (character: string) => character === "'" || (character !== ' ' && LETTER_OR_DIGIT.test(character));
const startsAt = (text: string, at: number) => at === 0 || !isInWord(text.charAt(at - 1));
const endsAt = (text: string, at: number) => at === text.length || (text[at] !== '-' && !isInWord(text.charAt(at)));

export const listOf = weaklyMemoized((phrases: string[]) => new PhraseList(phrases));
