import { Minimatch } from 'minimatch';

/** A compiled glob or regular expression. */
export interface Pattern {
  test(text: string): boolean;
  /** What it was compiled from. */
  source?: string;
  /** Left out where it is made of others, or of code. */
  recipe?(): Recipe;
}

/** A pattern as plain data, from which it can be compiled again. */
export type Recipe = ({ globs: readonly string[] } | { regex: string }) & { ignoreCase: boolean; needs: Needs };

/** What a text must hold to stand a chance of matching: a piece of text, all of a list, or any of one. */
export type Needs = string | { all: Needs[] } | { any: Needs[] };

/** A user's regular expression, which runs in linear time. */
export interface Regex extends Pattern {
  spans(text: string): { start: number; end: number }[];
}

/** Matches any of the globs. Dot files are ordinary, and a glob with no slash matches a file's name in any folder. */
export function globPattern(globs: readonly string[], { ignoreCase = false } = {}): Pattern {
  const options = { dot: true, matchBase: true, nocomment: true, nonegate: true, nocase: ignoreCase };
  const matchers = globs.map((glob) => new Minimatch(glob.replaceAll('\\', '/').replace(/^\.\//, ''), options));
  return {
    test: (text) => matchers.some((matcher) => matcher.match(text)),
    source: globs.join('\n'),
    recipe: () => ({ globs, ignoreCase, needs: { any: matchers.map(needsOf) } }),
  };
}

/** The plain stretches of each of its spellings, as far as the first class or group. */
function needsOf({ globParts }: Minimatch): Needs {
  const piecesOf = (parts: string[]) =>
    parts
      .join('/')
      .split(/[+@!]?[[(]/, 1)[0]
      ?.match(/[\w-][\w.-]*|\.\w+/g) ?? [];
  return { any: globParts.map((parts) => ({ all: piecesOf(parts) })) };
}
