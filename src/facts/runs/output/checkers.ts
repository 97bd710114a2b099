import type { RunKind } from '../run.ts';
import { anyLine, type Format, lines } from './format.ts';
import { LINT_STAGE } from './stages.ts';

const HOOK_NAMES: [RunKind, string][] = [
  ['test', /(?:pytest|vitest|jest|rspec|(?:(?:run|unit|go|cargo)[ :-])?tests?)/.source],
  ['types', /(?:mypy|pyright|tsc|types?|typing|type-?check|check-types)/.source],
  ['lint', /(?:lint|biome|ruff|flake8|pylint|eslint|golangci-lint|(?:cargo )?clippy|shellcheck|rubocop)/.source],
];
const PRE_COMMIT_RESULT = /(?:[ -]check| \(legacy alias\))?\.{3,}(?:Passed|(?<red>Failed))$/;
const LEFTHOOK_MARK = /(?:✔\uFE0F?|✓|(?<red>🥊|✗)) +/;
const LEFTHOOK_TIME = /(?: \([\d.]+ seconds\)| +· [\d.]+m?s)?$/;
/** An environment of tox that is named after an interpreter runs the tests, unless a further factor names a check. */
const TOX_INTERPRETER = /(?:py(?:py)?[\d.]*|3\.\d+)(?!\S*(?:lint|type|mypy|flake8|docs))(?:-[\w.-]+)?/.source;
const TOX_RESULT = /: (?:OK \(|commands succeeded|(?<red>FAIL code|commands failed)).*/;

/** A hook manager gives each hook one line, as tox does each environment, and may show nothing of its output. */
export const HOOK_FORMATS = HOOK_NAMES.flatMap(([kind, name]): Format[] => [
  {
    runner: 'pre-commit',
    kind,
    opens: [],
    holds: ['...Passed', '...Failed'],
    summary: lines(new RegExp(name), PRE_COMMIT_RESULT),
  },
  {
    runner: 'lefthook',
    kind,
    opens: ['✔', '✓', '🥊', '✗'],
    needs: ['summary: (done in', ' passed · ', ' failed · '],
    summary: lines(LEFTHOOK_MARK, new RegExp(name), LEFTHOOK_TIME),
  },
  {
    runner: 'tox',
    kind,
    opens: [],
    holds: [': OK (', ': FAIL code', ': commands '],
    summary: lines(/(?:ERROR: +)?/, new RegExp(kind === 'test' ? `(?:${name}|${TOX_INTERPRETER})` : name), TOX_RESULT),
  },
]);

/** Offences fail the run unless just as many were corrected. */
const RUBOCOP_OFFENCES = /(?:no offenses|(\d+) offenses? detected, \1 offenses? corrected|(?<failed>\d+) offenses?)/;

/** Linters and type checkers. A count of warnings alone is no failure. */
export const CHECKER_FORMATS: Format[] = [
  {
    runner: 'tsc',
    kind: 'types',
    opens: ['Found '],
    holds: ['error TS'],
    summary: lines(/Found \d+ errors?(?: in (?:\d+ files\.|the same file,|\S+:\d+$)|\. Watching)/),
    failure: /^(?:(?<file>[^\s(:]+)(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+:/gm,
  },
  {
    runner: 'mypy',
    kind: 'types',
    opens: ['Success: no issues', 'Found '],
    holds: [': error: '],
    needs: [' source file', ': error: ', 'errors prevented'],
    summary: lines(/(?:Success: no issues found in \d+ source|Found \d+ errors? in \d+ files? \().*/),
    failure: /^(?<file>[^\s:]+\.pyi?):\d+: error: /gm,
  },
  {
    runner: 'pyright',
    kind: 'types',
    opens: [' error'],
    summary: lines(/\d+ errors?, \d+ warnings?, \d+ (?:information|note)s?/),
  },
  {
    runner: 'svelte-check',
    kind: 'types',
    opens: ['svelte-check found'],
    summary: lines(/svelte-check found \d+ errors?.*/),
  },
  {
    runner: 'eslint',
    kind: 'lint',
    opens: ['✖ ', '✘ ', '✔ No ESLint', 'ESLint found', ':'],
    summary: lines(/(?:[✖✘] \d+ problems? \(\d+ errors?, \d+ warnings?\)|✔ No ESLint warnings or errors)/),
    fatal: anyLine(/ESLint found too many warnings/),
    failure: /^(?:(?<file>\S+\.\w+)\n)?\d+:\d+ {2,}error {2}/gm,
  },
  {
    runner: 'biome',
    kind: 'lint',
    opens: ['Checked ', '× Some ', '✖ Some '],
    summary: lines(/Checked \d+ files? in .*(?:\nFound \d+ \w+\.){0,3}/),
    fatal: anyLine(/[×✖] Some (?:errors|warnings) were emitted/),
    piecewise: true,
  },
  {
    runner: 'oxlint',
    kind: 'lint',
    opens: ['Found '],
    summary: lines(/Found \d+ warnings? and \d+ errors?\./),
  },
  {
    runner: 'prettier',
    kind: 'lint',
    opens: ['All matched files', 'Code style issues'],
    summary: lines(/(?:All matched files use Prettier code style!|(?<red>Code style issues found in ).*)/),
  },
  {
    runner: 'ruff',
    kind: 'lint',
    opens: ['All checks passed!', 'Found ', ' file'],
    needs: ['All checks passed!', ' remaining)', ' fixable with', 'Would reformat', 'already formatted'],
    summary: lines(
      /(?:All checks passed!|Found \d+ errors? \(\d+ fixed, (?<failed>\d+) remaining\)|\d+ files? already formatted$)/,
    ),
    fatal: anyLine(/Found \d+ errors?\.\n(?:\[\*\] \d+ fixable|No fixes available)/, /\d+ files? would be reformatted/),
  },
  {
    runner: 'flake8',
    kind: 'lint',
    opens: [],
    holds: ['.py:'],
    failure: /^(?<file>[^\s:]+\.py):\d+:\d+: [A-Z]{1,4}\d{3,4}:? /gm,
  },
  {
    runner: 'pylint',
    kind: 'lint',
    opens: ['Your code has been rated'],
    summary: lines(/Your code has been rated at 10\.00\/10/),
  },
  {
    runner: 'golangci-lint',
    kind: 'lint',
    opens: [' issues'],
    summary: lines(/(?<failed>\d+) issues[.:]$/),
  },
  {
    runner: 'rubocop',
    kind: 'lint',
    opens: [' file'],
    summary: lines(/\d+ files? inspected, /, RUBOCOP_OFFENCES),
  },
  {
    runner: 'maven',
    kind: 'lint',
    opens: ['--- ', 'Failed to execute goal'],
    summary: lines(
      new RegExp(
        String.raw`(?:--- |(?<red>Failed to execute goal) [\w.]+:)(?:maven-)?${LINT_STAGE}[\w-]*:[\w.-]+:check .*`,
      ),
    ),
    piecewise: true,
  },
  {
    runner: 'gradle',
    kind: 'lint',
    opens: ['> Task ', 'Execution failed for'],
    summary: lines(new RegExp(String.raw`> Task \S*:${LINT_STAGE}\w*(?: UP-TO-DATE| FROM-CACHE|(?<red> FAILED))?$`)),
    fatal: anyLine(new RegExp(String.raw`Execution failed for task '\S*:${LINT_STAGE}`)),
    piecewise: true,
  },
  {
    runner: 'shellcheck',
    kind: 'lint',
    opens: ['^-'],
    failure: /^\^-[-^]* SC\d{4}/gm,
  },
  {
    runner: 'phpstan',
    kind: 'types',
    opens: ['[OK] ', '[ERROR] '],
    summary: lines(/\[(?:OK\] No errors|ERROR\] Found \d+ errors?)$/),
  },
];
