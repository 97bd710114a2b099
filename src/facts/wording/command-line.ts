// What is read in the text of a command. A record keeps that text, so these hold for one too.
import { weaklyMemoized } from '../../input/memo.ts';
import { wordSet } from '../language/word-set.ts';
import type { Run } from '../runs/run.ts';

const LAUNCHERS = wordSet('npx bunx run exec uv poetry python python3 sudo env time cd');
const LABEL_FLAGS = wordSet('-m -p -pl --package --project --tag -Tag --testsuite --shard');
const EXCLUDING_FLAGS = wordSet('--ignore --deselect --exclude --testPathIgnorePatterns --grep-invert -skip --skip');
/** A filter may have lost the folder that it was written with. */
const FLAG_BEFORE = / (-[\w-]+)[ =]["']?(?:\/\S*)?$/;
const MOST_READ = 1000;

/** A `label` is a marker, a crate or the like, which is named nowhere in a failure. */
export type FilterRole = 'selection' | 'exclusion' | 'package' | 'label';

/** The words of a command line that tell it from another. */
export function commandWords(command: string): string[] {
  const words = command.toLowerCase().split(/[^\w:.=-]+/);
  return words.filter((word) => /^[a-z][^=]*$/.test(word) && !LAUNCHERS.has(word));
}

export const wordsOfRun = weaklyMemoized(
  ({ at }: Run): ReadonlySet<string> => new Set(commandWords(at.text.slice(0, MOST_READ))),
);

/** What a filter does, by the flag that it came with. */
export function roleOf({ at, scope }: Run, filter: string): FilterRole {
  const start = at.text.lastIndexOf(filter);
  const flag = FLAG_BEFORE.exec(at.text.slice(Math.max(0, start - 200), Math.max(0, start)))?.[1] ?? '';
  if (LABEL_FLAGS.has(flag)) return 'label';
  if (EXCLUDING_FLAGS.has(flag) || filter.startsWith('not ')) return 'exclusion';
  return scope.task !== null && start < at.text.lastIndexOf(scope.task) ? 'package' : 'selection';
}

/** Whether what it found may be only a matter of formatting. */
export const mayCheckFormat = ({ at, runner }: Run): boolean =>
  runner === null || runner === 'biome' || at.text.includes('--check');
