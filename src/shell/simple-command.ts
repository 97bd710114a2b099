import { applyBuiltin } from './builtins.ts';
import { type Command, commandOf } from './command.ts';
import { type Context, copyOf, unproven } from './context.ts';
import { LIMITS } from './limits.ts';
import { behind, isStarter, runScript, startedBy } from './nested.ts';
import { joinPath } from './paths.ts';
import { redirectsFor, withRedirects } from './redirects.ts';
import type { ArithmeticCommand, Assignment, Command as CommandNode, TestCommand } from './syntax.ts';
import { unwrap } from './unwrap.ts';
import { Expander } from './words.ts';

/** It names a folder called `~`, which a program made by mistake, and not the home folder. */
const QUOTED_TILDE = /^["'\\]~/;

export function readSimpleCommand(node: CommandNode, outer: Context): void {
  if (!afford(node, outer)) return;
  const expander = new Expander(outer);
  const env: Record<string, string> = Object.assign({}, outer.env);
  for (const item of node.prefix) {
    if (item.type !== 'Assignment') continue;
    if (node.name && item.value.type === 'Word') env[item.name] = expander.text(item.value);
    else assign(item, outer, expander);
  }
  const words: string[] = [];
  if (node.name) expander.addFields(node.name, words);
  const isNamed = words.length > 0;
  addArguments(node, words, outer, expander);
  const context = withRedirects(node.redirects, outer, expander);
  if (isNamed || node.redirects.length > 0) addCommand(words, env, expander.unresolved, context);
}

function addArguments({ args }: CommandNode, words: string[], context: Context, expander: Expander): void {
  for (const arg of args) {
    if (arg.type !== 'Word') words.push(assign(arg, context, expander));
    else if (words[0] === 'rm' && QUOTED_TILDE.test(arg.text)) words.push(`./${expander.text(arg)}`);
    else expander.addFields(arg, words);
  }
}

/** A loop or a function reads the same text many times over, so each reading is paid for. */
function afford({ pos, end, prefix, args, redirects }: CommandNode, { reading }: Context): boolean {
  reading.characters -= end - pos;
  for (const each of redirects) if (each.type === 'HereDoc') reading.characters -= each.body.text.length;
  reading.steps -= prefix.length + redirects.length;
  for (const arg of args) if (arg.type === 'Assignment') reading.steps--;
  if (reading.characters >= 0 && reading.steps >= 0) return true;
  reading.pastLimit = true;
  return false;
}

/** Sets a variable, and gives the assignment as an argument of `export` or `local`. */
function assign({ name, value, append }: Assignment, { scope }: Context, expander: Expander): string {
  const next = value.type === 'Word' ? expander.text(value) : value.elements.flatMap((word) => expander.fields(word));
  // A variable that holds unknown output reads better under its own name.
  if (append || /^(?:\$\(|`)/.test(String(next))) scope.variables.set(name, `$${name}`);
  else scope.variables.set(name, next);
  return `${name}=${next}`;
}

function addCommand(words: string[], env: Command['env'], unresolved: boolean, context: Context): void {
  const { reading, scope } = context;
  const command = commandWithin(context, words);
  command.env = env;
  command.exported = scope.exported;
  command.unresolved = unresolved;
  if (context.depth > LIMITS.depth || --reading.steps < 0 || !unwrap(command)) {
    reading.pastLimit = true;
    return;
  }
  command.directory = joinPath(scope.directory, command.directory);
  if (context.redirects.length > 0) command.redirects = redirectsFor(context, command.directory);
  if (isStarter(command.program) || scope.functions.has(command.executable)) addStarter(command, context);
  else {
    reading.commands.push(command);
    applyBuiltin(command, scope);
  }
}

function commandWithin(context: Context, words: string[]): Command {
  const command = commandOf(words);
  command.wrappers = context.wrappers.slice();
  command.remote = context.remote;
  command.stdin = context.stdin;
  command.captured = context.captured;
  command.runs = context.runs;
  command.after = context.after;
  command.provenBySuccess = context.provenBySuccess;
  command.provenByFailure = context.provenByFailure;
  command.reachedBySuccess = context.reachedBySuccess;
  return command;
}

/** A shell, a function and `xargs` give way to what they run; `find` stands beside it. */
function addStarter(command: Command, outer: Context): void {
  const { program, env, directory, unresolved } = command;
  const context = copyOf(outer);
  context.wrappers = command.wrappers;
  context.remote = command.remote;
  context.env = env;
  context.depth++;
  if (runScript(command, context)) return;
  const started = startedBy(command, outer.source);
  if (program !== 'xargs' || started.length === 0) outer.reading.commands.push(command);
  for (const words of started) {
    const inner = behind(program, program === 'find' ? unproven(context) : context);
    inner.scope = { ...outer.scope, directory };
    inner.stdin = null;
    addCommand(words, env, unresolved || words.some((word) => word.includes('$')), inner);
  }
}

/** `[[ … ]]` and `(( … ))` stand as `test`, so that what follows `&&` has something to wait for. */
export function readTest(node: TestCommand | ArithmeticCommand, context: Context): void {
  new Expander(context).substitutionsIn(node);
  addCommand(['test'], {}, false, context);
}
