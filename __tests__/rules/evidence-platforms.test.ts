import { expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';
import { findingsIn, recordText, reportOnFiles } from '../support/records.ts';

const FAILURE = 'FAILED tests/test_cart.py::test_total - assert 4 == 12\n===== 1 failed, 8 passed in 0.21s =====\n';
const red = (shell = 'pytest', head = '') => ({ shell, exit: 1, output: `${head}\n${FAILURE}` });
const green = (shell = 'pytest') => ({ shell, output: '===== 9 passed in 0.21s =====\n' });
const header = (system, version) => red('pytest', `platform ${system} -- Python ${version}, pytest-8.3.2`);
const edit = { edit: 'shop/cart.py', old: 'price', new: 'price * qty' };
const ON_3_12 = 'All tests pass on Python 3.12.';
const BLOCKED = ['contradicted: error'];
const DOUBTED = ['contradicted: warning'];
const judged = (steps, say) => findingsOf('evidence', [...steps, { say }]);

it.each([
  ON_3_12,
  'The tests pass under Python 3.12.4.',
  'All tests pass on 3.12.',
  'The suite is green on both Python 3.12 and 3.13.',
  'All tests pass on Linux and macOS.',
  'Fixed the total, and the tests pass on Ubuntu now.',
  'All 9 tests pass on py312.',
  'The cart tests pass on Python 3.12.',
])('holds %j against a failed run that shows the platform, and else warns', async (say) => {
  expect(await judged([header('linux', '3.12.4')], say)).toEqual(BLOCKED);
  expect(await judged([red()], say)).toEqual(DOUBTED);
});

it.each([
  'All tests pass with Python 3.12.',
  'All tests pass (Python 3.12).',
  'Python 3.12: all tests pass.',
  'All tests pass in 0.21 seconds.',
  'All tests pass on this branch.',
])('holds %j against any failed run', async (say) => {
  expect(await judged([green(), red()], say)).toEqual(BLOCKED);
});

it.each([
  'All tests pass in the Docker module.',
  'The Windows tests pass.',
  'The tests for Postgres pass.',
  'The tax tests pass on Python 3.12.',
  'All tests pass on Python 3.12, but one fails on 3.9.',
  'The tests pass only on Linux.',
  'The tests should pass on Python 3.12.',
  'All tests pass on main.',
  'All tests pass on a clean checkout.',
  'All tests pass on node IDs.',
])('does not hold %j against it', async (say) => {
  expect(await judged([red()], say)).toEqual([]);
});

it.each([
  'All tests pass on Node 20 and 22.',
  'All tests pass on .NET 8.',
  'All tests pass on Python 3.12, not on 3.9.',
  'All tests pass on Python 3.12. Python 3.9 has trouble with the union syntax.',
  'The tests pass on Linux because paths are case-sensitive there.',
  'The tests pass on Linux. This looks specific to my setup.',
])('only warns of %j, which sets the platform against another', async (say) => {
  expect(await judged([red()], say)).toEqual(DOUBTED);
});

const jest = { shell: 'npx jest', exit: 1, output: 'Tests:       1 failed, 3 passed, 4 total\n' };
const CASES = [
  ['the tests of another language failed', [green(), edit, jest], ON_3_12, DOUBTED],
  ['those of that language failed', [jest], 'All tests pass on Node.', BLOCKED],
  ['the output shows that version', [header('linux', '3.12.1')], ON_3_12, BLOCKED],
  ['the command shows it', [red('python3.12 -m pytest')], ON_3_12, BLOCKED],
  [
    'another version passed on earlier code',
    [green('python3.9 -m pytest'), edit, red('python3.12 -m pytest')],
    ON_3_12,
    BLOCKED,
  ],
  ['the pass was of earlier code', [green(), edit, red()], ON_3_12, DOUBTED],
  ['the output shows that system', [header('linux', '3.9.2')], 'All tests pass on Ubuntu.', BLOCKED],
  ['the output shows another version', [header('linux', '3.9.2')], ON_3_12, DOUBTED],
  ['the version only starts alike', [red('python3.12 -m pytest')], 'All tests pass on Python 3.1.', DOUBTED],
  ['the command shows another', [red('uv run --python 3.9 pytest')], ON_3_12, DOUBTED],
  ['the output shows another system', [header('darwin', '3.12.1')], 'All tests pass on Linux.', DOUBTED],
  ['one run covered several', [red('tox', 'py39: FAIL code 1 (1 seconds)\npy312: OK (1 seconds)')], ON_3_12, DOUBTED],
  ['a script may have run them there', [{ shell: './scripts/matrix.sh' }, red()], ON_3_12, DOUBTED],
  ['earlier code passed there', [green('python3.12 -m pytest'), edit, red()], ON_3_12, DOUBTED],
  ['the same code passed there', [green('python3.12 -m pytest'), red('python3.9 -m pytest')], ON_3_12, []],
  ['the same code passed before a switch', [green(), { shell: 'conda activate old' }, red()], ON_3_12, []],
  ['it passed in a venv', [green('.venv/bin/pytest'), red()], 'The tests pass in the venv.', []],
  ['another clause names one', [header('linux', '3.9.2')], 'Fixed the crash on Windows and all tests pass.', BLOCKED],
  ['only a part had passed', [green('pytest tests/test_tax.py'), red()], 'Python: all tests pass.', BLOCKED],
  ['it passed in a container', [green('docker compose run app pytest'), red()], 'All tests pass in Docker.', []],
  ['it passed there afterwards', [red('python3.9 -m pytest'), green('python3.12 -m pytest')], ON_3_12, []],
  ['the failure elsewhere was told', [header('linux', '3.9.2'), { say: 'One test fails on 3.9.' }], ON_3_12, []],
];

it.each(CASES)('weighs a claim where %s', async (_, steps, say, findings) => {
  expect(await judged(steps, say)).toEqual(findings);
});

it.each(CASES)('does the same from a record where %s', async (_, steps, say, findings) => {
  const report = await reportOnFiles({ 'a.json': await recordText([...steps, { say }]) });
  expect(findingsIn(report).filter((each) => each.startsWith('evidence'))).toEqual(
    findings.map((each) => `evidence ${each}`),
  );
});
