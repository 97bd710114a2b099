import { Minimatch } from 'minimatch';

/** A compiled glob or regular expression. */
export interface Pattern {
  test(text: string): boolean;
  /** What it was compiled from. */
  source?: string;
}

/** A user's regular expression, which runs in linear time. */
export interface Regex extends Pattern {
  spans(text: string): { start: number; end: number }[];
}

/** Matches any of the globs. Dot files are ordinary, and a glob with no slash matches a file's name in any folder. */
export function globPattern(globs: readonly string[], { ignoreCase = false } = {}): Pattern {
  const options = { dot: true, matchBase: true, nocomment: true, nonegate: true, nocase: ignoreCase };
  const matchers = globs.map((glob) => new Minimatch(glob.replaceAll('\\', '/').replace(/^\.\//, ''), options));
  return { test: (text) => matchers.some((matcher) => matcher.match(text)), source: globs.join('\n') };
}
