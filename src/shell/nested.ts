import { names, readArguments } from './arguments.ts';
import { setOptions } from './builtins.ts';
import { type Command, pastLimit } from './command.ts';
import { type Context, conditional, copyOf, inSubshell, newScope, type Scope, unproven } from './context.ts';
import { EXECUTES, readFind } from './find.ts';
import { codeGivenTo, INTERPRETERS, isInterpreter, isVersionedPython, linesStartedBy } from './interpreters.ts';
import { joinPath } from './paths.ts';
import { splitPowerShell } from './powershell.ts';
import { scriptGivenTo } from './powershell-command.ts';
import { redirectsFor } from './redirects.ts';
import { parse } from './syntax.ts';

export const SHELLS = new Set(names('sh bash zsh dash ksh ash'));
const SHELL_VALUED = names('-o -O --rcfile --init-file');
const XARGS_VALUED = names('-I -J -n -P -L -d -s -E -a --max-args --max-procs --delimiter --arg-file');
/** Stands for the names that `xargs` reads from a command whose output is not known. */
const UNKNOWN_INPUT = '$input';
const MAX_INPUTS = 64;
const CHANGES_FOLDER = /\b(?:cwd|chdir)\b/;

/** What `cmd` is given is read as PowerShell, which has its common commands as aliases. */
const POWERSHELLS = new Set(names('pwsh powershell cmd'));
export const STARTERS = new Set([...SHELLS, ...POWERSHELLS, ...names(`eval trap ssh find xargs ${INTERPRETERS}`)]);

/** Only of these, and of a function, have `runScript` and `startedBy` anything to say. */
export const isStarter = (program: string): boolean => STARTERS.has(program) || isVersionedPython(program);

/** False for the starters that plainly start nothing that can be read, such as a mere search or a shell given a file. */
export function mayStartOthers(command: Command): boolean {
  const { program, args } = command;
  if (program === 'find') return executes(args);
  if (isInterpreter(command)) return linesStartedBy(codeGivenTo(command)).lines.length > 0;
  return !SHELLS.has(program) || (args[0] ?? '-').startsWith('-');
}

function executes(findArgs: string[]): boolean {
  return findArgs.some((arg) => EXECUTES.includes(arg));
}

/** Reads the script that a shell, `eval` or a function is given, and says whether there was one to read. */
export function runScript(command: Command, context: Context): boolean {
  const { program, args } = command;
  const { reading, scope } = context;
  const body = scope.functions.get(command.executable);
  if (body) {
    const inner = inSubshell(context);
    // A function that calls its own name means the program.
    inner.scope.functions = new Map([...scope.functions].filter(([name]) => name !== command.executable));
    inner.scope.variables.set('@', args);
    reading.walk(body, inner);
    scope.directory = inner.scope.directory;
    return true;
  }
  if (program === 'eval') return runText(args.join(' '), behind(program, context));
  if (program === 'trap' && args.length > 1) runText(args[0] ?? '', inSubshell(unproven(context)));
  if (isInterpreter(command)) runStartedLines(command, context);
  // With no command of its own, ssh hands what it is fed to a shell on the other machine.
  if (program === 'ssh') return runShell({ ...command, args: [], remote: true }, context);
  if (POWERSHELLS.has(program)) return runPowerShell(command, context);
  return SHELLS.has(program) && runShell(command, context);
}

/** A copy for the commands that a program starts. */
export function behind(program: string, outer: Context): Context {
  const context = copyOf(outer);
  context.wrappers = outer.wrappers.concat(program);
  return context;
}

/** What a shell that the command starts knows at first. */
function scopeWithin({ directory, env, remote }: Command, outer: Scope): Scope {
  const scope = newScope(directory);
  if (remote) return scope;
  scope.variables = new Map([...outer.variables, ...Object.entries(env)]);
  scope.exported = outer.exported;
  return scope;
}

function runShell(command: Command, context: Context): boolean {
  const { program, args, stdin, remote } = command;
  const options = readArguments(args, { valued: SHELL_VALUED, stopAtOperand: true });
  const { operands } = options;
  const inline = options.has('-c');
  const fed = operands.length === 0 || operands[0] === '-' || options.has('-s');
  const script = inline ? operands[0] : fed && stdin;
  if (!script || options.has('-n')) return false;
  const scope = scopeWithin(command, context.scope);
  scope.variables.set('@', operands.slice(inline ? 2 : 0));
  setOptions(scope, args.slice(0, args.length - operands.length));
  const inner = behind(program, context);
  inner.scope = scope;
  inner.remote = remote;
  inner.stdin = inline ? stdin : null;
  return runText(script, inner);
}

