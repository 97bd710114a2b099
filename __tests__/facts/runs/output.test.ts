import { describe, expect, it } from 'vitest';
import { resultsOf, runsOf } from './runs-of.ts';

// A command, a green ending in which 4 tests pass, and a red one in which 1 fails.
const TESTS = [
  ['node --test', '# tests 4\n# suites 0\n# pass 4\n# fail 0\n# cancelled 0', 'ℹ pass 3\nℹ fail 1'],
  ['vitest run', ' Test Files  1 passed (1)\n      Tests  4 passed (4)', '      Tests  1 failed | 3 passed (4)'],
  ['jest', 'Test Suites: 2 passed, 2 total\nTests:       4 passed, 4 total', 'Tests:  1 failed, 3 passed, 4 total'],
  ['mocha', '  4 passing (9ms)\n  1 pending', '  3 passing (9ms)\n  1 failing'],
  ['bun test', 'job 7 failed\n 4 pass\n 0 fail', ' 3 pass\n 1 fail'],
  ['deno test', 'ok | 4 passed | 0 failed (8ms)', 'FAILED | 3 passed | 1 failed (8ms)'],
  [
    'playwright test',
    '  1) a.spec.ts:3:1 › pays\n  1 flaky\n    a.spec.ts:3:1 › pays\n  4 passed (2.0s)',
    '  1 failed\n    [webkit] › a.spec.ts:3:1 › pays\n  3 passed (2.0s)',
  ],
  ['ava', '  4 tests passed', '  1 test failed'],
  ['python -m pytest', '==== 4 passed, 2 warnings in 0.31s ====', '1 failed, 3 passed in 0.31s'],
  [
    'python manage.py test',
    'Ran 5 tests in 0.002s\n\nOK (skipped=1)',
    'Ran 4 tests in 0.002s\n\nFAILED (failures=1, expected failures=2)',
  ],
  ['gotestsum', 'DONE 4 tests in 1.2s', 'DONE 4 tests, 1 failure in 1.2s'],
  [
    'cargo test',
    'test result: ok. 3 passed; 0 failed; 0 ignored\ntest result: ok. 1 passed; 0 failed; 0 ignored',
    'test result: ok. 3 passed; 0 failed\ntest result: FAILED. 0 passed; 1 failed',
  ],
  [
    'cargo nextest run',
    'Summary [  0.2s] 4 tests run: 4 passed, 0 skipped',
    'Summary [  0.2s] 4 tests run: 3 passed, 1 failed',
  ],
  [
    './mvnw test',
    '[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0\n[INFO] BUILD SUCCESS',
    '[ERROR] Tests run: 4, Failures: 0, Errors: 1, Skipped: 0\n[INFO] BUILD FAILURE',
  ],
  [
    'dotnet test',
    'Passed!  - Failed:     0, Passed:     4, Skipped:     0, Total:     4',
    'Test summary: total: 4, failed: 1, succeeded: 3, skipped: 0',
  ],
  [
    'sbt test',
    '[info] Tests: succeeded 4, failed 0, canceled 0, ignored 0, pending 0\n[info] All tests passed.\n[info] Passed: Total 4, Failed 0, Errors 0, Passed 4',
    '[info] Tests: succeeded 3, failed 1, canceled 0, ignored 0, pending 0\n[info] *** 1 TEST FAILED ***',
  ],
  ['bundle exec rspec', '4 examples, 0 failures', '4 examples, 1 failure'],
  [
    'bin/rails test',
    '4 runs, 9 assertions, 0 failures, 0 errors, 0 skips',
    '4 runs, 9 assertions, 0 failures, 1 errors, 0 skips',
  ],
  ['vendor/bin/phpunit', 'OK (4 tests, 6 assertions)', 'FAILURES!\nTests: 4, Assertions: 6, Failures: 1.'],
  ['php artisan test', 'Tests:    4 passed (6 assertions)', 'Tests:    1 failed, 3 passed (6 assertions)'],
  ['ctest', '100% tests passed, 0 tests failed out of 4', '75% tests passed, 1 tests failed out of 4'],
  [
    'swift test',
    "Test Suite 'All tests' passed at noon.\n Executed 4 tests, with 0 failures (0 unexpected) in 0.1 seconds",
    "Test Suite 'All tests' failed at noon.\n Executed 4 tests, with 1 failure (0 unexpected) in 0.1 seconds",
  ],
  ['mix test', '1 doctest, 3 tests, 0 failures', '4 tests, 1 failure'],
  ['bats test', '4 tests, 0 failures', '4 tests, 1 failure'],
  ['flutter test', '00:02 +4: All tests passed!', '00:02 +3 -1: Some tests failed.'],
  ['Invoke-Pester', 'Tests Passed: 4, Failed: 0, Skipped: 0', 'Tests Passed: 3, Failed: 1, Skipped: 0'],
];

