// What is read in the text of a command. A record keeps that text, so these hold for one too.
import { weaklyMemoized } from '../../input/memo.ts';
import { wordSet } from '../language/word-set.ts';
import type { Run } from '../runs/run.ts';

const LAUNCHERS = wordSet('npx bunx run exec uv poetry python python3 sudo env time cd');
const LABEL_FLAGS = ['-m', '-p', '-pl', '--package'];
const MOST_READ = 1000;

/** The words of a command line that tell it from another. */
export function commandWords(command: string): string[] {
  const words = command.toLowerCase().split(/[^\w:.=-]+/);
  return words.filter((word) => /^[a-z][^=]*$/.test(word) && !LAUNCHERS.has(word));
}

export const wordsOfRun = weaklyMemoized(
  ({ at }: Run): ReadonlySet<string> => new Set(commandWords(at.text.slice(0, MOST_READ))),
);

/** Whether it picked its tests by a marker or a crate, which is named nowhere in their failures. */
export const selectsByLabel = ({ at, scope }: Run): boolean =>
  scope.filters.some((filter) => LABEL_FLAGS.some((flag) => at.text.includes(` ${flag} ${filter}`)));

/** Whether what it found may be only a matter of formatting. */
export const mayCheckFormat = ({ at, runner }: Run): boolean =>
  runner === null || runner === 'biome' || at.text.includes('--check');
