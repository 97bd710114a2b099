import { append } from '../../../input/group.ts';
import { wordSet } from '../../language/word-set.ts';
import type { RunKind } from '../run.ts';
import { filtersOf } from './filters.ts';
import { directPurpose, type Purpose } from './launch.ts';

interface Entry extends Pick<Purpose, 'kinds' | 'implies'> {
  runner: string;
  subcommands: string[];
}

/** An entry, with the arguments that follow its words. */
interface Found {
  entry: Entry;
  rest: string[];
}

const COMPILES: RunKind[] = ['build', 'types'];

/** Each command is a program and its subcommands; `=name` gives the runner where that is not the program. */
const COMMANDS: [kind: RunKind, implies: RunKind[], commands: string][] = [
  [
    'test',
    [],
    `vitest, vitest run, vitest related, jest, react-scripts test=jest, mocha, ava, jasmine, karma start, bun test,
    playwright test, cypress run, pytest, py.test=pytest, unittest, unittest discover, manage.py test=unittest,
    django-admin test=unittest, rspec, shellspec=rspec, rails test=minitest, phpunit, pest, artisan test=pest, ctest,
    bats, invoke-pester=pester`,
  ],
  [
    'test',
    COMPILES,
    'go test, gotestsum, cargo test, cargo t, cargo nextest run=nextest, dotnet test, swift test, mix test',
  ],
  ['test', ['types'], 'deno test, dart test, flutter test=dart'],
  [
    'build',
    [],
    `vite build, webpack, rollup, esbuild, tsup, tsdown, parcel build, astro build, nuxt build, bun build, ninja,
    mix compile, docker build, hugo, mkdocs build, sphinx-build, uv build, poetry build`,
  ],
  [
    'build',
    ['types'],
    'go build, cargo build, cargo b, dotnet build, swift build, next build, ng build, nest build, zig build, flutter build',
  ],
  ['types', ['build'], 'cargo check'],
  ['types', [], 'tsc, tsgo=tsc, vue-tsc=tsc, mypy, pyright, basedpyright=pyright, ty check, svelte-check, deno check'],
  ['types', [], 'astro check, phpstan, phpstan analyse, psalm, srb tc, flow check'],
  ['lint', COMPILES, 'cargo clippy, go vet, golangci-lint run'],
  ['lint', ['types'], 'dart analyze, flutter analyze'],
  [
    'lint',
    [],
    `eslint, next lint=eslint, biome check, biome lint, biome ci, ultracite check=biome, oxlint, stylelint=eslint, xo,
    standard, deno lint, ruff check, flake8, pylint, staticcheck, rubocop, standardrb=rubocop,
    shellcheck, actionlint, hadolint, yamllint, markdownlint, markdownlint-cli2, swiftlint, ktlint, phpcs, mix credo,
    tflint, clang-tidy, invoke-scriptanalyzer`,
  ],
];

/** By program, the longest command first. */
const ENTRIES = entriesByProgram();

function entriesByProgram(): Map<string, Entry[]> {
  const entries = new Map<string, Entry[]>();
  for (const [kind, implies, commands] of COMMANDS) {
    for (const command of commands.split(/,\s+/)) {
      const [words = '', runner] = command.split('=');
      const [program = '', ...subcommands] = words.split(' ');
      append(entries, program, { runner: runner ?? program, kinds: [kind], implies, subcommands });
    }
  }
  for (const each of entries.values()) each.sort((one, other) => other.subcommands.length - one.subcommands.length);
  return entries;
}

/** These lint only when told to check, and otherwise rewrite. */
const FORMATTERS = wordSet('prettier black isort ruff:format cargo:fmt deno:fmt mix:format dotnet:format');
const CHECK_FLAGS = wordSet('--check --check-formatted --verify-no-changes');
const QUIET = wordSet('tsc eslint go flake8 shellcheck staticcheck actionlint hadolint yamllint markdownlint');
const NO_RUN = wordSet(`--version -version --help -h --list -list --listTests --list-tests --collect-only --co
  --init --showConfig --show-config --print-config --listFilesOnly --dry-run --fixtures --markers --clearCache --clean`);
const NO_RUN_SUBCOMMANDS = wordSet('list init help version bench');
const SELECTORS = new Map(Object.entries({ cargo: ['-p'], nextest: ['-p', '-E'], rspec: ['-e'] }));

const PROGRAMS = new Set(
  [...ENTRIES.keys(), ...FORMATTERS, 'node', 'tsx', 'cmake'].map((words) => words.replace(/:.*/, '')),
);

/** Whether some command of this program is a run. */
export function isRunner(program: string): boolean {
  return PROGRAMS.has(program);
}

export function runsNothing(args: string[]): boolean {
  return args.some(isNoRunFlag);
}

const isNoRunFlag = (arg: string): boolean => arg[0] === '-' && NO_RUN.has(arg);

/** What a runner, compiler or checker is asked to do; null if this is none, or not a command of it that checks. */
export function runnerPurpose(program: string, args: string[]): Purpose | null {
  if (!isRunner(program)) return null;
  const found = byFlags(program, args) ?? byWords(program, withoutGlobalOptions(program, args));
  if (!found || NO_RUN_SUBCOMMANDS.has(found.rest[0] ?? '')) return null;
  const { runner, kinds, implies } = found.entry;
  const quiet = QUIET.has(runner) && kinds[0] !== 'test';
  const purpose = directPurpose(runner, kinds, implies, quiet, filtersOf(found.rest, SELECTORS.get(runner)));
  if (runner === 'tsc' && !args.includes('--noEmit')) purpose.kinds = ['types', 'build'];
  if (kinds[0] === 'test' && args.includes(runner === 'go' ? '-c' : '--no-run')) purpose.kinds = ['build'];
  return purpose;
}

/** `cargo +nightly --locked test` */
function withoutGlobalOptions(program: string, args: string[]): string[] {
  return program === 'cargo' ? args.slice(args.findIndex((arg) => !/^[-+]/.test(arg))) : args;
}

function byWords(program: string, args: string[]): Found | null {
  const entry = ENTRIES.get(program)?.find(({ subcommands }) => subcommands.every((word, at) => word === args[at]));
  return entry ? { entry, rest: args.slice(entry.subcommands.length) } : null;
}

function byFlags(program: string, args: string[]): Found | null {
  if ((program === 'node' || program === 'tsx') && args.includes('--test')) {
    return foundAs('node', 'test', args.with(args.indexOf('--test'), '--'));
  }
  if (program === 'cmake' && args.includes('--build')) return foundAs('cmake', 'build', []);
  if (!args.some((arg) => CHECK_FLAGS.has(arg))) return null;
  if (FORMATTERS.has(program)) return foundAs(program, 'lint', args);
  return FORMATTERS.has(`${program}:${args[0]}`) ? foundAs(program, 'lint', args.slice(1)) : null;
}

function foundAs(runner: string, kind: RunKind, rest: string[]): Found {
  return { entry: { runner, kinds: [kind], implies: [], subcommands: [] }, rest };
}
