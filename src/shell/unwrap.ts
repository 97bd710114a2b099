import { type Arguments, isOption, names, readArguments } from './arguments.ts';
import { type Command, setWords } from './command.ts';
import { LIMITS } from './limits.ts';
import { joinPath } from './paths.ts';
import { WRAPPERS, type Wrapper, type WrapperName } from './wrappers.ts';

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PYTHON = /^(?:python[\d.]*|py|pypy3?)$/;
const GIT_SYNTAX = { valued: names('-C -c --git-dir --work-tree --namespace --config-env'), stopAtOperand: true };
const COREPACK_TOOLS = /^(?:npm|npx|pnpm|yarn)/;

/** Takes the wrappers off a command, and applies what they ask for. False where there are more than the limit. */
export function unwrap(command: Command): boolean {
  for (let count = 0; count <= LIMITS.wrappers; count++) {
    const { program } = command;
    if (program === 'git') takeOffGitOptions(command);
    else if (program === 'go') takeOffGoDirectory(command);
    else if (takeOffWrapper(program, command)) {
      command.wrappers.push(program);
      continue;
    }
    return true;
  }
  return false;
}

function takeOffWrapper(program: string, command: Command): boolean {
  const name = WRAPPERS.get(program);
  if (!name) return program[0] === 'p' && PYTHON.test(program) && takeOffPython(command);
  const found = findWrapper(name, command.args, '.');
  if (!found || (program === 'corepack' && !COREPACK_TOOLS.test(found.args[0] ?? ''))) return false;
  const { wrapper, args, directory } = found;
  const options = readArguments(args, { valued: wrapper.valued, stopAtOperand: true });
  const words = options.has(...wrapper.inert) ? [] : innerWords(wrapper, options, args);
  const start = words.findIndex((word) => !ASSIGNMENT.test(word));
  const executable = words[start];
  if (executable === undefined) return false;
  command.env = withSettings(command.env, words.slice(0, start));
  setWords(command, wrapper.packaged ? withoutVersion(executable) : executable, words.slice(start + 1));
  command.directory = joinPath(joinPath(command.directory, directory), options.value(...wrapper.directory) ?? '.');
  command.remote ||= wrapper.remote;
  return true;
}

/** Follows subcommands for as long as they lead to a wrapper, as in `docker compose -f x exec`. */
function findWrapper(
  { wrapper, before, subcommands }: WrapperName,
  args: string[],
  directory: string,
): { wrapper: Wrapper; args: string[]; directory: string } | null {
  const first = args[0];
  if (before && first !== undefined && (isOption(first) || subcommands.has(first))) {
    const options = readArguments(args, { valued: before.valued, stopAtOperand: true });
    const longer = subcommands.get(options.operands[0] ?? '');
    if (longer) return findWrapper(longer, options.operands.slice(1), options.value(...before.directory) ?? directory);
  }
  return wrapper && { wrapper, args, directory };
}

function innerWords(wrapper: Wrapper, options: Arguments, args: string[]): string[] {
  const { valued, skip, needsDashes, openers } = wrapper;
  if (openers.length > 0) return wordsAfter(openers, args);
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

function wordsAfter(openers: string[], args: string[]): string[] {
  const at = args.findIndex((arg) => openers.includes(arg));
  return at < 0 ? [] : args.slice(at + 1);
}

function withoutVersion(name: string): string {
  const at = name.indexOf('@', 1);
  return at < 0 ? name : name.slice(0, at);
}

function withSettings(before: Command['env'], words: string[], rename = (key: string) => key): Command['env'] {
  if (words.length === 0) return before;
  const values = { ...before };
  for (const word of words) {
    const equals = word.includes('=') ? word.indexOf('=') : word.length;
    values[rename(word.slice(0, equals))] = word.slice(equals + 1);
  }
  return values;
}

function takeOffPython(command: Command): boolean {
  const { args } = command;
  const at = args.indexOf('-m');
  const module = args[at + 1];
  if (at < 0 || module === undefined) return false;
  if (readArguments(args.slice(0, at), { valued: ['-W', '-X'] }).operands.length > 0) return false;
  setWords(command, module, args.slice(at + 2));
  return true;
}

function takeOffGitOptions(command: Command): void {
  if (command.args[0]?.[0] !== '-') return;
  const options = readArguments(command.args, GIT_SYNTAX);
  if (options.operands.length === 0 || options.has('--help', '-h')) return;
  command.gitConfig = withSettings(command.gitConfig, options.values('-c'), (key) => key.toLowerCase());
  command.directory = options.values('-C', '--work-tree').slice(0, LIMITS.wrappers).reduce(joinPath, command.directory);
  setWords(command, command.executable, options.operands);
}

function takeOffGoDirectory(command: Command): void {
  const { args } = command;
  const at = args.indexOf('-C');
  const directory = args[at + 1];
  if (at < 0 || at > 1 || directory === undefined) return;
  command.directory = joinPath(command.directory, directory);
  setWords(command, command.executable, args.toSpliced(at, 2));
}
