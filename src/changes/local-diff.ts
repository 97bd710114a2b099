import { realpathSync } from 'node:fs';
import { InputError } from '../input/diagnostic.ts';
import { MAX_SOURCE_BYTES } from '../input/limits.ts';
import { type Checkout, checkoutAt, treeOf } from './checkout.ts';
import { asBlob, readInside, textOf } from './content.ts';
import type { ChangedFile, Diff } from './diff.ts';
import { askGit, entriesOf, GitError, git, lineOf } from './git.ts';
import { filesOfGitPatch, type PatchedFile } from './git-patch.ts';
import { linesOfNewFile } from './patch.ts';

/** Unlike `git diff`, this ignores the user's settings for display, and never writes the index. */
const DIFF = [
  ...['diff-index', '--patch', '--full-index', '--no-prefix', '--no-ext-diff', '--no-textconv'],
  // Finding renames is quadratic in the files that were also edited, and looking into a submodule runs its config.
  ...['--find-renames', '-l1000', '--ignore-submodules=dirty'],
];
const DIFF_SETTINGS = { 'diff.suppressBlankEmpty': 'false', 'core.bigFileThreshold': String(MAX_SOURCE_BYTES) };

/** From where the branch left `base` to the working tree of the repository that `folder` is in. */
export function localDiff(base: string, folder: string): { diff: Diff; checkout: Checkout } {
  const root = rootOf(folder);
  const patched = filesOfGitPatch(patchSince(mergeBaseOf(base, root), root));
  const known = new Set(patched.map(({ path }) => path));
  const { untracked, deleted } = outsideIndex(root);
  const files = [
    ...patched.map((file) => withText(file, root)),
    ...untracked.filter((path) => !known.has(path)).map((path) => untrackedFile(path, root)),
  ];
  const checkout = checkoutAt(root);
  return { diff: { files, unlisted: 0, tree: treeOf(checkout, files, deleted) }, checkout };
}

/** What is in the folder but not in the index, and the reverse. */
function outsideIndex(root: string): { untracked: string[]; deleted: string[] } {
  const entries = entriesOf(git(root, ['ls-files', '-z', '-t', '--others', '--deleted', '--exclude-standard']));
  const tagged = (tag: string) =>
    entries.filter((entry) => entry.startsWith(tag)).map((entry) => entry.slice(tag.length));
  // A repository inside this one is listed as a folder.
  return { untracked: tagged('? ').filter((path) => !path.endsWith('/')), deleted: tagged('R ') };
}

function rootOf(folder: string): string {
  const outside = `${folder} is not in a git repository. Run this in one, or judge without a base.`;
  const root = explaining('not a git repository', outside, () => git(folder, ['rev-parse', '--show-toplevel']));
  return realpathSync.native(lineOf(root));
}

function patchSince(commit: string, root: string): string {
  const partial = `This partial clone lacks the base’s files, and none is fetched here. Run \`git diff --stat ${commit}\` first.`;
  const settings = { ...DIFF_SETTINGS, ...withoutFilters(root) };
  return explaining('promisor remote', partial, () => git(root, [...DIFF, commit, '--'], settings)).toString();
}

/** Puts a message that names the fix in the place of one complaint of git's. */
function explaining(complaint: string, message: string, step: () => Buffer): Buffer {
  try {
    return step();
  } catch (error) {
    throw error instanceof GitError && error.message.includes(complaint) ? new InputError(message) : error;
  }
}

function mergeBaseOf(base: string, root: string): string {
  if (base === '' || base.startsWith('-')) {
    throw new InputError(`The base "${base}" cannot be a git ref. Name a branch, tag or commit, such as origin/main.`);
  }
  const commit = commitOf(base, root);
  if (!commit) throw new InputError(`Git knows no commit "${base}" to use as the base. ${wayToFind(base, root)}`);
  const start = askGit(root, ['merge-base', commit, 'HEAD']);
  if (start) return lineOf(start);
  const isShallow = lineOf(git(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
  throw new InputError(
    isShallow
      ? `This clone is too shallow to show where the branch left "${base}". Run \`git fetch --unshallow\`, or check out with \`fetch-depth: 0\`.`
      : `The current branch has no commit in common with "${base}". Name the branch that it will be merged into.`,
  );
}

function commitOf(ref: string, root: string): string | null {
  const id = askGit(root, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
  // `^main` is an answer too, with the caret kept.
  return id && /^[0-9a-f]+$/.test(lineOf(id)) ? lineOf(id) : null;
}

function wayToFind(base: string, root: string): string {
  if (commitOf(`origin/${base}`, root)) return `Did you mean "origin/${base}"?`;
  return 'Name one branch, tag or commit. If it is spelt right, fetch it: in CI, check out with `fetch-depth: 0`.';
}

/** A `.gitattributes` in the change can send a file through any filter program that the config defines. */
function withoutFilters(root: string): Record<string, string> {
  const keys = entriesOf(askGit(root, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']));
  return Object.fromEntries(keys.map((key) => [key, '']));
}

function withText(file: PatchedFile, root: string): ChangedFile {
  const { path, change, blob } = file;
  function text(): string | null {
    const bytes = change === 'removed' ? null : readInside(root, path);
    return textOf((blob === null ? null : asBlob(bytes, blob)) ?? bytes);
  }
  return { ...file, text };
}

/** There may be very many, and few that a session wrote, so none is read until it is asked for. */
function untrackedFile(path: string, root: string): ChangedFile {
  const text = () => textOf(readInside(root, path));
  let lines: ChangedFile['lines'] | undefined;
  return {
    path,
    change: 'added',
    previousPath: null,
    blob: null,
    untracked: true,
    text,
    get lines() {
      if (lines !== undefined) return lines;
      const whole = text();
      lines = whole === null ? null : linesOfNewFile(whole);
      return lines;
    },
  };
}
