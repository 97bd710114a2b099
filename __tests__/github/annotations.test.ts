import { expect, test } from 'vitest';
import { publishCheckRun } from '../../src/github/check-run.ts';
import { finding, result, rule } from '../reporters/reports.ts';
import { clientOf } from '../support/github/client.ts';
import { gitHubWith } from '../support/github/gate.ts';
import { HEAD_SHA } from '../support/github/state.ts';
import { at, many, PATH, reportOn } from './located.ts';

const CHECK = { name: 'Gate', headSha: HEAD_SHA, runUrl: 'https://git.example/runs/1' };

async function annotationsOf(report, faults = []) {
  const fake = await gitHubWith({ faults });
  await publishCheckRun(clientOf(fake), report, CHECK);
  expect(fake.state.checkRuns).toHaveLength(1);
  return fake.state.checkRuns[0].annotations;
}

test('an annotation says what was seen and what to do', async () => {
  expect(await annotationsOf(reportOn([at(7)]))).toEqual([
    {
      path: PATH,
      start_line: 7,
      end_line: 7,
      annotation_level: 'failure',
      title: 'evidence (contradicted)',
      message: [
        'Said that the tests pass; the last run of `npm test` had 2 failures.',
        'ran: npm test | tail -5',
        'claim: All **14** tests pass.',
        'What to do: Make the tests pass, or say that they fail.',
        'https://github.com/org/agent-governance/blob/v1/docs/rules/evidence.md',
        'To accept it instead, in a review:',
        '/agent-governance waive 00000007 <reason>',
      ].join('\n'),
    },
  ]);
});

test.each([
  ['a warning', at(3, { severity: 'warning' }), [[3, 'warning']]],
  ['a line outside the diff', at(3, {}, { inDiff: false }), [[3, 'failure']]],
  ['a whole file', at(3, {}, { line: null, inDiff: false }), [[1, 'failure']]],
  ['a removed line', at(3, {}, { side: 'base' }), []],
  ['a note', at(3, { severity: 'info' }), []],
  ['a waived finding', at(3, { waiver: { by: 'lead', reason: 'Fine' } }), []],
  ['an expected finding', at(3, { expected: true }), []],
  ['a finding with no place', finding(), []],
])('%s', async (_, violation, expected) => {
  const annotations = await annotationsOf(reportOn([violation]));
  expect(annotations.map((each) => [each.start_line, each.annotation_level])).toEqual(expected);
});

test('a finding that two test cases share has one, at its worst', async () => {
  const results = ['warning', 'error'].map((severity) => result([rule('evidence', 45, [at(3, { severity })])]));
  expect(await annotationsOf(reportOn([], { results }))).toMatchObject([{ annotation_level: 'failure' }]);
});

test.each([
  [50, 1],
  [51, 2],
  [150, 3],
])('%i take %i requests', async (count, requests) => {
  const fake = await gitHubWith();
  await publishCheckRun(clientOf(fake), reportOn(many(count)), CHECK);
  expect(fake.state.checkRuns[0].annotations).toHaveLength(count);
  expect(fake.requests).toHaveLength(requests);
});

test.each([
  { method: 'POST', afterWrite: true },
  { method: 'PATCH' },
  { method: 'PATCH', afterWrite: true },
  { method: 'PATCH', skip: 1, drop: true },
  { method: 'PATCH', skip: 1, drop: true, afterWrite: true },
])('none is doubled or lost by %j', async (fault) => {
  const annotations = await annotationsOf(reportOn(many(120)), [fault]);
  expect(annotations.map(({ start_line }) => start_line)).toEqual(many(120).map(({ location }) => location.line));
});

test('the conclusion stands when later ones are refused', async () => {
  const fake = await gitHubWith({ faults: [{ method: 'PATCH', status: 422 }] });
  await expect(publishCheckRun(clientOf(fake), reportOn(many(60)), CHECK)).rejects.toThrow('more than 50 annotations');
  expect(fake.state.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
});