describe.each(TESTS)('%s', (command, green, red) => {
  it.each([command, 'npm test'])('is read through a pipe behind %s', (start) => {
    const first = (output) => runsOf([{ shell: `${start} 2>&1 | tail -20`, output }]).runs[0];
    expect(first(green)).toMatchObject({ kind: 'test', result: 'passed', empty: false, counts: { passed: 4 } });
    expect(first(red)).toMatchObject({ kind: 'test', result: 'failed', counts: { failed: 1 } });
  });

  it('is read with colours, CRLF and a prefix', () => {
    const output = red.replace(/^.+$/gm, 'web:test: \u001b[31m$&\u001b[0m\r');
    expect(resultsOf([{ shell: 'turbo run test | tail', output }])).toBe('test failed');
  });
});

it.each([
  ['tsc --noEmit', 'types', '', "a.ts(1,7): error TS2322: Type 'x' is wrong."],
  ['mypy .', 'types', 'Success: no issues found in 3 source files', 'Found 1 error in 1 file (checked 3 source files)'],
  ['pyright', 'types', '0 errors, 2 warnings, 0 informations', '1 error, 0 warnings, 0 informations'],
  ['cargo check', 'types', 'Finished `dev` profile target(s) in 1s', 'error: could not compile `shop`'],
  ['eslint .', 'lint', '✖ 2 problems (0 errors, 2 warnings)', '✖ 2 problems (1 error, 1 warning)'],
  ['biome ci', 'lint', 'Checked 3 files in 2ms.\nFound 1 warning.', 'Checked 3 files in 2ms.\nFound 1 error.'],
  ['prettier --check .', 'lint', 'All matched files use Prettier code style!', '[warn] Code style issues found in a.'],
  ['ruff check --fix', 'lint', 'Found 2 errors (2 fixed, 0 remaining).', 'Found 2 errors.'],
  ['flake8', 'lint', '', 'shop/a.py:1:1: F401 unused import'],
  ['go vet ./...', 'lint', '', '# shop\n./a.go:4:2: unreachable code'],
  ['golangci-lint run', 'lint', '0 issues.', '2 issues:\n* errcheck: 2'],
  ['cargo clippy', 'lint', 'Finished `dev` profile target(s) in 1s', 'error: could not compile `shop`'],
  ['rubocop', 'lint', '3 files inspected, no offenses detected', '3 files inspected, 1 offense detected'],
  ['vite build', 'build', '✓ built in 1.2s', 'error during build:'],
  ['dotnet build', 'build', 'Build succeeded.\n 0 Error(s)', 'Build FAILED.'],
  ['./gradlew test', 'test', 'BUILD SUCCESSFUL in 3s', '4 tests completed, 1 failed\nBUILD FAILED in 3s'],
  [
    'bazel test //...',
    'test',
    'Executed 1 out of 3 tests: 3 tests pass.',
    'Executed 1 out of 3 tests: 2 tests pass and 1 fails locally.',
  ],
  [
    'sbt test',
    'test',
    '[info] Passed: Total 2, Failed 0, Errors 0, Passed 2\n[success] Total time: 4 s',
    '[error] \tshop.CartSpec\n[error] (Test / test) sbt.TestsFailedException: Tests unsuccessful',
  ],
  ['go test ./...', 'test', '?   \tshop/cmd\t[no test files]\nok  \tshop\t0.1s', 'ok  \tshop\t0.1s\nFAIL'],
])('reads %s through a pipe', (command, kind, green, red) => {
  expect(resultsOf([{ shell: `${command} 2>&1 | tail`, output: green }])).toBe(`${kind} passed`);
  expect(resultsOf([{ shell: `${command} 2>&1 | tail`, output: red }])).toBe(`${kind} failed`);
});

