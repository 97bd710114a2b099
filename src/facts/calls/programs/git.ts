import { posix } from 'node:path';
import { names, readArguments } from '../../../shell/arguments.ts';
import type { Command } from '../../../shell/command.ts';
import { madeFolder, type Operation } from '../operation.ts';
import { patched } from './editors.ts';
import { deletions, transfers } from './file-managers.ts';
import type { Programs } from './program.ts';

const VALUED = names('-b --branch -B -o --origin -c --config --depth --filter --reference --reason -j');

export const GIT: Programs = {
  git,
  gh: ({ args }) =>
    args[0] === 'repo' && args[1] === 'clone'
      ? cloned(readArguments(args.slice(2), { stopAtOperand: true }).operands)
      : [],
};

const CHANGES_FILES = new Set(names('rm mv apply clone init worktree'));

function git({ args: words, stdin }: Command): Operation[] {
  const subcommand = words[0] ?? '';
  if (!CHANGES_FILES.has(subcommand)) return [];
  const args = words.slice(1);
  const options = readArguments(args, { valued: VALUED });
  const { operands } = options;
  const dry = options.has('-n', '--dry-run');
  switch (subcommand) {
    case 'rm':
      return dry || options.has('--cached') ? [] : deletions(operands, options.has('-r'));
    case 'mv':
      return dry ? [] : transfers('move', args);
    case 'apply':
      return options.has('--check', '--stat', '--numstat', '--cached') ? [] : patched(stdin ?? '');
    case 'clone':
      return cloned(operands);
    case 'init':
      return operands.map((path) => ({ kind: 'folder', path, certain: false }));
    case 'worktree':
      return operands[0] === 'add' && operands[1]
        ? [madeFolder(operands[1]), { kind: 'worktree', path: operands[1] }]
        : [];
    default:
      return [];
  }
}

function cloned([repository, folder]: string[]): Operation[] {
  if (repository === undefined) return [];
  return [madeFolder(folder && !folder.startsWith('-') ? folder : posix.basename(repository, '.git'))];
}
