import { anyLine, type Format, lines } from './format.ts';

const NODE_COUNT = /(?:[#ℹ] (?:tests|suites|pass) \d+\n){0,3}/;
const NODE_FAILED = /[#ℹ] fail \d+(?:\n[#ℹ] (?:cancelled|skipped|todo) \d+){0,3}$/;
const BUN_COUNT = /(?:\d+ (?:pass|skip|todo|filtered out)\n){0,4}/;
/** It looks ahead so that a line matches in one way only, which keeps a list of them linear. */
const PLAYWRIGHT_TEST = /(?=(?:\[[^\]\n]+\] › )?\S+:\d+:\d+ › ).*\n/.source;
const PLAYWRIGHT_OTHERS = /\d+ (?:flaky|skipped|interrupted|did not run)\n/.source;
const PLAYWRIGHT_PASSED = /\d+ passed \([\d.]+(?:ms|s|m|h)\)$/.source;

export const JAVASCRIPT_FORMATS: Format[] = [
  {
    runner: 'node',
    kind: 'test',
    opens: ['# fail ', 'ℹ fail ', 'not ok ', '✖ '],
    summary: lines(NODE_COUNT, NODE_FAILED),
    labelsFirst: true,
    failure:
      /^(?:test at (?<file>\S+?):\d+:\d+\n)?(?:not ok \d+ -|✖(?=.*ms\)$)) (?!.*# (?:TODO|SKIP))(?<name>.+?)(?: \([\d.]+ms\))?$/gm,
    trace: /^location: '(.+?):\d+:\d+'$/m,
  },
  {
    runner: 'vitest',
    kind: 'test',
    opens: ['Test Files  ', 'Tests  ', 'Errors  ', '⎯', 'FAIL  ', 'No test files found'],
    needs: ['Test Files ', 'Tests  ', 'No test files found', 'FAIL '],
    summary: lines(/(?:Test Files {2}(?<red>\d+ failed)?.*\n)?/, /Tests {2,}(?<counts>\d+ \w+.*\(\d+\)|no tests)$/),
    fatal: anyLine(
      /Errors {2}\d+ errors?$/,
      /Test Files {2}\d+ failed/,
      /⎯+ (?:Startup Error|Failed (?:Tests|Suites))/,
    ),
    failure: /^FAIL {2}(?:\|\S+\| +)?(?<file>\S+\.[cm]?[jt]sx?)(?: > (?<name>.+)| \[.*)$/gm,
    empty: anyLine(/No test files found/),
  },
  {
    runner: 'jest',
    kind: 'test',
    opens: ['Tests: ', 'Test Suites: ', 'FAIL ', '● ', 'No tests found'],
    needs: ['Tests: ', 'Test Suites: ', 'No tests found', 'FAIL '],
    summary: lines(/(?:Test Suites: (?<red>\d+ failed)?.*\n)?/, /Tests: +(?<counts>(?:\d+ \w+, )*\d+ total)$/),
    fatal: anyLine(/Test Suites: \d+ failed/, /● Test suite failed to run/),
    failure:
      /^(?:FAIL (?:\S+ )?(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?|● (?!Console$|\w+ Warning|[/(]|Test suite failed)(?<name>.+))$/gm,
    empty: anyLine(/No tests found, exiting/),
  },
  {
    runner: 'mocha',
    kind: 'test',
    opens: [' passing', ' failing', ') ', 'Error: No test'],
    needs: [' passing', ' failing', 'No test files found'],
    summary: lines(/(?:\d+ passing(?: \(\d+\w+\))?(?:\n\d+ pending)?(?:\n\d+ failing)?|\d+ failing)$/),
    failure: /^\d+\) (?:.+\n){0,5}?.+:\n\w*Error/gm,
    // The title runs over a line for each suite. The same numbers mark the tests in the list before the summary.
    named: /^\d+\) (?<name>(?:(?!\d+\) |\d+ passing).+\n){0,8}?(?!\d+\) ).+):\n(?=\w*(?:Error|Exception))/gm,
    trace: /^at (?:Context\.\S+ \(|(?=\S*(?:test|spec)))(?!node:|\S*node_modules)([^\s()]+):\d+:\d+\)?$/m,
    empty: anyLine(/Error: No test files found/),
    piecewise: true,
  },
  {
    runner: 'bun',
    kind: 'test',
    opens: [' fail', '(fail) ', 'The following filters'],
    summary: lines(BUN_COUNT, /\d+ fail$/),
    fatal: anyLine(/0 fail\n[1-9]\d* errors?$/),
    failure: /^\(fail\) (?<name>.+?)(?: \[[\d.]+m?s\])?$/gm,
    // The list at the end repeats the failures of all files, under no file.
    named:
      /^(?:(?:::group::)?(?<section>\S+\.[cm]?[jt]sx?):|\d+ tests? failed:|\(fail\) (?<name>.+?)(?: \[[\d.]+m?s\])?)$/gm,
    empty: anyLine(/The following filters did not match any test files/),
  },
  {
    runner: 'deno',
    kind: 'test',
    opens: ['ok | ', 'FAILED | ', 'error: No test'],
    holds: [' => '],
    needs: [' passed ', 'No test modules found'],
    summary: lines(/(?:ok|(?<red>FAILED)) \| \d+ passed .*/),
    failure: /^(?<name>.+) => (?<file>\S+?):\d+:\d+$/gm,
    empty: anyLine(/error: No test modules found/),
  },
  {
    runner: 'playwright',
    kind: 'test',
    opens: [' passed (', ' failed', ' error', 'Error: No test'],
    needs: [' passed (', ' failed\n', 'No tests found'],
    summary: new RegExp(
      `^(?:\\d+ failed\\n(?=${PLAYWRIGHT_TEST}|(?:${PLAYWRIGHT_OTHERS})*${PLAYWRIGHT_PASSED})|${PLAYWRIGHT_PASSED})`,
      'gm',
    ),
    fatal: anyLine(/\d+ errors? w(?:as|ere) not a part of any test/),
    failure: /^\d+\) (?:\[[^\]\n]+\] › )?(?<file>\S+?):\d+:\d+ › (?<name>[^─\n]*[^─\s])/gm,
    // The closing list is all that `tail` leaves.
    named: lines(
      /(?=.* › )(?:\d+\) |(?<=^\d+ failed\n(?:(?=.* › ).*\n){0,20}))/,
      /(?:\[[^\]\n]+\] › )?(?<file>\S+?):\d+:\d+ › (?<name>[^─\n]*[^─\s])/,
    ),
    retries: true,
    empty: anyLine(/Error: No tests found/),
    beheaded: new RegExp(`^(?:${PLAYWRIGHT_TEST}|${PLAYWRIGHT_OTHERS})+\\d+ passed|\\n\\d+ interrupted\\n`),
  },
  {
    runner: 'cypress',
    kind: 'test',
    opens: ['✔ ', '✖ '],
    summary: lines(/(?:✔ +All specs passed!|(?<red>✖ +\d+ of \d+ failed \(\d+%\)))/),
  },
  {
    runner: 'ava',
    kind: 'test',
    opens: [' test', ' uncaught', ' unhandled', '✘ [fail]'],
    needs: [' test passed', ' tests passed', ' test failed', ' tests failed'],
    summary: lines(/\d+ tests? (?:passed|failed)$/),
    fatal: anyLine(/\d+ (?:uncaught exception|unhandled rejection)s?$/),
    failure: /^✘ \[fail\]: (?<name>.+)$/gm,
    piecewise: true,
  },
  {
    runner: 'jasmine',
    kind: 'test',
    opens: [' spec'],
    summary: lines(/\d+ specs?, \d+ failures?.*/),
    named: /^\d+\) (?<name>.+)\nMessage:$/gm,
  },
  {
    runner: 'karma',
    kind: 'test',
    opens: ['TOTAL: '],
    // It prints a total at each change that it watches, so the last one decides. A green one may be of one project of
    // several, or of a run that then broke off, and proves nothing.
    fatal: anyLine(/TOTAL: \d+ FAILED, \d+ SUCCESS$(?!(?:\n.*)*?\nTOTAL: )/),
  },
];
