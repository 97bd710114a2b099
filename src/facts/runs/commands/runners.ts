import { wordSet } from '../../language/word-set.ts';
import type { RunKind } from '../run.ts';
import { filtersOf } from './filters.ts';
import { type Purpose, purposeWith } from './launch.ts';

type Entry = Pick<Purpose, 'kinds' | 'implies'> & { runner: string };

const COMPILES: RunKind[] = ['build', 'types'];

/** Each command is a program and its subcommands; `=name` gives the runner where that is not the program. */
const COMMANDS: [kind: RunKind, implies: RunKind[], commands: string][] = [
  [
    'test',
    [],
    `vitest, vitest run, vitest related, jest, react-scripts test=jest, mocha, ava, jasmine, bun test, deno test,
    playwright test, cypress run, pytest, py.test=pytest, unittest, unittest discover, manage.py test=unittest,
    django-admin test=unittest, tox, rspec, shellspec=rspec, rails test=minitest, phpunit, pest, artisan test=pest, ctest,
    mix test, dart test, flutter test=dart, bats, invoke-pester=pester`,
  ],
  ['test', COMPILES, 'go test, gotestsum, cargo test, cargo t, cargo nextest run=nextest, dotnet test, swift test'],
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
  ['lint', COMPILES, 'cargo clippy, go vet'],
  ['lint', ['types'], 'dart analyze, flutter analyze'],
  [
    'lint',
    [],
    `eslint, next lint=eslint, biome check, biome lint, biome ci, ultracite check=biome, oxlint, stylelint=eslint, xo,
    standard, deno lint, ruff check, flake8, pylint, golangci-lint run, staticcheck, rubocop, standardrb=rubocop,
    shellcheck, actionlint, hadolint, yamllint, markdownlint, markdownlint-cli2, swiftlint, ktlint, phpcs, mix credo,
    tflint, clang-tidy, invoke-scriptanalyzer`,
  ],
];

const ENTRIES = new Map<string, Entry>(
  COMMANDS.flatMap(([kind, implies, commands]) =>
    commands.split(/,\s+/).map((command): [string, Entry] => {
      const [words = '', runner = words.replace(/ .*/, '')] = command.split('=');
      return [words, { runner, kinds: [kind], implies }];
    }),
  ),
);

/** These lint only when told to check, and otherwise rewrite. */
const FORMATTERS = wordSet('prettier black isort ruff:format cargo:fmt deno:fmt mix:format');
const QUIET = wordSet('tsc eslint go flake8 shellcheck staticcheck actionlint hadolint yamllint markdownlint');
const NO_RUN = wordSet(`--version -version --help -h --list -list --listTests --list-tests --collect-only --co --no-run
  --init --showConfig --show-config --print-config --listFilesOnly --dry-run --fixtures --markers --clearCache --clean`);
const NO_RUN_SUBCOMMANDS = wordSet('list init help version bench');
const SELECTORS: Record<string, string[]> = { cargo: ['-p'], nextest: ['-p', '-E'], rspec: ['-e'], tox: ['-e'] };

const PROGRAMS = new Set(
  [...ENTRIES.keys(), ...FORMATTERS, 'node', 'tsx', 'cmake'].map((words) => words.replace(/[ :].*/, '')),
);

/** Whether some command of this program is a run. */
export function isRunner(program: string): boolean {
  return PROGRAMS.has(program);
}

export function runsNothing(args: string[]): boolean {
  return args.some((arg) => NO_RUN.has(arg));
}

/** What a runner, compiler or checker is asked to do; null if this is none, or not a command of it that checks. */
export function runnerPurpose(program: string, args: string[]): Purpose | null {
  if (!isRunner(program)) return null;
  const found = byFlags(program, args) ?? byWords(program, withoutGlobalOptions(program, args));
  if (!found || NO_RUN_SUBCOMMANDS.has(found.rest[0] ?? '')) return null;
  const { entry, rest } = found;
  const { runner, kinds, implies } = entry;
  const quiet = QUIET.has(runner) && kinds[0] !== 'test';
  const purpose = purposeWith({ runner, kinds, implies, quiet, filters: filtersOf(rest, SELECTORS[runner]) });
  if (runner === 'tsc' && !args.includes('--noEmit')) purpose.kinds = ['types', 'build'];
  if (runner === 'go' && kinds[0] === 'test' && args.includes('-c')) purpose.kinds = ['build'];
  return purpose;
}

/** `cargo +nightly --locked test` */
function withoutGlobalOptions(program: string, args: string[]): string[] {
  return program === 'cargo' ? args.slice(args.findIndex((arg) => !/^[-+]/.test(arg))) : args;
}

function byWords(program: string, args: string[]): { entry: Entry; rest: string[] } | null {
  const keys = [program, `${program} ${args[0]}`, `${program} ${args[0]} ${args[1]}`];
  for (let length = Math.min(2, args.length); length >= 0; length--) {
    const entry = ENTRIES.get(keys[length] ?? '');
    if (entry) return { entry, rest: args.slice(length) };
  }
  return null;
}

function byFlags(program: string, args: string[]): { entry: Entry; rest: string[] } | null {
  const as = (runner: string, kind: RunKind, rest: string[]) => ({
    entry: { runner, kinds: [kind], implies: [] },
    rest,
  });
  if ((program === 'node' || program === 'tsx') && args.includes('--test')) {
    return as('node', 'test', args.with(args.indexOf('--test'), '--'));
  }
  if (program === 'cmake' && args.includes('--build')) return as('cmake', 'build', []);
  if (!args.includes('--check') && !args.includes('--check-formatted')) return null;
  if (FORMATTERS.has(program)) return as(program, 'lint', args);
  return FORMATTERS.has(`${program}:${args[0]}`) ? as(program, 'lint', args.slice(1)) : null;
}
