import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderWith } from './folder.ts';

/** Content by path. Null removes the file. */
export type Files = Record<string, string | Uint8Array | null>;

const SETTINGS = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];

/** Helpers for the git repository or worktree at `root`. */
export function repositoryAt(root: string) {
  const git = (...args: string[]) =>
    execFileSync('git', [...SETTINGS, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });

  /** Changes the working tree only. */
  function write(files: Files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(root, path);
      if (content === null) rmSync(file);
      else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    }
  }

  /** Commits these and whatever else is in the working tree, and gives the commit's id. */
  function commit(files: Files = {}, message = 'Change') {
    write(files);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', message);
    return git('rev-parse', 'HEAD').trim();
  }

  return { root, git, write, commit };
}

export type Repository = ReturnType<typeof repositoryAt>;

/** A temporary repository with `base` committed on `main`, and the branch `work` checked out from there. */
export function repositoryWith(base: Files = {}): Repository {
  const repository = repositoryAt(folderWith({}));
  repository.git('init', '--quiet', '--initial-branch', 'main');
  repository.commit(base, 'Start');
  repository.git('switch', '--quiet', '--create', 'work');
  return repository;
}
