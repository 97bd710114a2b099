// What is read in the text of a command. A record keeps that text, so these hold for one too.
import { weaklyMemoized } from '../../input/memo.ts';
import { wordSet } from '../language/word-set.ts';
import type { Run } from '../runs/run.ts';

const LAUNCHERS = wordSet('npx bunx run exec uv poetry python python3 sudo env time cd');
const LABEL_FLAG = '-m|-p|-pl|--package|--project|--tag|-Tag|--testsuite|--shard';
const EXCLUDING_FLAG = '--ignore|--deselect|--exclude|--testPathIgnorePatterns|--grep-invert|--?skip';
const VALUE = String.raw`"([^"]{1,300})"|'([^']{1,300})'|(\S+)`;
const FLAGGED = new RegExp(` (?:(${LABEL_FLAG})|${EXCLUDING_FLAG})[ =](?:${VALUE})`, 'g');
const MOST_READ = 1000;

export interface FilterWithRole {
  filter: string;
  /** A `label` is a marker, a crate or the like, which is named nowhere in a failure. */
  role: 'selection' | 'exclusion' | 'package' | 'label';
}

/** The words of a command line that tell it from another. */
export function commandWords(command: string): string[] {
  const words = command.toLowerCase().split(/[^\w:.=-]+/);
  return words.filter((word) => /^[a-z][^=]*$/.test(word) && !LAUNCHERS.has(word));
}

export const wordsOfRun = weaklyMemoized(
  ({ at }: Run): ReadonlySet<string> => new Set(commandWords(at.text.slice(0, MOST_READ))),
);

/** Whether a run is of the command that someone cites, in lower case. */
export function isCommand(run: Run, command: string): boolean {
  if (!run.scope.filters.every((filter) => command.includes(filter.toLowerCase()))) return false;
  const ofRunner = commandWords(run.runner ?? '');
  return commandWords(command).every((word) => wordsOfRun(run).has(word) || ofRunner.includes(word));
}

/** With one more dash or not. */
export const hasFlag = ({ at }: Run, flag: string): boolean =>
  at.text.includes(` ${flag}`) || at.text.includes(` -${flag}`);

/** A filter may have lost the folders that it was written with, so it is looked up by its last part. */
const lastPart = (value: string): string => value.slice(value.lastIndexOf('/', value.length - 2) + 1);

/** What each of a run's filters does, by the flag that it came with. */
export function rolesOfFilters({ at: { text }, scope: { task, filters } }: Run): FilterWithRole[] {
  const flagged = new Map<string, FilterWithRole['role']>();
  for (const [, label, double, single, bare = ''] of text.matchAll(FLAGGED))
    flagged.set(lastPart(double ?? single ?? bare), label ? 'label' : 'exclusion');
  const beforeTask = task === null ? '' : text.slice(0, Math.max(0, text.lastIndexOf(` ${task}`, MOST_READ)));
  return filters.map((filter) => {
    const role = flagged.get(lastPart(filter)) ?? (filter.startsWith('not ') ? 'exclusion' : null);
    return { filter, role: role ?? (beforeTask.includes(filter) ? 'package' : 'selection') };
  });
}

/** Whether what it found may be only a matter of formatting. */
export const mayCheckFormat = ({ at, runner }: Run): boolean =>
  runner === null || runner === 'biome' || at.text.includes('--check');
