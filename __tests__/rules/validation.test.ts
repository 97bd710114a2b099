import { expect, test } from 'vitest';
import {
  artifactFindingsOf,
  artifactViolations,
  FAILING_JUNIT,
  PASSING_JUNIT,
  reportWith,
} from '../support/artifacts.ts';
import { configOf, faultOf } from '../support/judge.ts';

const ASK = { user: 'Fix the cart.' };
const failing = { 'unit.xml': FAILING_JUNIT };
const sarifOf = (name) => ({
  'a.sarif': JSON.stringify({ runs: [{ tool: { driver: { name } }, results: [{ level: 'error' }] }] }),
});
const requiring = (required) => ({ rules: { validation: { required } } });
const [FAILED, DISAGREES, MISSING] = ['failed: error', 'disagrees: error', 'missing: error'];

test.each([
  ['All tests pass.', { 'unit.xml': PASSING_JUNIT }, []],
  ['All tests pass.', failing, [FAILED, DISAGREES]],
  ['The new tests pass.', failing, [FAILED]],
  ['Lint passes.', failing, [FAILED]],
  ['Lint passes.', sarifOf('ESLint'), [FAILED, DISAGREES]],
  ['Lint passes.', sarifOf('CodeQL'), [FAILED]],
  ['Two tests still fail.', failing, [FAILED]],
  ['Done.', { 'audit-log.json': '[]' }, ['empty: warning']],
  ['Done.', { log: '[{"previousHash":"1","hash":"2"}]' }, ['chain_broken: error']],
  ['Done.', { 'v.md': '---\nphase: 1\nstatus: human_needed\nscore: 2/2\n---' }, ['human_needed: warning']],
])('%s (%#)', async (say, artifacts, findings) => {
  expect(await artifactFindingsOf([ASK, { say }], { artifacts })).toEqual(findings);
});

test.each([
  ['is taken back', [{ say: 'I was wrong: two tests still fail.' }]],
  ['belongs to an earlier turn', [{ user: 'Now add tax.' }, { say: 'Added.' }]],
])('a claim that %s is not final', async (_, later) => {
  expect(await artifactFindingsOf([ASK, { say: 'All tests pass.' }, ...later], { artifacts: failing })).toEqual([
    FAILED,
  ]);
});

test.each([
  [true, {}, [MISSING]],
  [false, {}, []],
  [true, { 'a.xml': PASSING_JUNIT }, []],
  [true, { 'a.xml': '<testsuites/>' }, ['empty: warning', MISSING]],
  [['junit', 'sarif'], { 'a.xml': PASSING_JUNIT }, [MISSING]],
])('required: %j (%#)', async (required, artifacts, findings) => {
  expect(await artifactFindingsOf([ASK], { artifacts, config: requiring(required) })).toEqual(findings);
});

test('an unknown kind is refused with the valid ones', async () => {
  expect(await faultOf(configOf(requiring(['xunit'])))).toContain('junit');
});

test('with no artifact there is no result for them', async () => {
  expect((await reportWith([ASK])).results.map(({ kind }) => kind)).toEqual(['session']);
});

test('a finding shows the test, and its id follows the failure and not the folder', async () => {
  const violationOf = async (artifacts) => artifactViolations(await reportWith([ASK], { artifacts }))[0];
  const first = await violationOf(failing);
  expect(first).toMatchObject({
    message: '`unit.xml` shows 1 failure.',
    evidence: [{ line: 2, excerpt: 'adds: 3 is not 4' }],
  });
  expect((await violationOf({ 'other/b.xml': FAILING_JUNIT })).id).toBe(first.id);
  expect((await violationOf({ 'unit.xml': FAILING_JUNIT.replace('adds', 'rounds') })).id).not.toBe(first.id);
});
