import { spawnSync } from 'node:child_process';

/** Null outside a repository, on a detached head, or where git is not installed. */
export function currentBranch(folder: string): string | null {
  const { status, stdout } = spawnSync('git', ['symbolic-ref', '--quiet', '--short', 'HEAD'], {
    cwd: folder,
    encoding: 'utf8',
  });
  return status === 0 ? stdout.trim() : null;
}
