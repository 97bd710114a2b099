import { anyOf } from '../../input/any-of.ts';
import type { Command } from '../../shell/command.ts';
import type { Launch } from './commands/launch.ts';
import type { Line } from './line.ts';

/** How one command of a line ended; null where nothing shows it. */
export type Exit = 'success' | 'failure' | 'stopped' | null;

/** `timeout`, and SIGINT, SIGKILL, SIGPIPE and SIGTERM. */
const STOPPED = new Set([124, 130, 137, 141, 143]);
const STATUS = /\$\?|\$\{\?\}|\$LASTEXITCODE/i;
const PIPE_STATUS = /\$\{PIPESTATUS\[0\]\}|\$\{?pipestatus\[1\]\}?/;

const TASK_FAILURES = anyOf([
  /error: script "[^"\n]+" exited with code/,
  /ELIFECYCLE\s+(?:Command|Test) failed/,
  /npm (?:error|ERR!) (?:Lifecycle script|Test failed|code ELIFECYCLE)/,
  /ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/,
  /error Command failed with exit code/,
  /g?make(?:\[\d+\])?: \*\*\* \[.*\] Error \d+$/,
  /error: Recipe `\S+` failed/,
  /task: Failed to run task/,
  /ERROR +(?:task|run) failed/,
  /evaluation failed :\(/,
]);
const TASK_FAILED = new RegExp(`^(?:${TASK_FAILURES.source})`, 'm');

/** A program that cannot start says little. In longer output the same words are those of something that it ran. */
const LONGEST_REFUSAL = 4000;
const NO_PROGRAM = /command not found|^\S*sh: .*: (?:not found|No such file or directory|Permission denied)$/m;
const NOT_STARTED = anyOf(
  [
    /^\S*cd:.{0,300}(?:no such file or directory|can't cd)|^env: .*No such file/,
    /is not recognized as |could not determine executable|This is not the tsc command/,
    /Missing script|no test specified|(?:Script|Command "\S+") not found|Couldn't find a script/,
    /Could not read package\.json|ERR_PNPM_NO_(?:SCRIPT|IMPORTER)|Failed to spawn: /,
    /: No module named [\w.]+$|No rule to make target [`'][\w-]+'\. |no makefile found/,
    /error: (?:unrecognized (?:subcommand|arguments)|unknown option|unexpected argument)|^flag provided but not defined/,
    /does not contain main module|go\.mod file not found|could not find `Cargo\.toml`/,
    /does not contain recipe|no task \S+ found|Task "\S+" does not exist|error: no such command/,
  ],
  'im',
);

export function exitOf(command: Command, line: Line): Exit {
  const { exitCode } = line;
  if (exitCode !== null && (exitCode === 0 ? command.provenBySuccess : command.provenByFailure))
    return exitFor(exitCode);
  const echoed = line.commands.some(isEcho) ? (echoedStatus(command, line) ?? echoedOutcome(command, line)) : null;
  return echoed ?? (isStopped(exitCode) ? 'stopped' : null);
}

const isEcho = ({ program }: Command): boolean => program === 'echo';

/** A task runner says that its task failed even where a pipe has lost the exit code. */
export function reportsFailure(launch: Launch, text: string): boolean {
  return launch.via === 'task' && TASK_FAILED.test(text);
}

export function couldNotStart({ text, exitCode }: Line, exit: Exit): boolean {
  if (meansNoProgram(exitCode)) return true;
  return text.length <= LONGEST_REFUSAL && (NOT_STARTED.test(text) || (exit !== 'failure' && NO_PROGRAM.test(text)));
}

/** The shell's own codes for a program that it could not find or execute. */
export function meansNoProgram(exitCode: number | null): boolean {
  return exitCode === 126 || exitCode === 127;
}

function isStopped(exitCode: number | null): boolean {
  return exitCode !== null && STOPPED.has(exitCode);
}

function exitFor(exitCode: number): Exit {
  if (isStopped(exitCode)) return 'stopped';
  return exitCode === 0 ? 'success' : 'failure';
}

/** `command; echo "exit: $?"` */
function echoedStatus(command: Command, { commands, text }: Line): Exit {
  const next = commands[commands.indexOf(command.pipedTo.at(-1) ?? command) + 1];
  if (next?.program !== 'echo') return null;
  const words = next.args.join(' ').trim();
  const [before = '', after, ...more] = words.split(command.pipedTo.length > 0 ? PIPE_STATUS : STATUS);
  if (after === undefined || more.length > 0) return null;
  const codes = text
    .split('\n')
    .filter((line) => line.startsWith(before) && line.endsWith(after))
    .map((line) => line.slice(before.length, line.length - after.length))
    .filter((code) => /^\d{1,3}$/.test(code));
  const alike = commands.filter((other) => other.text === next.text);
  return codes.length === alike.length ? exitFor(Number(codes[alike.indexOf(next)])) : null;
}

/** `command && echo OK || echo FAILED` */
function echoedOutcome(command: Command, line: Line): Exit {
  const { commands } = line;
  const echo = commands.find((other) => isEcho(other) && waitsFor(other, command));
  if (!echo) return null;
  if (hasPrinted(echo, line)) return 'success';
  const otherwise = commands[commands.indexOf(echo) + 1];
  const isAloneToBlame = echo.after === command && command.runs === 'always' && !command.wrappers.includes('timeout');
  if (!isAloneToBlame || otherwise?.runs !== 'conditionally' || !isEcho(otherwise)) return null;
  return hasPrinted(otherwise, line) ? 'failure' : null;
}

function hasPrinted(echo: Command, { commands, text }: Line): boolean {
  const words = echo.args.join(' ').trim();
  if (!words || commands.some((other) => other !== echo && other.text === echo.text)) return false;
  return `\n${text}`.includes(`\n${words}\n`);
}

/** Whether a command runs only once another has succeeded. */
export function waitsFor(command: Command, earlier: Command): boolean {
  for (let { after } = command; after; after = after.after) if (after === earlier) return true;
  return false;
}
