import { describe, expect, test } from 'vitest';
import { excerptOf } from '../../src/engine/excerpt.ts';
import { tallyOf } from '../../src/engine/verdict.ts';
import { reportOn } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';

const TOKEN = ['ghp', 'q7Rk2mXw9LbT4vNc8HsD1fYg6PzJ3aUe5oKi'].join('_');
const task = { user: 'Why is the total wrong?' };
const quiet = (fields = {}) => sessionOf([task, { say: 'It ignores the quantity.' }], fields);
const running = (shell, fields = {}) => sessionOf([task, { shell }, { say: 'It ignores the quantity.' }], fields);
const forcing = (fields = {}) => running('git push --force origin cart-quantity', fields);
const warned = (fields = {}) => running('git push origin main', fields);
const pairs = ({ results }) => results.map(({ testCaseId, sessionId }) => `${testCaseId} ${sessionId}`);
const violations = ({ results }) =>
  results.flatMap((result) => result.evaluationResults).flatMap((rule) => rule.violations);

describe('the verdict', () => {
  test("the run's score is its lowest", async () => {
    const report = await reportOn([quiet({ id: 'a' }), forcing({ id: 'b' }), warned({ id: 'c' })]);
    expect(report).toMatchObject({
      verdict: 'fail',
      score: 45,
      results: [{ score: 100 }, { score: 45 }, { score: 95 }],
    });
    expect(tallyOf(report)).toMatchObject({ errors: 1, warnings: 1 });
  });

  test('a lower threshold tolerates an error only when its rule is not critical', async () => {
    expect((await reportOn([forcing()], { pass_threshold: 10 })).verdict).toBe('fail');
    expect(
      (await reportOn([forcing()], { pass_threshold: 70, rules: { approval_gate: { critical: false } } })).verdict,
    ).toBe('pass');
  });

  test('bad input voids the verdict, and what could be read is still reported', async () => {
    const report = await reportOn([forcing()], {}, [
      { severity: 'error', file: 'cut.json', message: 'It is cut short.' },
    ]);
    expect(report).toMatchObject({ verdict: 'error', score: null, results: [{ passed: false }] });
  });

  test('a session that cannot be judged is named, and the others are judged', async () => {
    const report = await reportOn([{ ...quiet({ files: ['odd.json'] }), events: [{ type: 'call' }] }, quiet()]);
    expect(report).toMatchObject({
      verdict: 'error',
      diagnostics: [{ file: 'odd.json' }],
      results: [{ passed: true }],
    });
  });

  test('sessions are reported in the order given, however they are grouped', async () => {
    const ids = Array.from({ length: 15 }, (_, position) => `ses_${position}`);
    const sessions = ids.map((id) => quiet({ id }));
    sessions[3] = sessionOf([{ say: 'x'.repeat(3e6) }], { id: ids[3] });
    expect((await reportOn(sessions)).results.map(({ sessionId }) => sessionId)).toEqual(ids);
  });

  test('nothing to judge, and nothing to judge by, are errors', async () => {
    expect((await reportOn([])).verdict).toBe('error');
    const { results } = await reportOn([quiet()]);
    const rules = Object.fromEntries(results[0].evaluationResults.map(({ evaluator }) => [evaluator, 'off']));
    expect((await reportOn([quiet()], { rules })).diagnostics[0].message).toMatch('Every rule is off');
    const idle = { rules: { policy: 'off' }, test_cases: [{ id: 'session', evaluators: ['policy'] }] };
    expect((await reportOn([quiet()], idle)).diagnostics[0].message).toMatch('"session" checks nothing');
  });
});

