import { names, readArguments } from './arguments.ts';
import { setOptions } from './builtins.ts';
import type { Command } from './command.ts';
import { type Context, NO_PROOF, newScope, subshell } from './context.ts';
import { readFind } from './find.ts';
import { parse } from './syntax.ts';

const SHELLS = new Set(names('sh bash zsh dash ksh ash'));
const SHELL_VALUED = names('-o -O --rcfile --init-file');
const XARGS_VALUED = names('-I -J -n -P -L -d -s -E -a --max-args --max-procs --delimiter --arg-file');
/** Stands for the names that `xargs` reads from a command whose output is not known. */
const UNKNOWN_INPUT = '$input';
const MAX_INPUTS = 64;

/** Reads the script that a shell, `eval` or a function is given, and says whether there was one to read. */
export function runScript(command: Command, context: Context): boolean {
  const { program, args } = command;
  const { reading, scope } = context;
  const body = scope.functions.get(command.executable);
  if (body) {
    const inner = { ...subshell(scope), functions: new Map(scope.functions) };
    // A function that calls its own name means the program.
    inner.functions.delete(command.executable);
    inner.variables.set('@', args);
    reading.walk(body, { ...context, scope: inner });
    scope.directory = inner.directory;
    return true;
  }
  if (program === 'eval') return runText(args.join(' '), { ...context, wrappers: [...context.wrappers, program] });
  if (program === 'trap' && args.length > 1)
    runText(args[0] ?? '', { ...context, ...NO_PROOF, scope: subshell(scope) });
  // With no command of its own, ssh hands what it is fed to a shell on the other machine.
  if (program === 'ssh') return runShell({ ...command, args: [], remote: true }, { ...context, remote: true });
  return SHELLS.has(program) && runShell(command, context);
}

function runShell({ program, args, stdin, directory, env, remote }: Command, context: Context): boolean {
  const options = readArguments(args, { valued: SHELL_VALUED, stopAtOperand: true });
  const { operands } = options;
  const inline = options.has('-c');
  const fed = operands.length === 0 || operands[0] === '-' || options.has('-s');
  const script = inline ? operands[0] : fed && stdin;
  if (!script || options.has('-n')) return false;
  const scope = newScope(directory);
  if (!remote) scope.variables = new Map([...context.scope.variables, ...Object.entries(env)]);
  scope.variables.set('@', operands.slice(inline ? 2 : 0));
  setOptions(scope, args.slice(0, args.length - operands.length));
  return runText(script, { ...context, scope, stdin: inline ? stdin : null, wrappers: [...context.wrappers, program] });
}

/** A script that is itself an unknown substitution, as in `sh -c "$(curl …)"`, stays an argument. */
function runText(script: string, context: Context): boolean {
  if (/^(?:\$\(|`|\$\{?\w+\}?$)/.test(script)) return false;
  context.reading.characters -= script.length;
  if (context.reading.characters < 0) context.reading.analysed = false;
  else context.reading.walk(parse(script), context);
  return true;
}

/** The commands that `find -exec` or `xargs` starts, with what they are given filled in. */
export function startedBy(command: Command, source: Command | null): string[][] {
  if (command.program === 'find') {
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
