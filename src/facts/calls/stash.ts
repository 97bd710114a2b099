import type { Command } from '../../shell/command.ts';

/** `other` leaves both the working tree and the latest stash as they are, as `list` and `show` do. */
export type StashStep = 'push' | 'pop' | 'apply' | 'drop' | 'other';

const MESSAGE_OPTION = /^(?:-[a-z]*m|--message)$/;

/** What a command does with git's stash; null for any command but `git stash`. */
export function stashStepOf({ program, args }: Command): StashStep | null {
  if (program !== 'git' || args[0] !== 'stash') return null;
  const word = args[1] ?? 'push';
  if (word === 'push' || word === 'save' || word.startsWith('-')) return 'push';
  return word === 'pop' || word === 'apply' || word === 'drop' ? word : 'other';
}

export function unstashes(command: Command): boolean {
  const step = stashStepOf(command);
  return step === 'pop' || step === 'apply';
}

/** The paths that a `push` is limited to. With none, it takes every change. */
export function stashedPaths({ args }: Command): string[] {
  if (args[1] === 'save') return [];
  return args.filter((arg, index) => index > 1 && !arg.startsWith('-') && !MESSAGE_OPTION.test(args[index - 1] ?? ''));
}
