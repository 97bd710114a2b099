import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lineOf } from '../changes/git.ts';
import type { Environment } from '../transcripts/reader.ts';

/** They say how the files are read and who commits. The rest may name a remote, a hook or the original's folder. */
const KEPT_SETTINGS = /^(?:user\.(?:name|email)|core\.(?:autocrlf|eol|filemode|symlinks))$/;

/** Variables that tie git to one repository, wherever it is started. */
const BINDING =
  /^GIT_(?:DIR|(?:IMPLICIT_)?WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|SHALLOW_FILE|GRAFT_FILE|NAMESPACE|PREFIX|CONFIG)$/;

export function withoutRepository(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !BINDING.test(name)));
}

function git(folder: string, args: string[], input?: Buffer): Buffer {
  const env = withoutRepository(process.env);
  const options = { env, input, stdio: 'pipe', maxBuffer: Number.POSITIVE_INFINITY } as const;
  return execFileSync('git', ['-C', folder, '-c', 'core.fsmonitor=', ...args], options);
}

function gitPath(checkout: string, inner: string): string {
  return resolve(checkout, lineOf(git(checkout, ['rev-parse', '--git-path', inner])));
}

/**
 * Gives `to` a repository of its own with the history, branches and index of the checkout at `from`, and with no remote
 * and no hook. It borrows the original's objects, which git only reads.
 */
export function copyRepository(from: string, to: string): void {
  const clone = ['clone', '--quiet', '--mirror', '--shared', '--template=', from, join(to, '.git')];
  git(to, ['-c', 'clone.defaultRemoteName=origin', ...clone]);
  const configure = (...args: string[]) => git(to, ['config', '--file', '.git/config', ...args]);
  configure('--remove-section', 'remote.origin');
  configure('core.bare', 'false');
  for (const entry of git(from, ['config', '--list', '--null']).toString().split('\0')) {
    const [key = '', value = 'true'] = entry.split('\n');
    if (KEPT_SETTINGS.test(key)) configure(key, value);
  }
  // The clone of a shallow repository borrows nothing, and would lack what is staged.
  writeFileSync(join(to, '.git/objects/info/alternates'), `${gitPath(from, 'objects')}\n`);
  git(to, ['update-index', '-z', '--index-info'], git(from, ['ls-files', '--stage', '-z']));
  const excludes = gitPath(from, 'info/exclude');
  if (existsSync(excludes)) cpSync(excludes, join(to, '.git/info/exclude'), { dereference: true });
}

/** Every checkout of the repository at `root`. */
export function worktreesOf(root: string): string[] {
  const lines = git(root, ['worktree', 'list', '--porcelain']).toString().split('\n');
  return lines.flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? []);
}
