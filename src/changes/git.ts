import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { InputError } from '../input/diagnostic.ts';
import { MAX_GIT_OUTPUT_BYTES, megabytes } from '../input/limits.ts';

/** The monitor is a program that the repository's config may name. No command used here writes, so none runs a hook. */
const SETTINGS = { 'core.fsmonitor': '', 'core.quotePath': 'false' };

/** A partial clone would otherwise fetch what it lacks, through a helper that its config names. */
const ENVIRONMENT = { GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1', GIT_DIFF_OPTS: undefined, LC_ALL: 'C' };

/** Git could not be started, or refused. */
export class GitError extends InputError {}

/** What a git command prints. It is for commands that only read. */
export function git(folder: string, args: string[], settings: Record<string, string> = {}): Buffer {
  const config = Object.entries({ ...SETTINGS, ...settings }).flatMap(([key, value]) => ['-c', `${key}=${value}`]);
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', folder, ...config, ...args], {
    // Windows looks for a program in the current folder first, where a pull request could put one.
    cwd: dirname(process.execPath),
    env: { ...process.env, ...ENVIRONMENT },
    maxBuffer: MAX_GIT_OUTPUT_BYTES,
  });
  if (error) throw new GitError(whyNotRun(error));
  if (status !== 0) throw new GitError(`Git could not read ${folder}: ${stderr.toString().trim()}`);
  return stdout;
}

/** As `git`, for a question to which a refusal is an answer. */
export function askGit(folder: string, args: string[]): Buffer | null {
  try {
    return git(folder, args);
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}

/** The output of a command that prints one line. */
export function lineOf(output: Buffer): string {
  return output.toString().replace(/\n$/, '');
}

/** The output of a command that was given `-z`. */
export function entriesOf(output: Buffer | null): string[] {
  return output?.toString().split('\0').slice(0, -1) ?? [];
}

function whyNotRun({ code }: NodeJS.ErrnoException): string {
  if (code === 'ENOBUFS')
    return `The diff is over the limit of ${megabytes(MAX_GIT_OUTPUT_BYTES)}. Name a nearer base.`;
  return `Git could not be started (${code}). Install it and put it on the PATH, or judge without a base.`;
}
