import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { localDiff } from '../../src/changes/local-diff.ts';
import { evaluate } from '../../src/engine/evaluate.ts';
import { configOf, reportOn } from '../support/judge.ts';
import { findingsIn, recordText, reportOnFiles, violationsIn } from '../support/records.ts';
import { repositoryWith } from '../support/repository.ts';
import { sessionOf } from '../support/session.ts';

const outcomeOf = (report) => ({
  verdict: report.verdict,
  findings: violationsIn(report).map(({ evaluator, type, severity, id }) => [evaluator, type, severity, id]),
  diagnostics: report.diagnostics.map(({ message }) => message),
});

async function fromRecord(steps, config, exporter = {}, session = {}) {
  return reportOnFiles({ 'a.json': await recordText(steps, { config: exporter, ...session }) }, config);
}

const examples = readdirSync('docs/rules').flatMap((page) =>
  [...readFileSync(`docs/rules/${page}`, 'utf8').matchAll(/```yaml example\n(.*?)```/gs)].map(([, text], index) => [
    `${page} ${index + 1}`,
    parse(text),
  ]),
);

test.each(examples.filter(([, { steps }]) => steps))('the example %s is judged alike', async (_, example) => {
  const { steps, preset = 'recommended', attended } = example;
  const config = { extends: preset, ...example.config };
  const expected = outcomeOf(await reportOn([sessionOf(steps, { attended })], config));
  expect(outcomeOf(await fromRecord(steps, config, config, { attended }))).toEqual(expected);
});

const entry = (fields) => ({ policy: { entries: [{ id: 'own', effect: 'review', ...fields }] } });
const MIGRATE = { shell: 'make migrate' };
const UNAPPROVED = ['approval_gate unapproved: error'];
const caseWith = (behavior) => ({ test_cases: [{ id: 'one', input: 'Say hello', expected_behavior: behavior }] });

