import { anyLine, type Format, lines } from './format.ts';
import { LINT_STAGE } from './stages.ts';

const GO_PACKAGE = /(?:ok|(?<red>FAIL))[ \t]+\S+[ \t]+(?:[\d.]+s|\(cached\)|\[(?:build|setup) failed\])/;
const GO_NO_FILES = /\?[ \t]+\S+[ \t]+(?=\[no test files\])/;
const GO_NOTHING_RAN = /(?<none>.*\[no test(?:s to run| files)\])?/;
const DOTNET_VERDICT =
  /(?:(?<red>Failed! +- |Test Run Failed\.|Test run summary: Failed!)|Passed! +- |Test summary: |Test Run Successful\.|Test run summary: (?:Passed!|Zero tests ran))/;
const DOTNET_COUNT_LINES = /(?:\n(?:Total tests|Passed|Failed|Skipped|total|failed|succeeded|skipped): \d+$){0,4}/;

export const COMPILED_FORMATS: Format[] = [
  {
    runner: 'go',
    kind: 'test',
    opens: ['ok ', 'ok\t', 'FAIL', '? ', '?\t', '--- FAIL: '],
    summary: lines(new RegExp(`(?:${GO_PACKAGE.source}|${GO_NO_FILES.source})`), GO_NOTHING_RAN),
    failure: /^(?:--- FAIL: (?<name>\S+) \(.*(?:\n(?<file>\S+_test\.go):\d+:)?|FAIL$)/gm,
    piecewise: true,
  },
  {
    runner: 'gotestsum',
    kind: 'test',
    opens: ['DONE '],
    summary: lines(/DONE \d+ tests?(?:, \d+ \w+)* in [\d.]+m?s/),
    failure: /^=== FAIL: \S+ (?<name>\S+)/gm,
    retries: true,
  },
  {
    runner: 'cargo',
    kind: 'test',
    opens: ['test ', 'error: '],
    needs: ['test result: ', '... FAILED', 'error: test failed'],
    summary: lines(/test result: (?:ok|(?<red>FAILED))\. .*/),
    fatal: anyLine(/error: (?:doc)?test failed, to rerun/, /error: \d+ targets? failed/),
    failure: /^test (?<name>\S+) \.\.\. FAILED$/gm,
    named: /^(?:test|----) (?<name>\S+) (?:\.\.\. FAILED|stdout ----)$/gm,
    trace: /^thread '[^'\n]+' (?:\(\d+\) )?panicked at ([^\s:]+\.rs):/m,
    piecewise: true,
  },
  {
    runner: 'nextest',
    kind: 'test',
    opens: ['Summary ['],
    summary: lines(/Summary \[[^\]\n]+\] [\d/]+ tests? run: (?<counts>.*)/),
    failure: /^FAIL \[[^\]\n]+\] .* (?<name>\S+)$/gm,
    retries: true,
  },
  {
    runner: 'maven',
    kind: 'test',
    opens: ['Tests run: ', 'Failed to execute goal', 'No tests to run', 'Tests are skipped'],
    // The line of a single class goes on with its time, and is counted again in this one.
    summary: lines(/Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/),
    labelsFirst: true,
    failure: /^(?<name>[\w.$()]+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!/gm,
    // The second form is that of the list before the summary, which is all that `tail` keeps.
    named:
      /^(?:[a-z][\w$]*\.){0,20}(?<name>[A-Z][\w$]*\.[\w$]+)(?::\d+(?:->| |$)| » |\S* +(?:-- )?Time elapsed: .*<<< )/gm,
    fatal: anyLine(/Failed to execute goal .*There are test failures/),
    retries: true,
    empty: anyLine(/No tests to run\./, /Tests are skipped\./),
    piecewise: true,
  },
  {
    runner: 'gradle',
    kind: 'test',
    opens: [' test', '> Task ', '> There were failing', '> No tests found'],
    summary: lines(/\d+ tests? completed, \d+ failed.*/),
    fatal: anyLine(
      new RegExp(String.raw`> Task \S*:(?!${LINT_STAGE})(?:test|\w+Test) FAILED`),
      /> There were failing tests\./,
    ),
    failure: /^(?<name>[\w.]+ > .+) FAILED$/gm,
    trace: /^\S+ at (\w+\.(?:java|kt|groovy|scala)):\d+$/m,
    empty: anyLine(/> No tests found for given includes/),
    retries: true,
  },
  {
    runner: 'sbt',
    kind: 'test',
    opens: ['Tests: succeeded ', 'Passed: Total ', 'Failed: Total ', 'Error: Total '],
    holds: ['sbt.TestsFailedException', ') Compilation failed'],
    // Where sbt gives its own total, that counts ScalaTest's tests again.
    summary: lines(/(?:Tests: succeeded \d+, (?!.*\n.*\n\w+: Total )|(?:Passed|Failed|Error): Total \d+, ).*/),
    labelsFirst: true,
    fatal: anyLine(/\([^)\n]+\) (?:sbt\.TestsFailedException|Compilation failed)/),
    piecewise: true,
  },
  {
    runner: 'bazel',
    kind: 'test',
    opens: ['Executed ', 'FAILED: Build did', 'ERROR: Build did'],
    // Its numbers are of targets, each of which holds many tests, so `counts` leaves them out.
    summary: lines(/Executed \d+ out of \d+ tests?(?<counts>:) (?<red>.* fails? )?.*/),
    fatal: anyLine(/(?:FAILED|ERROR): Build did NOT complete successfully/),
  },
  {
    runner: 'dotnet',
    kind: 'test',
    opens: ['Passed!', 'Failed', 'failed ', 'Test summary: ', 'Test Run ', 'Test run summary: ', 'No test '],
    needs: ['Passed!', 'Failed!', 'Test summary: ', 'Test Run ', 'Test run summary: ', 'Failed ', 'No test '],
    summary: lines(DOTNET_VERDICT, /.*/, DOTNET_COUNT_LINES),
    labelsFirst: true,
    failure: /^[Ff]ailed (?<name>[\w.+]+(?:\(.*\))?) [[(][^\]\n]*\d ?m?s[\])]$/gm,
    fatal: anyLine(/Test Run Aborted/),
    trace: /\) in (?=\S*Test)(\S+\.[cf]s):(?:line )?\d+$/m,
    empty: anyLine(/No test (?:is available|matches the given)/),
    piecewise: true,
  },
  {
    runner: 'ctest',
    kind: 'test',
    opens: ['% tests passed', ' - ', 'No tests were found'],
    needs: ['% tests passed', 'No tests were found', 'Errors while running CTest'],
    summary: lines(/\d+% tests passed, (?<counts>\d+ tests? failed) out of (?<total>\d+)/),
    failure: /^\d+ - (?<name>\S+) \((?:Failed|SEGFAULT|Timeout)\)/gm,
    empty: anyLine(/No tests were found!/),
  },
  {
    runner: 'googletest',
    kind: 'test',
    opens: ['[  PASSED  ]', '[  FAILED  ]'],
    summary: lines(/\[ {2}(?:PASSED|FAILED) {2}\] \d+ tests?/),
    labelsFirst: true,
    failure: /^\[ {2}FAILED {2}\] (?<name>\w+\.\S+)/gm,
    piecewise: true,
  },
  {
    runner: 'swift',
    kind: 'test',
    opens: ["Test Suite '", "Test Case '", '** TEST '],
    holds: ['Test run with '],
    needs: ["Test Suite '", 'Test run with ', '** TEST '],
    summary: lines(/(?:Test Suite '(?:All|Selected) tests' \w+ at .*\nExecuted .*|\S+ +Test run with \d+ tests? .*)/),
    fatal: anyLine(/\*\* TEST FAILED \*\*/, /\S+ +Test run with .* failed after/),
    failure: /^Test Case '(?<name>.+)' failed \(/gm,
    piecewise: true,
  },
];
