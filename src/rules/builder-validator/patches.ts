import { names, readArguments } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';

const GIT_REPORTS = names('--check --stat --numstat --summary');
const PATCH_SPARES = names('--dry-run --check -C -o --output --help --version -v');
const VALUED = names('-p -i --input -d --directory -o --output -F');

/** The folder, as seen from the command, in which it applies a patch that the transcript does not show. */
export function patchedFolder({ program, args, stdin }: Command): string | null {
  const isGit = program === 'git' && args[0] === 'apply';
  if ((!isGit && program !== 'patch') || stdin !== null) return null;
  const options = readArguments(args, { valued: VALUED });
  const isSpared = isGit
    ? options.has('--cached', '--help', '-h') || (options.has(...GIT_REPORTS) && !options.has('--apply'))
    : options.has(...PATCH_SPARES) || options.operands.length > 0;
  return isSpared ? null : (options.value('-d', '--directory') ?? '.');
}
