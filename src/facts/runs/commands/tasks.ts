import { wordSet } from '../../language/word-set.ts';
import type { RunKind } from '../run.ts';
import { filtersOf } from './filters.ts';
import { indirectPurpose, type Purpose } from './launch.ts';

const PACKAGE_MANAGERS = wordSet('npm pnpm yarn bun composer deno poetry pdm hatch pipenv mise');
/** These take several tasks, where the others take one and its arguments. */
const MULTI_TASK = wordSet('make gmake task turbo rake run-s run-p npm-run-all');
const SINGLE_TASK = wordSet('just nx lerna moon poe invoke mage');
/** After the first task, these take only a plain name of a check for another. */
const TASKS_OR_ARGUMENTS = wordSet('just mise');
const PLAIN_CHECK = /^(?:test|lint|build|typecheck)$/;

const ASKS_FOR_TASK = wordSet('run run-script task');
const RUN_WORDS = wordSet(...ASKS_FOR_TASK, 'run-many affected workspaces foreach');
const PACKAGE_FLAGS = wordSet('--filter -F --workspace workspace --scope --projects');
const SELECTORS = [...PACKAGE_FLAGS, '-w'];
const FOLDER_FLAGS = wordSet('--prefix --cwd -C --dir --directory');
const VALUE_FLAGS = wordSet('-f --file --justfile --loglevel --concurrency');
const OWN_COMMANDS =
  wordSet(`install i add remove rm uninstall update up upgrade ls list view info show why outdated audit
  init link unlink config cache pm version whoami search dedupe prune require lock use trust tasks which current fmt`);

const DEFAULT_TASKS = new Map([
  ['make', 'build'],
  ['rake', 'default'],
]);
/** A flag, a flag's number or a variable. */
const NO_NAME = /^-|^\d+$|=/;
const TASK_NAME = /^[a-z][\w:-]*$/;

const NAMES: [RunKind, RegExp][] = [
  [
    'types',
    /\b(?:type ?check(?:s|ing)?|(?:check|test|lint) types?|types check|tsc|mypy|pyright)\b|^(?:types?|typing)$/,
  ],
  [
    'lint',
    /\b(?:lint|eslint|clippy|vet|rubocop|ruff|flake8|pylint|biome|(?:format|fmt|prettier) check|check (?:format|fmt))\b/,
  ],
  ['build', /^(?:\w+ )?(?:build|compile)\b|^all$/],
  ['test', /\b(?:tests?|spec|e2e|pytest|vitest|jest|rspec)\b|^(?:t|unit|coverage)$/],
];
/** `test:setup` and `clean-build` are about the work, and do not do it. */
const CHORE =
  /\b(?:setup|clean|install|seed|gen|generate|prepare|reset|serve|server|start|stop|up|down|report|list|data)\b/;

export function kindOfName(name: string): RunKind | null {
  if (name === 'test' || name === 'lint' || name === 'build') return name;
  const words = name.toLowerCase().replace(/[^a-z\d]+/g, ' ');
  return CHORE.test(words) ? null : (NAMES.find(([, pattern]) => pattern.test(words))?.[0] ?? null);
}

export function isTaskRunner(program: string): boolean {
  return PACKAGE_MANAGERS.has(program) || MULTI_TASK.has(program) || SINGLE_TASK.has(program);
}

/** The task that a task runner is asked for; null for a command of its own, such as `npm install`. */
export function taskPurpose(program: string, given: string[]): Purpose | null {
  const args = program === 'nx' ? given.flatMap(spelledOut) : given;
  const { at, packages, folder } = readOptions(program, args);
  const name = args[at] ?? DEFAULT_TASKS.get(program);
  if (name === undefined || runsNoTask(program, name, args, at)) return null;
  const rest = args.slice(at + 1);
  const takesSeveral = MULTI_TASK.has(program) || (program === 'nx' && args[at - 1] === '-t');
  const further = takesSeveral ? TASK_NAME : TASKS_OR_ARGUMENTS.has(program) && PLAIN_CHECK;
  const names = further ? [name, ...rest.filter((arg) => further.test(arg))] : [name];
  const filters =
    rest.length > 0
      ? packages.concat(filtersOf(rest, SELECTORS).filter((filter) => !names.includes(filter)))
      : packages;
  return indirectPurpose(kindsOf(names), args[at] ?? null, filters, folder);
}

/** Nx's `--targets=lint,test` is `-t lint test`. */
const spelledOut = (arg: string): string[] =>
  arg
    .replace(/^--targets?\b=?|^-t=/, '-t,')
    .split(',')
    .filter(Boolean);

/** With no environment chosen, or one that is named after an interpreter, it is there to test. */
export function toxPurpose(args: string[]): Purpose {
  const at = args.indexOf('-e');
  const names = at < 0 ? ['py'] : (args[at + 1] ?? '').split(',');
  const kinds = kindsOf(names.map((name) => (/^(?:py(?:py)?\d*\b|3\.\d)/.test(name) ? `${name} test` : name)));
  return indirectPurpose(
    kinds,
    'tox',
    filtersOf(/^(?:r|run|p|run-parallel)$/.test(args[0] ?? '') ? args.slice(1) : args, ['-e']),
    null,
  );
}

function runsNoTask(program: string, name: string, args: string[], at: number): boolean {
  const isOwn = name === 'ci' ? program === 'npm' || program === 'bun' : OWN_COMMANDS.has(name);
  if (isOwn && PACKAGE_MANAGERS.has(program) && !args.some((arg) => ASKS_FOR_TASK.has(arg))) return true;
  const isOnlyFormatting = (name === 'format' || name === 'fmt') && at === args.length - 1;
  return isOnlyFormatting || (program === 'make' && args.includes('-n'));
}

function kindsOf(names: string[]): RunKind[] {
  const kinds: RunKind[] = [];
  for (const name of names) {
    const kind = kindOfName(name);
    if (kind && !kinds.includes(kind)) kinds.push(kind);
  }
  return kinds;
}

/** What stands before the task's name, and where that is. */
function readOptions(program: string, args: string[]): { at: number; packages: string[]; folder: string | null } {
  const packages: string[] = [];
  let folder: string | null = null;
  let at = 0;
  for (; at < args.length; at++) {
    const arg = args[at] ?? '';
    if (RUN_WORDS.has(arg)) continue;
    if (!NO_NAME.test(arg) && !PACKAGE_FLAGS.has(arg)) break;
    const [flag = '', attached] = arg.split('=');
    const value = () => attached ?? args[++at] ?? '';
    if (PACKAGE_FLAGS.has(flag) || (flag === '-w' && program === 'npm')) packages.push(value());
    else if (FOLDER_FLAGS.has(flag)) folder = value();
    else if (VALUE_FLAGS.has(flag)) value();
  }
  return { at, packages, folder };
}
