import { askGit, lineOf } from '../changes/git.ts';

/** Null outside a repository, on a detached head, or where git is not installed. */
export function currentBranch(folder: string): string | null {
  const branch = askGit(folder, ['symbolic-ref', '--quiet', '--short', 'HEAD']);
  return branch && lineOf(branch);
}
