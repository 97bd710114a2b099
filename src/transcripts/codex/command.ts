// Codex records a command as the arguments of the shell that it started.
import type { Action } from '../../session/action.ts';
import { readPatch } from '../../shell/patch.ts';
import { commandLineOf } from '../common-tools.ts';

const POSIX_SHELL = /(?:^|[\\/])(?:ba|z|da|k)?sh(?:\.exe)?$/i;
const POWERSHELL = /(?:^|[\\/])(?:powershell|pwsh)(?:\.exe)?$/i;
const COMMAND_FLAG = /^-(?:l?c|command)$/i;
const SINGLE_QUOTED = "'([^']*)'";
/** Bounded, since each escape costs the matcher a step that it could take back. */
const DOUBLE_QUOTED = String.raw`"([^"\\]*(?:\\[^][^"\\]*){0,9999})"`;
const WORD_PART = new RegExp(String.raw`${SINGLE_QUOTED}|${DOUBLE_QUOTED}|[\w@%+=:,./-]+| `, 'gy');
const ESCAPED_IN_QUOTES = /\\(["\\$`])/g;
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
  return wrappedAction(argv) ?? { kind: 'shell', command: commandLineOf(argv), dialect: 'posix' };
}

/** For a stream, which gives the arguments as one quoted line. */
export function quotedAction(line: string): Action {
  return wrappedAction(wordsOf(line)) ?? { kind: 'shell', command: line, dialect: 'posix' };
}

/** Undoes the host's quoting. A line that is more than a list of words has none. */
function wordsOf(line: string): string[] {
  const words = [''];
  let length = 0;
  for (const [part, single, double] of line.matchAll(WORD_PART)) {
    length += part.length;
    if (part === ' ') words.push('');
    else words[words.length - 1] += single ?? double?.replace(ESCAPED_IN_QUOTES, '$1') ?? part;
  }
  return length === line.length ? words : [];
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
