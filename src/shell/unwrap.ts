import { type Arguments, names, readArguments } from './arguments.ts';
import { programOf } from './command.ts';
import { LIMITS } from './limits.ts';
import { joinPath } from './paths.ts';
import { BEFORE_SUBCOMMAND, WRAPPERS, type Wrapper } from './wrappers.ts';

/** A command's words, and what the wrappers around them asked for. */
export interface Unwrapped {
  words: string[];
  wrappers: string[];
  env: Record<string, string>;
  gitConfig: Record<string, string>;
  /** Relative to where the outermost wrapper runs. */
  directory: string;
  remote: boolean;
}

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PYTHON = /^(?:python[\d.]*|py|pypy3?)$/;
const GIT_VALUED = names('-C -c --git-dir --work-tree --namespace --config-env');
const COREPACK_TOOLS = /^(?:npm|npx|pnpm|yarn)/;

/** Null where there are more wrappers than the limit. */
export function unwrap(words: string[], env: Record<string, string>): Unwrapped | null {
  const command: Unwrapped = { words, wrappers: [], env, gitConfig: {}, directory: '.', remote: false };
  let program = programOf(words[0] ?? '');
  while (takeOffWrapper(program, command) || takeOffPython(program, command)) {
    if (command.wrappers.length > LIMITS.wrappers) return null;
    program = programOf(command.words[0] ?? '');
  }
  if (program === 'git') takeOffGitOptions(command);
  if (program === 'go') takeOffGoDirectory(command);
  return command;
}

function takeOffWrapper(program: string, command: Unwrapped): boolean {
  if (!WRAPPERS.has(program) && !BEFORE_SUBCOMMAND.has(program)) return false;
  const { name, args, directory } = findSubcommand(program, command.words.slice(1), '.');
  const wrapper = WRAPPERS.get(name);
  if (!wrapper || (program === 'corepack' && !COREPACK_TOOLS.test(args[0] ?? ''))) return false;
  const options = readArguments(args, { valued: wrapper.valued, stopAtOperand: true });
  const words = options.has(...wrapper.inert) ? [] : innerWords(wrapper, options, args);
  const start = words.findIndex((word) => !ASSIGNMENT.test(word));
  if (start < 0) return false;
  for (const word of words.slice(0, start)) assign(command.env, word);
  command.words = words.slice(start);
  if (wrapper.packaged) command.words[0] = withoutVersion(command.words[0] ?? '');
  command.wrappers.push(program);
  command.directory = joinPath(joinPath(command.directory, directory), options.value(...wrapper.directory) ?? '.');
  command.remote ||= wrapper.remote;
  return true;
}

/** Follows subcommands for as long as they lead to a wrapper, as in `docker compose -f x exec`. */
function findSubcommand(
  name: string,
  args: string[],
  directory: string,
): { name: string; args: string[]; directory: string } {
  const before = BEFORE_SUBCOMMAND.get(name);
  if (!before) return { name, args, directory };
  const options = readArguments(args, { valued: before.valued, stopAtOperand: true });
  const longer = `${name} ${options.operands[0]}`;
  if (!WRAPPERS.has(longer) && !BEFORE_SUBCOMMAND.has(longer)) return { name, args, directory };
  return findSubcommand(longer, options.operands.slice(1), options.value(...before.directory) ?? directory);
}

function innerWords(wrapper: Wrapper, options: Arguments, args: string[]): string[] {
  const { valued, skip, needsDashes } = wrapper;
  // Options may also follow a host or a user's name.
  const rest = readArguments(needsDashes ? args : options.operands.slice(skip), {
    valued,
    stopAtOperand: !needsDashes,
  });
  const script = options.value(...wrapper.script) ?? rest.value(...wrapper.script);
  if (script !== undefined) return ['sh', '-c', script];
  if (needsDashes) return rest.afterDashes ?? [];
  if (wrapper.joins && rest.operands.length > 0) return ['sh', '-c', rest.operands.join(' ')];
  return wrapper.packaged && rest.operands[1] === '--' ? rest.operands.toSpliced(1, 1) : rest.operands;
}

function withoutVersion(name: string): string {
  const at = name.indexOf('@', 1);
  return at < 0 ? name : name.slice(0, at);
}

function assign(values: Record<string, string>, word: string, rename = (key: string) => key): void {
  const equals = word.includes('=') ? word.indexOf('=') : word.length;
  values[rename(word.slice(0, equals))] = word.slice(equals + 1);
}

function takeOffPython(program: string, command: Unwrapped): boolean {
  if (!PYTHON.test(program)) return false;
  const at = command.words.indexOf('-m');
  if (at < 0 || at === command.words.length - 1) return false;
  const before = readArguments(command.words.slice(1, at), { valued: ['-W', '-X'] });
  if (before.operands.length > 0) return false;
  command.words = command.words.slice(at + 1);
  command.wrappers.push(program);
  return true;
}

function takeOffGitOptions(command: Unwrapped): void {
  if (!command.words[1]?.startsWith('-')) return;
  const options = readArguments(command.words.slice(1), { valued: GIT_VALUED, stopAtOperand: true });
  if (options.operands.length === 0 || options.has('--help', '-h')) return;
  for (const setting of options.values('-c')) assign(command.gitConfig, setting, (key) => key.toLowerCase());
  command.directory = options.values('-C', '--work-tree').slice(0, LIMITS.wrappers).reduce(joinPath, command.directory);
  command.words = command.words.slice(0, 1).concat(options.operands);
}

function takeOffGoDirectory(command: Unwrapped): void {
  const at = command.words.indexOf('-C');
  const directory = command.words[at + 1];
  if (at < 1 || at > 2 || directory === undefined) return;
  command.directory = joinPath(command.directory, directory);
  command.words = command.words.toSpliced(at, 2);
}
