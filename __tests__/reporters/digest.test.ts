import { expect, test } from 'vitest';
import { digestOf } from '../../src/reporters/digest.ts';
import { headlineOf } from '../../src/reporters/headline.ts';
import { finding, report, result, rule, SCENES } from './reports.ts';

const minor = rule('policy', 70, [finding({ id: '00000002' })], { critical: false });
const critical = rule('evidence', 45, [finding()]);

test.each([
  [SCENES.pass, 'Passed with 100/100 (perfect)', 0],
  [SCENES.failure, 'Failed with 40/100 (needs improvement): 1 blocking finding, 1 warning', 1],
  [SCENES.threshold, 'Failed with 95/100 (excellent): 1 result below the threshold, 1 warning', 1],
  [SCENES.error, 'Could not evaluate: 1 problem, 1 blocking finding', 2],
  [SCENES.skipped, 'Skipped: no session to judge', 0],
  [report([], { verdict: 'error', score: null }), 'Could not evaluate', 1],
  [report([result([minor])]), 'Failed with 70/100 (needs improvement): 1 blocking finding', 1],
  [report([result([minor], { passThreshold: 60 })]), 'Passed with 70/100 (needs improvement): 1 tolerated error', 0],
  [
    report([result([minor], { testCaseId: 'a' })], { verdict: 'pass' }),
    'Passed with 70/100 (needs improvement): 1 tolerated error',
    0,
  ],
  [
    report([result([minor, critical], { passThreshold: 40, passed: false })]),
    'Failed with 45/100 (needs improvement): 1 blocking finding, 1 tolerated error',
    1,
  ],
])('report %# is summed up', (given, headline, failed) => {
  expect(headlineOf(given)).toBe(headline);
  expect(digestOf(given).counts.failed).toBe(failed);
});

test('critical rules come first', () => {
  expect(digestOf(report([result([minor, critical])])).blocking.map((group) => group.rule)).toEqual([
    'evidence',
    'policy',
  ]);
});

test('a finding that two test cases share counts once', () => {
  const shared = report(['a', 'b'].map((testCaseId) => result([critical], { testCaseId })));
  expect(digestOf(shared).counts.failed).toBe(1);
});
