// Codex records a command as the arguments of the shell that it started.
import type { Action } from '../../session/action.ts';
import { readPatch } from '../../shell/patch.ts';
import { parse } from '../../shell/syntax.ts';

const POSIX_SHELL = /(?:^|[\\/])(?:ba|z|da|k)?sh(?:\.exe)?$/i;
const POWERSHELL = /(?:^|[\\/])(?:powershell|pwsh)(?:\.exe)?$/i;
const COMMAND_FLAG = /^-(?:l?c|command)$/i;
const PLAIN_WORD = /^[\w@%+=:,./-]+$/;
const WINDOWS_FOLDER = /^[A-Za-z]:/;

/** A line for the shell that the call names or, with none, for the usual one where it ran. */
export function lineAction(command: unknown, shell: unknown, cwd: string | null): Action | undefined {
  if (typeof command !== 'string') return undefined;
  const isPowerShell = typeof shell === 'string' ? POWERSHELL.test(shell) : WINDOWS_FOLDER.test(cwd ?? '');
  return { kind: 'shell', command, dialect: isPowerShell ? 'powershell' : 'posix' };
}

export function argvAction(argv: readonly string[]): Action | undefined {
  const [program, patch] = argv;
  if (program === undefined) return undefined;
  if (program === 'apply_patch' && patch !== undefined) return { kind: 'edit', changes: readPatch(patch) };
  return wrappedAction(argv) ?? { kind: 'shell', command: argv.map(quoted).join(' '), dialect: 'posix' };
}

/** For a stream, which gives the arguments as one quoted line. */
export function quotedAction(line: string): Action {
  const [statement, ...others] = parse(line).commands;
  const command = others.length ? undefined : statement?.command;
  const words = command?.type === 'Command' && !command.prefix.length ? [command.name, ...command.suffix] : [];
  const argv = words.flatMap((word) => (word?.type === 'Word' ? word.value : []));
  const action = argv.length === words.length ? wrappedAction(argv) : undefined;
  return action ?? { kind: 'shell', command: line, dialect: 'posix' };
}

/** Whether the command only opens a shell, to be typed into later. */
export function opensShell(command: string): boolean {
  const [program = '', ...rest] = command.trim().split(' ', 9);
  return POSIX_SHELL.test(program) && rest.every((word) => word.startsWith('-'));
}

function wrappedAction(argv: readonly string[]): Action | undefined {
  const [shell = ''] = argv;
  const isShell = POSIX_SHELL.test(shell) ? argv.length === 3 : POWERSHELL.test(shell);
  return isShell && COMMAND_FLAG.test(argv.at(-2) ?? '') ? lineAction(argv.at(-1), shell, null) : undefined;
}

function quoted(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
