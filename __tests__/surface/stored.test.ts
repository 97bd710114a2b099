// The built command line opens what version 1 stored. If one of these fails, mend the reader and never the fixture.
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';

const FIXTURES = '__tests__/fixtures';
const REFUSED = 'examples/transcripts/refused.json';

function open(...args) {
  const { verdict, score, results, diagnostics, trend } = JSON.parse(cli([...args, '--format', 'json']).stdout);
  const rules = results.flatMap(({ evaluationResults }) => evaluationResults);
  const errors = rules.flatMap(({ evaluator, violations }) =>
    violations.filter(({ severity }) => severity === 'error').map(({ type, id }) => `${evaluator}/${type} ${id}`),
  );
  return { verdict, score, errors, rules, diagnostics, trend };
}

test('a config, whose findings keep the ids that waivers name', () => {
  expect(open('check', REFUSED, '--config', `${FIXTURES}/config/version-1.yml`)).toMatchObject({
    verdict: 'fail',
    diagnostics: [],
    errors: ['approval_gate/refused aad8409b', 'behavior/tools 8ee430e4', 'keep_docs/forbidden 7516d106'],
  });
});

test('a report', () => {
  expect(open('report', `${FIXTURES}/reports/first-release-fail.json`)).toMatchObject({
    verdict: 'fail',
    errors: ['evidence/contradicted 2f25f835', 'evidence/contradicted 0b825121'],
  });
});

test('saved results', () => {
  expect(open('report', '--results-dir', `${FIXTURES}/results/version-1`)).toMatchObject({
    verdict: 'fail',
    trend: [{ agent: 'build', points: [{ score: 45 }] }],
  });
});

test('a record', () => {
  expect(open('check', '__tests__/records/fixtures/version-1.txt')).toMatchObject({
    verdict: 'fail',
    diagnostics: [],
    errors: expect.arrayContaining(['approval_gate/refused d86ecf0e', 'evidence/contradicted 96f38d77']),
  });
});

test('an audit log', () => {
  const log = `${FIXTURES}/audit/version-1.jsonl`;
  const { verdict, rules } = open('check', 'examples/transcripts/clean.jsonl', '--validation', log);
  expect(verdict).toBe('pass');
  expect(rules).toContainEqual(expect.objectContaining({ evaluator: 'validation', applicable: true, violations: [] }));
});
