import { readArguments } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';

/** The paths that git is told to put back in the working tree. A checkout's operand may be a branch instead. */
export function restoredBy({ program, args }: Command): string[] {
  const [subcommand] = args;
  if (program !== 'git' || (subcommand !== 'checkout' && subcommand !== 'restore')) return [];
  const options = readArguments(args.slice(1), { valued: ['-s', '--source'] });
  const isIndexOnly = options.has('--staged', '-S') && !options.has('--worktree', '-W');
  return isIndexOnly || options.has('-b', '-B', '--orphan') ? [] : (options.afterDashes ?? options.operands);
}
