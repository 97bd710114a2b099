import { join } from 'node:path';
import { statOf } from '../input/files.ts';
import { readInside, textOf } from './content.ts';
import type { ChangedFile, Tree } from './diff.ts';
import { entriesOf, git } from './git.ts';

/** A folder that holds some version of the repository. */
export interface Checkout {
  /** A real path. */
  root: string;
  /** Each file that it tracks, with git's id for it where there is a git to ask. */
  tracked: ReadonlyMap<string, string | null>;
  /** Some of those are left out of the folder. */
  isSparse: boolean;
  hasGit: boolean;
}

const LEFT_OUT = 'S';

export function checkoutAt(root: string): Checkout {
  const tracked = new Map<string, string | null>();
  let isSparse = false;
  for (const entry of entriesOf(git(root, ['ls-files', '-z', '--stage', '-t']))) {
    const [tag, , id = null] = entry.split(' ', 3);
    const path = entry.slice(entry.indexOf('\t') + 1);
    tracked.set(path, id);
    // People also set this mark by hand, on a file that is there.
    isSparse ||= tag === LEFT_OUT && !statOf(join(root, path));
  }
  return { root, tracked, isSparse, hasGit: true };
}

/** The files of a checkout that holds this change. Null if it is sparse, since what imports a file may be left out. */
export function treeOf(
  { root, tracked, isSparse }: Checkout,
  files: ChangedFile[],
  deleted: string[] = [],
): Tree | null {
  if (isSparse) return null;
  const paths = new Set(tracked.keys());
  for (const path of [...deleted, ...pathsVacatedBy(files)]) paths.delete(path);
  for (const { path, change } of files) if (change !== 'removed') paths.add(path);
  return { paths, read: (path) => (paths.has(path) ? textOf(readInside(root, path)) : null) };
}

/** Where the change leaves no file. */
export function pathsVacatedBy(files: Omit<ChangedFile, 'text'>[]): string[] {
  const filled = new Set(files.filter(({ change }) => change !== 'removed').map(({ path }) => path));
  return files.map(({ path, previousPath }) => previousPath ?? path).filter((path) => !filled.has(path));
}