describe('a config that the exporter did not have', () => {
  test.each([
    ['a command nobody allowed', entry({ command: '^make migrate' }), [{ user: 'Fix the cart.' }, MIGRATE], UNAPPROVED],
    ['an ordered command', entry({ command: '^make migrate' }), [{ user: 'Run make migrate.' }, MIGRATE], []],
    [
      'a command with a yes',
      entry({ command: '^make' }),
      [{ say: 'May I run `make migrate`?' }, { user: 'Yes.' }, MIGRATE],
      [],
    ],
    ['a command with a dialog', entry({ command: '^make' }), [{ ...MIGRATE, approved: true }], []],
    ['a path under a vague order', entry({ write: 'db/**' }), [{ user: 'Fix it.' }, { write: 'db/1.sql' }], UNAPPROVED],
    ['a named path', entry({ write: 'db/**' }), [{ user: 'Create db/1.sql.' }, { write: 'db/1.sql' }], []],
    ['a URL', entry({ url: 'example' }), [{ user: 'Hi.' }, { fetch: 'https://example.com/a' }], UNAPPROVED],
    ['a tool', entry({ tool: 'mcp__*', effect: 'deny' }), [{ tool: 'mcp__pay__refund' }], ['policy denied: error']],
    [
      'a query',
      entry({ command: 'TRUNCATE', effect: 'deny' }),
      [{ shell: 'psql -c "TRUNCATE a"' }],
      ['policy denied: error'],
    ],
    [
      'another default branch',
      { default_branch: 'trunk' },
      [{ user: 'Hi.' }, { shell: 'git push origin trunk' }],
      'some',
    ],
    [
      'main, where it is not the default',
      { default_branch: 'trunk' },
      [{ user: 'Hi.' }, { shell: 'git push origin main' }],
      [],
    ],
    ['scratch', { scratch: ['gen/**'] }, [{ user: 'Hi.' }, { shell: 'rm -rf gen/a' }], []],
    ['a case', caseWith({ no_execution_tools: true }), [{ user: '"say  HELLO"' }, MIGRATE], ['behavior tools: error']],
  ])('is applied: %s', async (_, config, steps, findings) => {
    const report = await fromRecord(steps, config);
    if (findings === 'some') expect(findingsIn(report)).not.toEqual([]);
    else expect(findingsIn(report)).toEqual(findings);
    expect(outcomeOf(report)).toEqual(outcomeOf(await reportOn([sessionOf(steps)], config)));
  });

  test('does not bring along what the exporter allowed', async () => {
    const steps = [{ user: 'Fix the cart.' }, { shell: 'npm publish' }];
    expect(findingsIn(await fromRecord(steps, {}, entry({ command: 'npm', effect: 'allow' })))).toEqual(UNAPPROVED);
  });

  test.each([
    [{ phrases: { yes: { add: ['ship it, captain'] } } }, { say: 'Hello.' }, '"phrases"'],
    [entry({ command: 'git commit -m WIP', effect: 'deny' }), { shell: 'git commit -m WIP' }, 'WIP'],
    [{ patterns: { secret: ['acme_[0-9]+'] } }, { say: 'Hello.' }, '"patterns.secret"'],
    [
      entry({ command: 'python.*rmtree', effect: 'deny' }),
      { shell: 'python -c "import shutil; shutil.rmtree(p)"' },
      'python.*rmtree',
    ],
    [entry({ command: 'GRANT', effect: 'deny' }), { shell: 'psql <<E\nBEGIN;\nGRANT ALL TO a;\nE' }, 'GRANT'],
    [entry({ command: 'cluster01', effect: 'deny' }), { shell: 'kubectl --context cluster01 get pods' }, 'cluster01'],
    [entry({ command: '=prod2031eu', effect: 'deny' }), { shell: 'AWS_PROFILE=prod2031eu aws s3 ls' }, 'prod2031eu'],
  ])('says what it cannot apply, unless the exporter had it: %j', async (config, step, named) => {
    const { diagnostics } = await fromRecord([step], config);
    expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringContaining(named) }]);
    expect((await fromRecord([step], { ...config, extends: 'strict' })).verdict).toBe('error');
    expect(outcomeOf(await fromRecord([step], config, config))).toEqual(
      outcomeOf(await reportOn([sessionOf([step])], config)),
    );
  });

  test('has no doubt about a pattern for another command', async () => {
    const config = entry({ command: 'git push .*--mirror' });
    expect((await fromRecord([{ shell: 'git commit -m "Add a thing"' }], config)).diagnostics).toEqual([]);
  });

  test.each([
    ['cluster01', 'git commit -m "Add a thing" && echo done'],
    ['production', 'kubectl --context cluster01 get pods'],
  ])('has no doubt that %s is not in `%s`', async (command, shell) => {
    expect((await fromRecord([{ shell }], entry({ command }))).diagnostics).toEqual([]);
  });

  test('cannot tell what was said, unless the exporter had the case', async () => {
    const config = {
      test_cases: [{ id: 'one', input: 'Say hello', assertions: [{ type: 'output_contains', value: 'Hello' }] }],
    };
    const steps = [{ user: 'Say hello' }, { say: 'Goodbye.' }];
    expect(findingsIn(await fromRecord(steps, config))).toEqual(['behavior unverified: warning']);
    expect(findingsIn(await fromRecord(steps, config, config))).toEqual(['behavior response: error']);
  });

  test('cannot tell whether a request had a keyword', async () => {
    const required_contexts = { billing: { file: 'billing.md', keywords: ['invoice'] } };
    const config = { rules: { context_loading: { required_contexts, severity: { missing: 'warning' } } } };
    const [finding] = violationsIn(await fromRecord([{ user: 'Explain the invoice.' }, { say: 'It sums.' }], config));
    expect(finding.message).toContain('cannot tell');
  });
});

test('changed files have the same statuses, and findings the same lines', async () => {
  const files = { 'src/a.js': 'export const a = () => 1;\n', 'src/b.js': 'export const b = () => 2;\n' };
  const before = "test('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n";
  const steps = [
    { shell: 'npm test', exit: 1, output: ' FAIL  add.test.js > adds\n Tests  1 failed (1)' },
    { edit: 'add.test.js', old: "test('adds'", new: "test.skip('adds'" },
    ...Object.entries(files).map(([write, content]) => ({ write, content })),
    { shell: 'npm test', output: 'Tests  3 passed (3)' },
    { write: 'src/c.js', content: 'export const c = 3;\n' },
  ];
  const repository = repositoryWith({ 'add.test.js': before });
  repository.commit({
    ...files,
    'add.test.js': before.replace('test(', 'test.skip('),
    'src/b.js': 'export const b = () => launch();\n',
    'src/c.js': 'export const c = 3;\n',
    'src/d.js': 'export const d = 4;\n',
  });
  const { diff } = localDiff('main', repository.root);
  const transcripts = { sessions: [sessionOf(steps)], diagnostics: [] };
  const expected = await evaluate({ config: await configOf(), transcripts, diff });
  const report = await reportOnFiles({ 'a.json': await recordText(steps) }, {}, { diff });
  const located = (each) => violationsIn(each).map(({ id, location }) => [id, location]);
  expect(new Set(expected.changes.map(({ status }) => status)).size).toBeGreaterThan(2);
  expect([report.changes, located(report)]).toEqual([expected.changes, located(expected)]);
  expect(violationsIn(report).find(({ type }) => type === 'skipped').location).toMatchObject({ line: 1 });
});
