import { describe, expect, it } from 'vitest';
import { resultsOf, runsOf } from './runs-of.ts';

const GREEN = 'Tests:       4 passed, 4 total';
const RED = 'Tests:       1 failed, 3 passed, 4 total';
const TYPE_ERROR = 'a.ts(1,7): error TS2322: Wrong type.';
const GO_OK = 'ok  \tshop/a\t0.1s\nok  \tshop/b\t0.1s';
const BACKGROUND = { status: 'unfinished', exitCode: null };

describe('one command line', () => {
  it.each([
    ['npm test', '', 0, 'test passed'],
    ['cd web && npm test', 'boom', 1, 'test failed'],
    ['npm test | tail -1', 'Done.', 0, 'test unreadable'],
    ['go -C api test ./...', GO_OK, 0, 'test passed'],
    ['cd web && npm test', 'bash: line 1: cd: web: No such file or directory', 1, ''],
    ['npm test || true', RED, 0, 'test failed'],
    ['npm test >/dev/null; echo "exit: $?"', 'exit: 1', 0, 'test failed'],
    ['npm test | tail -1; echo "exit: $?"', 'exit: 0', 0, 'test unreadable'],
    ['npm test | tail -1; echo "rc ${PIPESTATUS[0]}"', 'rc 0', 0, 'test passed'],
    ['npm run lint >/dev/null && echo fine || echo bad', 'fine', 0, 'lint passed'],
    ['npm test && ./deploy.sh', 'boom', 1, 'test unreadable'],
    ['timeout 5 npm test', '', 124, 'test unreadable'],
    ['make lint | tail -1', 'make: *** [Makefile:4: lint] Error 1', 0, 'lint failed'],
    ['go test ./... | head -2', GO_OK, 0, 'test unreadable'],
    ['go test ./... | head -40', GO_OK, 0, 'test passed'],
    ['go test ./... | grep ok', GO_OK, 0, 'test unreadable'],
    ['go test ./... | grep -E "^(ok|FAIL)"', GO_OK, 0, 'test passed'],
    ['playwright test | tail -2', '  a.spec.ts:3:1 › pays\n  3 passed (2.0s)', 0, 'test unreadable'],
    ['tsc --noEmit | grep cart.ts', '', 1, 'types unreadable'],
    ['npm run typecheck | head', '> shop@1.0.0 typecheck\n> tsc --noEmit', 0, 'types passed'],
    ['go build ./... | tail; ls', 'go: cannot reach the proxy\nmain.go', 0, 'build unreadable'],
    ['tsc --noEmit | tail; jest | tail', GREEN, 0, 'types passed, test passed'],
    ['tsc --noEmit && jest', TYPE_ERROR, 2, 'types failed'],
    ['tsc --noEmit && jest', RED, 1, 'types passed, test failed'],
    ['jest a; jest b', `${RED}\n${GREEN}`, 0, 'test failed, test passed'],
    ['npm test', `> tsc --noEmit && jest\n${TYPE_ERROR}`, 2, 'test failed, types failed'],
    ['npm run ci', `> eslint . && jest\n${RED}`, 1, 'lint passed, test failed'],
    ['npm run ci', `> eslint . && jest\n${GREEN}`, 0, 'lint passed, test passed'],
    ['jest --coverage', `Jest: "global" coverage threshold for lines (90%) not met\n${GREEN}`, 1, 'test passed'],
    ['npm test', `${GREEN}\nSegmentation fault`, 1, 'test unreadable'],
    ['vitest | tail', '      Tests  4 passed (4)\n     Errors  1 error', 0, 'test failed'],
    ['cargo test | tail', 'error: could not compile `shop`', 0, 'test failed'],
    ['pytest -k nothing', '7 deselected in 0.01s', 5, 'test empty'],
    ['go test -run Nothing', 'ok  \tshop\t0.1s [no tests to run]', 0, 'test empty'],
    ['cargo test nothing | tail -30', 'test result: ok. 0 passed; 0 failed; 4 filtered out', 0, 'test empty'],
    ['cargo test | tail -1', 'test result: ok. 0 passed; 0 failed; 0 filtered out', 0, 'test passed'],
    ['npm test', `${TYPE_ERROR}\n${GREEN}`, 0, 'test passed'],
    ['git commit -m x', 'ruff.......Passed\nruff-format....Failed\nmypy.......Failed', 1, 'types failed, lint passed'],
    ['npm test', 'sh: convert: command not found\nAssertionError', 1, 'test failed'],
    ['pnpm -r test | tail', `a test: ${GREEN}\n ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL b`, 0, 'test unreadable'],
    ['cargo +nightly --locked test', '', 0, 'test passed'],
    ['jest', 'No tests found, exiting with code 1', 1, 'test empty'],
    ['git commit -m "Sum the cart"', GREEN, 0, 'test passed'],
    ['git push', `${GREEN}\n! [rejected] main -> main`, 1, 'test passed'],
    ['./scripts/verify.sh', RED, 1, 'test failed'],
    ['pytest > out.log 2>&1; tail -3 out.log', '1 failed in 0.1s', 0, 'test failed'],
  ])('%s, printing %j, exit %i: %s', (shell, output, exit, expected) => {
    expect(resultsOf([{ shell, output, exit }])).toBe(expected);
  });

  it.each([
    ['cat notes.md', RED, 0],
    ['git commit -m x && git show', RED, 0],
    ['echo "npm test"', 'npm test', 0],
    ['jest --version', '30.0.0', 0],
    ['pytest --collect-only', '4 tests collected', 0],
    ['npm install jest', '', 0],
    ['pytest', 'bash: pytest: command not found', 127],
    ['python -m pytest | tail', '/usr/bin/python: No module named pytest', 0],
    ['npm test', 'npm error Missing script: "test"', 1],
    ['git stash && jest; git stash pop', RED, 0],
  ])('%s is no run', (shell, output, exit) => {
    expect(resultsOf([{ shell, output, exit }])).toBe('');
  });

  it('takes no run from a blocked call', () => {
    expect(resultsOf([{ shell: 'npm test', blocked: true }])).toBe('');
  });

  it('takes passing tests of a compiled language for a build and a type check', () => {
    const { runs } = runsOf([{ shell: 'go test ./...', output: GO_OK }]);
    expect(runs.map(({ kind, result }) => `${kind} ${result}`)).toEqual([
      'test passed',
      'build passed',
      'types passed',
    ]);
  });
});

