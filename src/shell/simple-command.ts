import { applyBuiltin } from './builtins.ts';
import { type Command, commandOf } from './command.ts';
import { type Context, NO_PROOF } from './context.ts';
import { LIMITS } from './limits.ts';
import { runScript, startedBy } from './nested.ts';
import { joinPath } from './paths.ts';
import { redirectsFor, withRedirects } from './redirects.ts';
import type { ArithmeticCommand, Assignment, Command as CommandNode, TestCommand } from './syntax.ts';
import { unwrap } from './unwrap.ts';
import { Expander } from './words.ts';

export function readSimpleCommand(node: CommandNode, outer: Context): void {
  if (!afford(node, outer)) return;
  const expander = new Expander(outer);
  const env = { ...outer.env };
  for (const item of node.prefix) {
    if (item.type !== 'Assignment') continue;
    if (node.name && item.value.type === 'Word') env[item.name] = expander.text(item.value);
    else assign(item, outer, expander);
  }
  const own = node.name ? expander.fields(node.name) : [];
  const args = node.args.flatMap((arg) => (arg.type === 'Word' ? expander.fields(arg) : assign(arg, outer, expander)));
  const context = withRedirects(node.redirects, outer, expander);
  if (own.length > 0 || node.redirects.length > 0) addCommand(own.concat(args), env, expander.unresolved, context);
}

/** A loop or a function reads the same text many times over, so each reading is paid for. */
function afford({ pos, end, prefix, args, redirects }: CommandNode, { reading }: Context): boolean {
  reading.characters -= end - pos;
  for (const each of redirects) if (each.type === 'HereDoc') reading.characters -= each.body.text.length;
  reading.steps -= prefix.length + redirects.length + args.filter(({ type }) => type === 'Assignment').length;
  if (reading.characters >= 0 && reading.steps >= 0) return true;
  reading.analysed = false;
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

function addCommand(words: string[], env: Record<string, string>, unresolved: boolean, context: Context): void {
  const { reading } = context;
  const command = context.depth > LIMITS.depth || --reading.steps < 0 ? null : placeCommand(words, env, context);
  if (!command) {
    reading.analysed = false;
    return;
  }
  command.unresolved = unresolved;
  const { wrappers, remote, directory } = command;
  const inner = { ...context, wrappers, remote, env: command.env, depth: context.depth + 1 };
  if (runScript(command, inner)) return;
  const started = startedBy(command, context.source);
  if (command.program !== 'xargs' || started.length === 0) reading.commands.push(command);
  for (const each of started) {
    const scope = { ...context.scope, directory };
    const proof = command.program === 'find' ? NO_PROOF : {};
    const unknown = unresolved || each.some((word) => word.includes('$'));
    addCommand(each, { ...env }, unknown, {
      ...inner,
      ...proof,
      scope,
      stdin: null,
      wrappers: [...wrappers, command.program],
    });
  }
  applyBuiltin(command, context);
}

function placeCommand(words: string[], env: Record<string, string>, context: Context): Command | null {
  const unwrapped = unwrap(words, env);
  if (!unwrapped) return null;
  const command = commandOf(unwrapped.words);
  command.wrappers = context.wrappers.concat(unwrapped.wrappers);
  command.env = unwrapped.env;
  command.gitConfig = unwrapped.gitConfig;
  command.remote = context.remote || unwrapped.remote;
  command.directory = joinPath(context.scope.directory, unwrapped.directory);
  command.redirects = redirectsFor(context, command.directory);
  command.stdin = context.stdin;
  command.captured = context.captured;
  command.runs = context.runs;
  command.after = context.after;
  command.provenBySuccess = context.provenBySuccess;
  command.provenByFailure = context.provenByFailure;
  command.reachedBySuccess = context.reachedBySuccess;
  return command;
}

/** `[[ … ]]` and `(( … ))` stand as `test`, so that what follows `&&` has something to wait for. */
export function readTest(node: TestCommand | ArithmeticCommand, context: Context): void {
  new Expander(context).substitutionsIn(node);
  addCommand(['test'], {}, false, context);
}
