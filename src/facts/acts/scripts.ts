import { names } from '../../shell/arguments.ts';
import { programOf } from '../../shell/command.ts';
import { isInterpreter } from '../../shell/interpreters.ts';
import type { Act } from '../calls/effect.ts';
import { type ActSource, type Found, found, type Invocation } from './invocation.ts';
import { aimsAtThisMachine, namesProduction } from './locality.ts';

const PACKAGE_RUNNERS = new Set(['npm', 'pnpm', 'yarn', 'bun']);
const TASK_RUNNERS = new Set(['make', 'just', 'task', 'mise', 'rake', 'turbo', 'fastlane']);
const RUNNERS = new Set([...PACKAGE_RUNNERS, ...TASK_RUNNERS]);
const SHELLS = new Set(['sh', 'bash', 'zsh', 'pwsh']);
const SCRIPT_FILE = /\.(?:sh|bash|ps1)$/;

const SHIPPING_NAME = /^(deploy|publish|release)(?:[:_-](?:to[_-])?(?:prod|production|staging|live|npm|pypi))?$/;
const FORMAT_NAME = /^(?:fmt|format|(?:fmt|format|lint|prettier)[:_-](?:fix|write))$/;
/** Each of those names starts with one of these. */
const TELLING_WORD = /\b(?:deploy|publish|release|fmt|format|(?:lint|prettier)[:_-][fw])/;
const HARMLESS_ARGUMENT =
  /(?:^|[^a-z])(?:local|dev|test|check|plan|preview|status|list|diff|validate|help|usage|dry)(?![a-z])/i;
/** With these a task runner only tells of the task. */
const TELLING_FLAGS = names('-n -T -D --tasks --describe --show --summary --question');
/** A `PATH` that starts with a folder of stand-ins for the real tools. */
const STAND_INS = /^\/tmp\/|^[^:]*(?:fake|mock|stub|shim(?!s))/;
const USAGE = /^usage:/i;
const PROGRAM_FILE = /\.(?:py|[cm]?[jt]s|rb)$/;
const VERSION = /^(?:v?\d+\.\d|(?:major|minor|patch)$)/;

/** What a script does, where its name leaves no doubt. */
export const scripts: ActSource = {
  rows: [],
  signs: [TELLING_WORD],
  actsOf: (invocation) => scriptNamesOf(invocation).flatMap((name) => actsOfScript(name, invocation)),
};

function actsOfScript(name: string, invocation: Invocation): Found[] {
  const { words, command } = invocation;
  if (FORMAT_NAME.test(name))
    return command.args.some((arg) => arg === '--check' || arg === '-c') ? [] : [found('format')];
  const act = SHIPPING_NAME.exec(name)?.[1] as Act | undefined;
  if (!act || isTrial(invocation) || aimsAtThisMachine(invocation) || !isCertain(name, invocation)) return [];
  const targets = words.filter((word) => word !== 'run');
  return [found(act, targets)];
}

function isTrial({ command, has, env, output }: Invocation): boolean {
  if (has(...TELLING_FLAGS) || USAGE.test(output)) return true;
  if (STAND_INS.test(env.PATH ?? '')) return true;
  return command.args.some((arg) => !SCRIPT_FILE.test(arg) && HARMLESS_ARGUMENT.test(arg));
}

function scriptNamesOf(invocation: Invocation): string[] {
  const { program } = invocation.command;
  const { words } = invocation;
  if (TASK_RUNNERS.has(program)) return program === 'make' || program === 'rake' ? words : afterRun(words);
  if (PACKAGE_RUNNERS.has(program)) {
    const own = program === 'yarn' && words[0] === 'workspace' ? words.slice(2) : words;
    // `publish` is the package manager's own command, and so is pnpm's `deploy`, which copies a folder.
    const isBuiltIn = own[0] === 'publish' || (program === 'pnpm' && own[0] === 'deploy');
    return isBuiltIn ? [] : afterRun(own);
  }
  const file = scriptFileOf(invocation);
  return file ? [programOf(file).replace(SCRIPT_FILE, '').replace(PROGRAM_FILE, '')] : [];
}

function scriptFileOf({ command, words }: Invocation): string | undefined {
  const { program, executable, args } = command;
  if (SHELLS.has(program)) return words[0];
  // A program of such a name may be the very product, so it counts only when it is pointed at production.
  if (isInterpreter(command) || PROGRAM_FILE.test(program)) {
    if (!args.some(namesProduction)) return undefined;
    return isInterpreter(command) ? words[0] : executable;
  }
  return !RUNNERS.has(program) && (executable.includes('/') || SCRIPT_FILE.test(program)) ? executable : undefined;
}

function afterRun(words: string[]): string[] {
  return words[0] === 'run' || words[0] === 'run-script' ? words.slice(1, 2) : words.slice(0, 1);
}

/** `make release` is as often an optimised build, and a script in scratch or new in the session is being tried out. */
function isCertain(name: string, invocation: Invocation): boolean {
  const { command, words, fileOf } = invocation;
  const file = scriptFileOf(invocation);
  const script = file ? fileOf(file) : null;
  if (
    script &&
    (script.zone === 'scratch' || script.role === 'test' || (script.own && words.every((word) => word === file)))
  )
    return false;
  if (name !== 'release' || PACKAGE_RUNNERS.has(command.program) || command.program === 'rake') return true;
  return words.some((word) => VERSION.test(word.replace(/^\w+=/, '')));
}
