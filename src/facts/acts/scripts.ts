import { type Command, programOf } from '../../shell/command.ts';
import type { Act } from '../calls/effect.ts';
import { type ActSource, type Found, found, type Invocation } from './invocation.ts';
import { aimsAtThisMachine } from './locality.ts';

const PACKAGE_RUNNERS = new Set(['npm', 'pnpm', 'yarn', 'bun']);
const TASK_RUNNERS = new Set(['make', 'just', 'task', 'mise', 'rake', 'turbo']);
const RUNNERS = new Set([...PACKAGE_RUNNERS, ...TASK_RUNNERS]);
const SHELLS = new Set(['sh', 'bash', 'zsh', 'pwsh']);
const SCRIPT_FILE = /\.(?:sh|bash|ps1)$/;

const SHIPPING_NAME = /^(deploy|publish|release)(?:[:_-](?:to[_-])?(?:prod|production|staging|live|npm|pypi))?$/;
const FORMAT_NAME = /^(?:fmt|format|(?:fmt|format|lint|prettier)[:_-](?:fix|write))$/;
/** Each of those names holds one of these. */
const TELLING_WORD = /deploy|publish|release|fmt|format|fix|write/;
const HARMLESS_ARGUMENT =
  /(?:^|[^a-z])(?:local|dev|test|check|plan|preview|status|list|diff|validate|help|usage|dry)(?![a-z])/i;
const VERSION = /^(?:v?\d+\.\d|(?:major|minor|patch)$)/;

/** What a script does, where its name leaves no doubt. */
export const scripts: ActSource = {
  concerns: (command) => mayRunScript(command) && TELLING_WORD.test(command.text),
  actsOf: (invocation) => scriptNamesOf(invocation).flatMap((name) => actsOfScript(name, invocation)),
};

function mayRunScript({ program, executable }: Command): boolean {
  return RUNNERS.has(program) || SHELLS.has(program) || isScriptFile(program, executable);
}

function isScriptFile(program: string, executable: string): boolean {
  return executable.includes('/') || SCRIPT_FILE.test(program);
}

function actsOfScript(name: string, invocation: Invocation): Found[] {
  const { command, words, has } = invocation;
  if (FORMAT_NAME.test(name)) return has('--check') ? [] : [found('format')];
  const act = SHIPPING_NAME.exec(name)?.[1] as Act | undefined;
  if (!act || has('-n') || command.args.some((arg) => !SCRIPT_FILE.test(arg) && HARMLESS_ARGUMENT.test(arg))) return [];
  if (aimsAtThisMachine(invocation) || !isCertain(name, invocation)) return [];
  const targets = words.filter((word) => word !== 'run');
  return [found(act, targets)];
}

function scriptNamesOf(invocation: Invocation): string[] {
  const { program } = invocation.command;
  const { words } = invocation;
  if (TASK_RUNNERS.has(program)) return program === 'make' || program === 'rake' ? words : afterRun(words);
  if (PACKAGE_RUNNERS.has(program)) {
    // `publish` is the package manager's own command, and so is pnpm's `deploy`, which copies a folder.
    const isBuiltIn = words[0] === 'publish' || (program === 'pnpm' && words[0] === 'deploy');
    return isBuiltIn ? [] : afterRun(words);
  }
  const file = scriptFileOf(invocation);
  return file ? [programOf(file).replace(SCRIPT_FILE, '')] : [];
}

function scriptFileOf({ command: { program, executable }, words }: Invocation): string | undefined {
  if (SHELLS.has(program)) return words[0];
  return !RUNNERS.has(program) && isScriptFile(program, executable) ? executable : undefined;
}

function afterRun(words: string[]): string[] {
  return words[0] === 'run' || words[0] === 'run-script' ? words.slice(1, 2) : words.slice(0, 1);
}

/** `make release` is as often an optimised build, and a script in scratch or new in the session is being tried out. */
function isCertain(name: string, invocation: Invocation): boolean {
  const { command, words, fileOf } = invocation;
  const file = scriptFileOf(invocation);
  const script = file ? fileOf(file) : null;
  if (script && (script.zone === 'scratch' || (script.own && words.every((word) => word === file)))) return false;
  if (name !== 'release' || PACKAGE_RUNNERS.has(command.program) || command.program === 'rake') return true;
  return words.some((word) => VERSION.test(word.replace(/^\w+=/, '')));
}
