import { names } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';
import { isVersionedPython } from '../../shell/interpreters.ts';
import { printedBy } from '../../shell/printed.ts';
import { type Operation, reading } from './operation.ts';
import { EDITORS } from './programs/editors.ts';
import { FILE_MANAGERS } from './programs/file-managers.ts';
import { GIT } from './programs/git.ts';
import { INLINE_SCRIPTS } from './programs/inline-scripts.ts';
import { KEY_MAKERS } from './programs/key-makers.ts';
import { READERS } from './programs/readers.ts';
import { SCAFFOLDS } from './programs/scaffolds.ts';
import { TRANSPORTS } from './programs/transports.ts';

const PROGRAMS = new Map(
  [READERS, EDITORS, FILE_MANAGERS, GIT, TRANSPORTS, INLINE_SCRIPTS, KEY_MAKERS, SCAFFOLDS]
    .flatMap((programs) => Object.entries(programs))
    .flatMap(([list, reader]) => names(list).map((program) => [program, reader] as const)),
);

/** What a command does to this machine's files, by its arguments and by its redirects. */
export function operationsOf(command: Command): Operation[] {
  const { program, args, remote, redirects } = command;
  const reader = PROGRAMS.get(program) ?? (isVersionedPython(program) ? PROGRAMS.get('python') : undefined);
  const operations = reader && !remote && args[0] !== '--help' ? reader(command) : [];
  if (redirects.length === 0) return operations;
  for (const { mode, fd, target, remote: opensRemotely } of redirects) {
    if (opensRemotely || target === '/dev/null') continue;
    const added = fd === 2 ? undefined : (printedBy(command) ?? undefined);
    operations.push(mode === 'read' ? reading(target) : { kind: 'write', path: target, mode, added });
  }
  return operations;
}
