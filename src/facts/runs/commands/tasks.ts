import { wordSet } from '../../language/word-set.ts';
import type { RunKind } from '../run.ts';
import { filtersOf } from './filters.ts';
import { type Purpose, purposeWith } from './launch.ts';

const PACKAGE_MANAGERS = wordSet('npm pnpm yarn bun composer deno poetry pdm hatch pipenv mise');
/** These take several tasks, where the others take one and its arguments. */
const MULTI_TASK = wordSet('make gmake task turbo rake run-s run-p npm-run-all');
const SINGLE_TASK = wordSet('just nx lerna moon poe invoke mage');

const RUN_WORDS = wordSet('run run-script task run-many affected workspaces foreach');
const PACKAGE_FLAGS = wordSet('--filter -F --workspace workspace --scope --projects');
const SELECTORS = [...PACKAGE_FLAGS, '-w'];
const FOLDER_FLAGS = wordSet('--prefix --cwd -C --dir --directory');
const VALUE_FLAGS = wordSet('-f --file --justfile --loglevel --concurrency');
const OWN_COMMANDS =
  wordSet(`install i ci add remove rm uninstall update up upgrade ls list view info show why outdated audit
  init link unlink config cache pm version whoami search dedupe prune require lock use trust tasks which current fmt`);

const NAMES: [RunKind, RegExp][] = [
  ['types', /\b(?:type ?check(?:s|ing)?|(?:check|test|lint) types?|types check|tsc|mypy|pyright)\b|^types$/],
  ['lint', /\b(?:lint|eslint|clippy|vet|rubocop|ruff|biome|(?:format|fmt|prettier) check|check (?:format|fmt))\b/],
  ['build', /^(?:\w+ )?(?:build|compile)\b|^all$/],
  ['test', /\b(?:tests?|spec|e2e|pytest|vitest|jest|rspec)\b|^(?:t|unit|coverage)$/],
];
/** `test:setup` and `clean-build` are about the work, and do not do it. */
const CHORE =
  /\b(?:setup|clean|install|seed|gen|generate|prepare|reset|serve|server|start|stop|up|down|report|list|data)\b/;

export function kindOfName(name: string): RunKind | null {
  const words = name.toLowerCase().replace(/[^a-z\d]+/g, ' ');
  return CHORE.test(words) ? null : (NAMES.find(([, pattern]) => pattern.test(words))?.[0] ?? null);
}

export function isTaskRunner(program: string): boolean {
  return PACKAGE_MANAGERS.has(program) || MULTI_TASK.has(program) || SINGLE_TASK.has(program);
}

/** The task that a task runner is asked for; null for a command of its own, such as `npm install`. */
export function taskPurpose(program: string, args: string[]): Purpose | null {
  const { at, packages, folder } = readOptions(program, args);
  const name = args[at] ?? (program === 'make' ? 'build' : program === 'rake' ? 'default' : null);
  const isOwn = PACKAGE_MANAGERS.has(program) && OWN_COMMANDS.has(name ?? '') && !args.includes('run');
  const isOnlyFormatting = /^(?:format|fmt)$/.test(name ?? '') && at === args.length - 1;
  if (name === null || isOwn || isOnlyFormatting || (program === 'make' && args.includes('-n'))) return null;
  const rest = args.slice(at + 1);
  const names = MULTI_TASK.has(program) ? [name, ...rest.filter((arg) => /^[a-z][\w:-]*$/.test(arg))] : [name];
  const kinds = [...new Set(names.map(kindOfName).filter((kind) => kind !== null))];
  const filters = filtersOf(rest, SELECTORS).filter((filter) => !names.includes(filter));
  return purposeWith({ kinds, task: args[at] ?? null, filters: packages.concat(filters), folder });
}

function readOptions(program: string, args: string[]): { at: number; packages: string[]; folder?: string } {
  const packages: string[] = [];
  let folder: string | undefined;
  let at = 0;
  for (; at < args.length; at++) {
    const [flag = '', attached] = args[at]?.split('=') ?? [];
    const value = () => attached ?? args[++at] ?? '';
    if (PACKAGE_FLAGS.has(flag) || (flag === '-w' && program === 'npm')) packages.push(value());
    else if (FOLDER_FLAGS.has(flag)) folder = value();
    else if (VALUE_FLAGS.has(flag)) value();
    else if (isName(flag) && attached === undefined) break;
  }
  return { at, packages, folder };
}

function isName(word: string): boolean {
  return !/^(?:-|\d+$)/.test(word) && !RUN_WORDS.has(word);
}