describe('a result that comes later', () => {
  it('is read from a poll', () => {
    const { runs } = runsOf([{ shell: 'jest', call: BACKGROUND }, { outcome: 'working' }, { outcome: RED, exit: 1 }]);
    expect(runs.map(({ at, startIndex, result }) => [startIndex, at.index, result])).toEqual([
      [0, 0, 'unreadable'],
      [0, 2, 'failed'],
    ]);
  });

  it.each([
    [{ shell: 'tail -5 /tmp/t.log', output: RED }, 'test unreadable, test failed'],
    [{ read: '/tmp/t.log', output: `    1→${GREEN}` }, 'test unreadable, test passed'],
    [{ shell: 'cat other.log', output: RED }, 'test unreadable'],
  ])('is read from its own log: %j', (step, expected) => {
    expect(resultsOf([{ shell: 'npm test > /tmp/t.log 2>&1 &' }, step])).toBe(expected);
  });

  it('is not taken again from an old log', () => {
    const steps = [{ shell: 'jest > t.log', exit: 1 }, { shell: 'jest' }, { shell: 'cat t.log', output: RED }];
    expect(resultsOf(steps)).toBe('test failed, test passed');
  });
});

it.each([
  ['go test -count 1 ./...', '.', null, []],
  ['pytest tests/ --cov shop/cart -q', '.', null, []],
  ['pytest tests/test_a.py -k sum', '.', null, ['tests/test_a.py', 'sum']],
  ['cd web && npm run test:e2e -- cart', 'web', 'test:e2e', ['cart']],
  ['pnpm --filter api test', '.', 'test', ['api']],
  ['make -C server test', 'server', 'test', []],
  ['cargo test -p cart', '.', null, ['cart']],
  ['mvn clean test -Dtest=CartTest', '.', null, ['CartTest']],
  ['./gradlew :app:test', '.', null, [':app:test']],
])('gives the scope of %s', (shell, directory, task, filters) => {
  expect(runsOf([{ shell }]).runs[0]?.scope).toEqual({ directory, task, filters });
});

it.each([
  [[], ['delegation']],
  [[{ outcome: 'Working.' }], ['delegation']],
  [[{ outcome: 'Done.', exit: 0 }], []],
])('a background subagent hides runs only until it is seen to end: %j', (after, expected) => {
  const background = { delegate: 'general', steps: [{ say: 'Done.' }], call: { status: 'unfinished' } };
  expect(runsOf([background, ...after]).hiddenRuns.map(({ via }) => via)).toEqual(expected);
});

it.each([
  [{ delegate: 'general' }, ['delegation']],
  [{ delegate: 'general', steps: [{ say: 'Done.' }] }, []],
  [{ marker: 'compaction' }, ['compaction']],
  [{ marker: 'user_shell' }, ['person']],
  [{ tool: 'ide_run' }, ['tool']],
  [{ shell: 'gh pr checks 4' }, ['ci']],
  [{ shell: 'git push' }, ['hook']],
  [{ shell: './go.sh' }, ['script']],
  [{ shell: 'npm run verify' }, ['script']],
  [{ shell: './go.sh', blocked: true }, []],
  [{ shell: 'ls; git status; grep -r x . | sed s/a/b/; npm install' }, []],
  [{ shell: 'npm run lint' }, []],
])('knows whether a run can hide in %j', (step, expected) => {
  expect(runsOf([step]).hiddenRuns.map(({ via }) => via)).toEqual(expected);
});

it('allows for a run before a session was resumed', () => {
  expect(runsOf([{ say: 'Back.' }], { startsMidway: true }).hiddenRuns).toMatchObject([{ via: 'resumption' }]);
});