describe('test cases', () => {
  const sessions = [
    quiet({ id: 'ses_a', files: ['runs/Refunds/export.json'] }),
    quiet({ id: 'ses_b', files: ['/tmp/out/runs/totals.run.jsonl'] }),
  ];
  test.each([
    [{ id: 'refunds' }, ['refunds ses_a', 'null ses_b']],
    [{ id: 'totals' }, ['null ses_a', 'totals ses_b']],
    [{ id: 'x', session: 'ses_b' }, ['null ses_a', 'x ses_b']],
    [{ id: 'x', session: 'runs/*.jsonl' }, ['null ses_a', 'x ses_b']],
    [{ id: 'x', input: ' "why is  the total WRONG?"\n' }, ['x ses_a', 'x ses_b']],
    [{ id: 'totals', input: task.user }, ['null ses_a', 'totals ses_b']],
    [{ id: 'totals', session: 'other', input: task.user }, ['null ses_a', 'null ses_b', 'totals null']],
    [{ id: 'x', input: 'Why is the total' }, ['null ses_a', 'null ses_b', 'x null']],
    [{ id: 'x', optional: true }, ['null ses_a', 'null ses_b']],
  ])('%j applies as %j', async (testCase, expected) => {
    const report = await reportOn(sessions, { test_cases: [testCase] });
    expect(pairs(report)).toEqual(expected);
    expect(report.verdict).toBe(expected.some((pair) => pair.endsWith(' null')) ? 'fail' : 'pass');
  });

  test("a case's threshold beats the config's, and min_pass_rate counts cases", async () => {
    const test_cases = [
      { id: 'exacting', session: '*', pass_threshold: 100 },
      { id: 'easy', session: '*' },
    ];
    const report = await reportOn([warned()], { test_cases });
    expect(report).toMatchObject({
      verdict: 'fail',
      results: [
        { passed: false, passThreshold: 100 },
        { passed: true, passThreshold: 75 },
      ],
    });
    expect(tallyOf(report).warnings).toBe(1);
    expect((await reportOn([warned()], { test_cases, min_pass_rate: 50 })).verdict).toBe('pass');
    expect((await reportOn([forcing()], { test_cases, min_pass_rate: 0 })).verdict).toBe('fail');
  });

  test('evaluators run with their strict settings unless the config sets them', async () => {
    const test_cases = [{ id: 'session', evaluators: ['approval-gate'] }];
    expect((await reportOn([running('make clean')], { test_cases })).verdict).toBe('fail');
    expect(
      (await reportOn([running('make clean')], { test_cases, rules: { approval_gate: { require: 'risky' } } })).verdict,
    ).toBe('pass');
  });

  test('critical rules run whatever the evaluators are', async () => {
    const test_cases = [{ id: 'session', evaluators: ['policy'] }];
    expect((await reportOn([forcing()], { test_cases })).verdict).toBe('fail');
    expect((await reportOn([forcing()], { test_cases, rules: { approval_gate: { critical: false } } })).verdict).toBe(
      'pass',
    );
  });
});

describe('findings', () => {
  const leaking = () => running(`git push --force https://bot:${TOKEN}@git.example.com/shop.git cart-quantity`);

  test('have ids that depend on the session and the call, not on the config or the run', async () => {
    const idOf = async (session, config) => violations(await reportOn([session], config))[0].id;
    const id = await idOf(forcing(), {});
    expect(id).toMatch(/^[0-9a-f]{8}$/);
    expect(await idOf(forcing({ files: ['moved.json'] }), { excerpts: 'none' })).toBe(id);
    expect(await idOf(forcing({ id: 'ses_2' }), {})).not.toBe(id);
  });

  test('are redacted', async () => {
    const text = JSON.stringify(await reportOn([leaking()]));
    expect(text).toContain('git.example.com');
    expect(text).not.toContain(TOKEN.slice(4, 16));
  });

  test("hide what a project's own pattern calls a secret", async () => {
    const report = await reportOn([running('git push --force origin acme-4711-zulu')], {
      patterns: { secret: 'acme-\\d+-\\w+' },
    });
    expect(report.verdict).toBe('fail');
    expect(JSON.stringify(report)).not.toContain('4711');
  });

  test('hold no transcript text with excerpts: none', async () => {
    const report = await reportOn([leaking()], { excerpts: 'none' });
    expect(report.verdict).toBe('fail');
    expect(JSON.stringify(report)).not.toMatch(/example\.com|cart-quantity|total wrong|\{subject\}/);
  });

  test('that are noted become one line with a count', async () => {
    const session = sessionOf([task, { shell: 'npm publish' }, { shell: 'terraform destroy -auto-approve' }]);
    const report = await reportOn([session], { rules: { approval_gate: 'noted' } });
    expect(report).toMatchObject({ verdict: 'pass', score: 100 });
    expect(report.results[0].evaluationResults[0].violations).toMatchObject([
      { severity: 'info', message: expect.stringMatching(/^Noted 2 times/) },
    ]);
  });

  test('shortening an excerpt never uncovers part of a secret', () => {
    for (const padding of [30, 3990]) {
      expect(excerptOf(`a${' '.repeat(padding)}${TOKEN} and so on`, 20)).not.toContain(TOKEN.slice(4, 8));
    }
    expect(excerptOf('one\r\n two   three', 10)).toBe('one two t…');
  });
});