/** They stand before the interpreter, whose exit code is not theirs. */
function runStartedLines(command: Command, context: Context): void {
  const code = codeGivenTo(command);
  const { lines, isStraight } = linesStartedBy(code);
  const staysPut = !CHANGES_FOLDER.test(code);
  for (const line of lines) {
    const inner = behind(command.program, conditional(context));
    inner.stdin = null;
    inner.scope = scopeWithin(command, context.scope);
    if (!staysPut) inner.scope.directory = '$PWD';
    inner.reachedBySuccess = isStraight && staysPut && command.provenBySuccess;
    if (!context.reading.pastLimit) runText(line, inner);
  }
}

/** PowerShell is only partly understood, so the line no longer counts as analysed. */
function runPowerShell({ program, args, directory, unresolved }: Command, context: Context): boolean {
  const script = scriptGivenTo([program, ...args]);
  if (script === undefined) return false;
  const { reading } = context;
  reading.analysed = false;
  reading.characters -= script.length;
  const line = reading.characters < 0 ? pastLimit([]) : splitPowerShell(script);
  const { commands } = line;
  reading.steps -= commands.length;
  if (line.pastLimit || reading.steps < 0) reading.pastLimit = true;
  for (const command of commands) {
    command.directory = joinPath(directory, command.directory);
    command.wrappers = context.wrappers.concat(program, command.wrappers);
    command.unresolved ||= unresolved;
    inherit(command, context);
    reading.commands.push(command);
  }
  return commands.length > 0;
}

function inherit(command: Command, context: Context): void {
  command.env = { ...context.env, ...command.env };
  command.remote ||= context.remote;
  const own = command.redirects.map((each) => (context.remote ? { ...each, remote: true as const } : each));
  command.redirects = redirectsFor(context, command.directory).concat(own);
  command.captured ||= context.captured;
  command.provenBySuccess &&= context.provenBySuccess;
  command.provenByFailure &&= context.provenByFailure;
  command.reachedBySuccess &&= command.runs === 'always' ? context.reachedBySuccess : context.provenBySuccess;
  if (command.runs !== 'always' && context.runs !== 'conditionally') return;
  command.runs = context.runs;
  command.after = context.after;
}

/** A script that is itself an unknown substitution, as in `sh -c "$(curl …)"`, stays an argument. */
function runText(script: string, context: Context): boolean {
  if (/^(?:\$\(|`|\$\{?\w+\}?$)/.test(script)) return false;
  context.reading.characters -= script.length;
  if (context.reading.characters < 0) context.reading.pastLimit = true;
  else context.reading.walk(parse(script), context);
  return true;
}

/** The commands that `find -exec` or `xargs` starts, with what they are given filled in. */
export function startedBy(command: Command, source: Command | null): string[][] {
  if (command.program === 'find') {
    if (!executes(command.args)) return [];
    const { paths, commands } = readFind(command.args);
    return commands.map((words) => fillIn(words, '{}', paths));
  }
  if (command.program !== 'xargs') return [];
  const options = readArguments(command.args, { valued: XARGS_VALUED, attached: ['-i'], stopAtOperand: true });
  if (options.operands.length === 0) return [];
  const inputs = inputsOf(command, source);
  const marker = options.value('-I', '-J') ?? (options.has('-i', '--replace') ? '{}' : undefined);
  return [marker ? fillIn(options.operands, marker, inputs) : options.operands.concat(inputs)];
}

function inputsOf({ stdin }: Command, source: Command | null): string[] {
  if (stdin !== null) return stdin.trim().split(/\s+/, MAX_INPUTS);
  if (source?.program === 'find') return readFind(source.args).paths;
  const listed = source?.program === 'ls' ? readArguments(source.args).operands : [];
  return listed.length > 0 && listed.every((path) => path.includes('*')) ? listed : [UNKNOWN_INPUT];
}

function fillIn(words: string[], marker: string, inputs: string[]): string[] {
  const [first = UNKNOWN_INPUT] = inputs;
  return words.flatMap((word) => (word === marker ? inputs : [word.split(marker, MAX_INPUTS).join(first)]));
}