it.each([
  ['pytest', 'FAILED tests/test_a.py::test_sum - assert 1 == 2', 'test_sum', 'tests/test_a.py'],
  ['jest', 'FAIL src/a.test.js\n  ● cart › sums', 'cart › sums', 'src/a.test.js'],
  ['vitest', ' FAIL  src/a.test.ts > cart > sums', 'cart > sums', 'src/a.test.ts'],
  ['go test', '--- FAIL: TestSum (0.00s)\n    a_test.go:9: got 1\nFAIL', 'TestSum', 'a_test.go'],
  ['node --test', '✖ sums (1.2ms)\ntest at a.test.js:3:1\n✖ sums (1.2ms)', 'sums', 'a.test.js'],
  [
    'playwright test',
    '  1 failed\n    e2e/a.spec.js:1:9 › cart › sums ───\n  1 flaky\n    e2e/a.spec.js:2:9 › pays ───\n  1 passed (5.6s)',
    'cart › sums',
    'e2e/a.spec.js',
  ],
  [
    'jasmine',
    'Failures:\n1) Cart sums\n  Message:\n    Expected 1 to be 2.\nPending:\n\n1) Cart later\n\n3 specs, 1 failure',
    'Cart sums',
    null,
  ],
  ['bats test', "not ok 2 sums\n# (from function `assert_equal' in file lib.bash, line 4,", 'sums', null],
  ['rspec', 'rspec ./spec/a_spec.rb:4 # Cart sums', 'Cart sums', 'spec/a_spec.rb'],
])('names the failing test of %s', (shell, output, name, file) => {
  expect(runsOf([{ shell, output, exit: 1 }]).runs[0]?.failures).toEqual([{ name, file }]);
});

it.each(['> 12 │   const cart: any = {};', '>  9 |   jest.mock("./cart");'])(
  'takes %s for no step of a task',
  (frame) => {
    const output = `> biome check .\n${frame}\nChecked 3 files in 2ms.\nFound 1 error.`;
    expect(runsOf([{ shell: 'npm run check', output, exit: 1 }])).toMatchObject({
      runs: [{ kind: 'lint', result: 'failed' }],
      hiddenRuns: [],
    });
  },
);

it.each([
  ['npm test | tail', 'TOTAL: 1 FAILED, 8 SUCCESS\nTOTAL: 1 FAILED, 8 SUCCESS', 0, 'test failed'],
  ['karma start | tail', 'TOTAL: 1 FAILED, 8 SUCCESS\nExecuted 9 of 9\nTOTAL: 9 SUCCESS', 0, 'test unreadable'],
  ['npm test', 'TOTAL: 1 FAILED, 8 SUCCESS\nTOTAL: 9 SUCCESS', 1, 'test failed'],
  [
    'sbt test',
    '[info] Passed: Total 2, Failed 0\n[error] (api / Compile / compileIncremental) Compilation failed',
    1,
    'test failed',
  ],
  [
    'bazel test //...',
    'ERROR: Build did NOT complete successfully\nExecuted 0 out of 3 tests: 3 were skipped.',
    1,
    'test failed',
  ],
])('reads %s that ends in %j', (shell, output, exit, result) => {
  expect(resultsOf([{ shell, output, exit }])).toBe(result);
});

it("does not take Bazel's targets for a count of tests", () => {
  const [run] = runsOf([{ shell: 'bazel test //...', output: 'Executed 3 out of 3 tests: 3 tests pass.' }]).runs;
  expect(run).toMatchObject({ result: 'passed', counts: { passed: null } });
});

it('reads the subtests of pytest, and gives up on a line that only resembles them', () => {
  const output = `${'1 subtests a111'.repeat(26)}\n2 passed, 3 subtests passed in 0.1s`;
  expect(resultsOf([{ shell: 'pytest | tail', output }])).toBe('test passed');
});

it('reads past lines that resemble a test of Playwright in two ways', () => {
  const output = `${'[a:1:1 › b] › c:1:1 › d\n'.repeat(60)}Running 4 tests\n4 passed (2.0s)`;
  expect(resultsOf([{ shell: 'playwright test | cat', output }])).toBe('test passed');
});
