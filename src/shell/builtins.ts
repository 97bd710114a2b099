import { firstOperand, names } from './arguments.ts';
import type { Command } from './command.ts';
import type { Scope } from './context.ts';
import { joinPath } from './paths.ts';

const MAX_DIRECTORY_LENGTH = 4096;
const ASSIGNMENT = /^(\w+)=(.*)/;
/** Each `export` copies them, so their number must not grow with the line. */
const MOST_EXPORTS = 64;

/** Those that `applyBuiltin` follows. */
export const BUILTINS = names('cd pushd popd set read export unset exit return');

/** Follows what a command changes in the shell that runs it. */
export function applyBuiltin(command: Command, scope: Scope): void {
  const { program, args } = command;
  switch (program) {
    case 'cd':
      changeDirectory(scope, firstOperand(args) ?? '~');
      break;
    case 'pushd':
      scope.directoryStack = [...scope.directoryStack, scope.directory];
      changeDirectory(scope, args[0] ?? '-');
      break;
    case 'popd':
      moveTo(scope, scope.directoryStack.at(-1) ?? '$OLDPWD');
      scope.directoryStack = scope.directoryStack.slice(0, -1);
      break;
    case 'set':
      setOptions(scope, args);
      break;
    case 'export':
      scope.exported = withAssignments(scope.exported, args);
      break;
    case 'read':
      for (const name of args) scope.variables.delete(name);
      break;
    case 'unset':
      unset(scope, new Set(args));
      break;
    case 'exit':
    case 'return':
      scope.exited = exitOf(command, scope);
      break;
  }
}

function withAssignments(before: Scope['exported'], args: string[]): Scope['exported'] {
  const exported = new Map(Object.entries(before));
  for (const arg of args) {
    const [, name, value = ''] = ASSIGNMENT.exec(arg) ?? [];
    if (name && (exported.size < MOST_EXPORTS || exported.has(name))) exported.set(name, value);
  }
  return Object.fromEntries(exported);
}

function unset(scope: Scope, names: Set<string>): void {
  for (const name of names) scope.variables.delete(name);
  scope.exported = Object.fromEntries(Object.entries(scope.exported).filter(([name]) => !names.has(name)));
}

function changeDirectory(scope: Scope, target: string): void {
  moveTo(scope, target === '-' ? scope.previousDirectory : directoryAfter(scope.directory, target));
}

export function directoryAfter(directory: string, target: string): string {
  const next = joinPath(directory, target);
  return next.length > MAX_DIRECTORY_LENGTH ? '$PWD' : next;
}

function moveTo(scope: Scope, directory: string): void {
  scope.previousDirectory = scope.directory;
  scope.directory = directory;
}

/** For `set` and for a shell's own options. */
export function setOptions(scope: Scope, args: readonly string[]): void {
  args.forEach((word, index) => {
    if (!/^[-+][a-zA-Z]+$/.test(word)) return;
    const on = word.startsWith('-');
    const named = word.endsWith('o') ? args[index + 1] : undefined;
    if (word.includes('e') || named === 'errexit') scope.errexit = on;
    if (named === 'pipefail') scope.pipefail = on;
  });
}

function exitOf({ args, runs }: Command, { exited }: Scope): Scope['exited'] {
  if (runs === 'always') return 'yes';
  // A bare `exit` passes on the last exit code, which after `||` is a failure.
  const fails = args[0] === undefined ? runs === 'conditionally' : /^[1-9]\d*$/.test(args[0]);
  return exited !== 'maybe' && fails ? 'on_failure' : 'maybe';
}
