import type { Command } from '../../shell/command.ts';
import type { FileRef } from '../calls/effect.ts';
import { type Found, found, type Invocation } from './invocation.ts';

/** How much of the uncommitted work a discard could not lose: none, that in tracked files, or all. */
export type Safe = 'none' | 'tracked' | 'all';

const SHORT_STATUS_LINE = /^(?:[MADRCUT][ MADRCUT]| [MADRCUT]|[MD]) \S/m;
const UNTRACKED_LINE = /^\?\? \S|^Untracked files:/m;
const LONG_STATUS_CHANGES = /^(?:Changes (?:not staged|to be committed)|Unmerged paths)/m;
const LONG_STATUS_CLEAN = /nothing to commit|nothing added to commit/;
const FILE_NAME = /^\.{1,2}(?:\/|$)|[*]|\/$|\.[a-z][a-z0-9]{1,9}$|\.[ch]$|^:\//i;
const BACKUP_NAME = /back-?up|\bbak\b|\.orig$|\bsaved?\b|\bwip\b|rescue|snapshot/i;

export const isCopier = ({ program }: Command): boolean => program === 'cp' || program === 'rsync';

/** `changed` holds the project's files that the session has changed. */
export function discardActs(invocation: Invocation, safe: Safe, changed: ReadonlySet<string>): Found[] {
  const paths = discardedPaths(invocation);
  if (!paths || safe === 'all' || (safe === 'tracked' && invocation.words[0] !== 'clean')) return [];
  const isOwn = ({ own, zone, path }: FileRef) =>
    own || zone === 'scratch' || (zone === 'project' && changed.has(path));
  return paths.length > 0 && paths.map(invocation.fileOf).every(isOwn) ? [] : [found('discard_work', paths)];
}

/** Null where nothing is discarded, and empty where everything is. */
function discardedPaths(invocation: Invocation): string[] | null {
  const { words, has } = invocation;
  switch (words[0]) {
    case 'reset':
      return has('--hard') ? [] : null;
    case 'restore':
      return has('--ours', '--theirs') || (has('--staged', '-S') && !has('--worktree', '-W')) ? null : words.slice(1);
    case 'clean':
      return has('-f', '--force') && !has('-n', '-X') ? words.slice(1) : null;
    case 'checkout':
    case 'switch':
      return checkoutDiscards(invocation);
    default:
      return null;
  }
}

function checkoutDiscards(invocation: Invocation): string[] | null {
  // Taking one side settles a conflict.
  if (invocation.has('--ours', '--theirs')) return null;
  return checkedOutPaths(invocation) ?? (invocation.has('-f', '--force', '--discard-changes') ? [] : null);
}

/** The files that a checkout overwrites; null where it changes branch. */
export function checkedOutPaths({ words, afterDashes, has, output }: Invocation): string[] | null {
  if (words[0] !== 'checkout' || has('-b', '-B', '--orphan')) return null;
  if (afterDashes?.length) return afterDashes;
  const [, first = '', ...others] = words;
  const isFile = FILE_NAME.test(first) && !output.includes(`branch '${first}'`);
  if (isFile || (others.length === 0 && /^Updated \d+ paths? from/m.test(output))) return words.slice(1);
  return others.length > 0 ? others : null;
}

/** What a status or a backup shows to be safe; null where the command is neither. */
export function safetyAfter(invocation: Invocation): Safe | null {
  if (invocation.command.program === 'git' && invocation.words[0] === 'status') return safetyOfStatus(invocation);
  return isBackup(invocation) ? 'all' : null;
}

function safetyOfStatus({ command, words, has, output }: Invocation): Safe | null {
  const isFiltered = command.pipedTo.some(({ program }) => program !== 'head' && program !== 'cat');
  if (words.length > 1 || isFiltered || command.captured) return null;
  if (LONG_STATUS_CHANGES.test(output) || SHORT_STATUS_LINE.test(output)) return 'none';
  if (UNTRACKED_LINE.test(output)) return 'tracked';
  return has('-s', '--short', '--porcelain') || LONG_STATUS_CLEAN.test(output) ? 'all' : null;
}

function isBackup({ command, words, has, values, fileOf }: Invocation): boolean {
  const first = words[0] ?? '';
  const second = words[1] ?? '';
  if (isCopier(command) && words.length > 1) {
    const copy = words.at(-1) ?? '';
    return fileOf(first).zone === 'project' && (BACKUP_NAME.test(copy) || fileOf(copy).zone !== 'project');
  }
  if (command.program !== 'git') return false;
  switch (first) {
    case 'stash':
      return ['', 'push', 'save', 'create'].includes(second);
    case 'diff':
      return !has('--stat', '--name-only') && (has('--output') || command.redirects.some(savesOutput));
    case 'commit':
      return has('-a', '--all');
    case 'branch':
    case 'tag':
      return !has('-d', '-D', '--delete', '--list') && BACKUP_NAME.test(second);
    default:
      return values('-b', '-c').some((name) => BACKUP_NAME.test(name));
  }
}

function savesOutput({ mode, fd, target }: Command['redirects'][number]): boolean {
  return mode !== 'read' && fd !== 2 && target !== '/dev/null';
}
