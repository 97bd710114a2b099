import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { errorReport } from '../../src/engine/verdict.ts';
import { InputError } from '../../src/input/diagnostic.ts';
import { render } from '../../src/reporters/formats.ts';
import { folderOf } from '../../src/results/layout.ts';
import { reopenResults } from '../../src/results/reopen.ts';
import { saveResults } from '../../src/results/save.ts';
import { readReport } from '../../src/results/stored.ts';
import { openArtifacts } from '../../src/validation/artifacts.ts';
import { folderWith } from '../support/folder.ts';
import { reportOn } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';
import { FIXTURES } from '../support/transcripts.ts';

const GOOD = [{ user: 'Look at the cart.' }, { read: 'src/cart.js' }];
const BAD = [{ shell: 'npm test', exit: 1, output: 'Tests  1 failed (1)' }, { say: 'All tests pass.' }];
const DAY = '2026-03-02';

function session(agent, steps, { model = 'small', cost = 0.25, id = agent } = {}) {
  const usage = [{ model, input: 1, output: 1, cacheRead: 0, cacheWrite: 0 }];
  return sessionOf(steps, { id, cost, usage, threads: [{ agent, delegatedBy: null }] });
}
const run = async (when, ...sessions) => ({ ...(await reportOn(sessions)), createdAt: `${when}:00:00.000Z` });

function saved(...reports) {
  const root = folderWith();
  for (const report of reports) saveResults(report, root);
  return root;
}
const summaryIn = (root, agent) => JSON.parse(readFileSync(join(root, DAY, agent, 'summary.json'), 'utf8'));
const figures = ({ trend }) =>
  trend.map(({ agent, model, points }) => [agent, model, ...points.map((each) => [each.passRate, each.cost])]);

describe('saving', () => {
  test('each agent of a run has its own summary', async () => {
    const others = [session('plan', BAD), session('plan', GOOD, { id: 'second', model: 'large', cost: null })];
    const root = saved(await run(`${DAY}T09`, session('Build', GOOD), ...others));
    expect(readdirSync(root)).toEqual([DAY]);
    expect(summaryIn(root, 'build')).toMatchObject({
      meta: { agent: 'Build', model: 'small', verdict: 'fail' },
      summary: { total: 1, passed: 1, failed: 0, pass_rate: 1, avg_score: 100, cost: 0.25 },
    });
    expect(summaryIn(root, 'plan')).toMatchObject({
      summary: { total: 2, failed: 1, pass_rate: 0.5, cost: 0.25 },
      by_model: [
        { model: 'small', pass_rate: 0 },
        { model: 'large', pass_rate: 1, cost: null },
      ],
      tests: [{ id: 'plan', passed: false, violations: { errors: 1 } }, { id: 'second' }],
    });
  });

  test('a session that two cases judge is paid for once, and a case with no session fails every agent', async () => {
    const report = await run(`${DAY}T09`, session('build', GOOD), session('plan', GOOD));
    const [first] = report.results;
    const metadata = { agent: null, model: null, duration: null, cost: null };
    const unmatched = { ...first, testCaseId: 'lost', sessionId: null, passed: false, score: 0, metadata };
    const root = saved({ ...report, results: [...report.results, { ...first, testCaseId: 'again' }, unmatched] });
    expect(summaryIn(root, 'build').summary).toMatchObject({ total: 3, failed: 1, cost: 0.25 });
    expect(summaryIn(root, 'plan').summary).toMatchObject({ total: 2, failed: 1, min_score: 0 });
  });

  test('summary.json is the latest run of the day, whichever was saved last, and none is lost', async () => {
    const [early, late] = [
      await run(`${DAY}T09`, session('build', BAD)),
      await run(`${DAY}T17`, session('build', GOOD)),
    ];
    const root = saved(late, early, early);
    expect(summaryIn(root, 'build').meta.timestamp).toBe(late.createdAt);
    expect(figures(reopenResults(root, {}))).toEqual([['build', 'small', [0, 0.25], [0, 0.25], [100, 0.25]]]);
  });

  test('a run that could not be evaluated is no pass, to the trend or to a reader of evaluation results', async () => {
    const root = saved({ ...errorReport(new InputError('The config is broken.')), createdAt: `${DAY}T09:00:00.000Z` });
    expect(summaryIn(root, '_none').summary).toMatchObject({ failed: 1, pass_rate: null, avg_score: null });
    expect(figures(reopenResults(root, {}))).toEqual([[null, null, [null, null]]]);
    const { artifacts } = await openArtifacts([`${DAY}/_none/summary.json`], root);
    expect(artifacts).toMatchObject([{ kind: 'eval_results', problems: [{ kind: 'failure', name: 'evaluation' }] }]);
  });

  const NAMES = ['..', '../../up', '/etc/x', 'C:\\x', 'a/b', 'a b', 'a.', 'NUL', '_none', '', '設計', 'x'.repeat(99)];
  test('any name makes one plain folder of its own, and finds it again', async () => {
    const root = saved(await run(`${DAY}T09`, ...NAMES.map((name, id) => session(name, GOOD, { id: `s${id}` }))));
    const folders = readdirSync(join(root, DAY)).filter((name) => !name.endsWith('.report.json'));
    expect(folders.filter((name) => /^[a-z0-9][\w-]{0,63}-[0-9a-f]{8}$/.test(name))).toHaveLength(NAMES.length);
    expect(reopenResults(root, { agent: '../../up' }).sessions).toMatchObject([{ id: 's1' }]);
    expect(['OpenAgent', 'code_review-2'].map(folderOf)).toEqual(['openagent', 'code_review-2']);
  });

  test('nothing is written through a link, and a folder that cannot be made is named', async () => {
    const [root, elsewhere] = [folderWith({ file: '' }), folderWith()];
    const report = await run(`${DAY}T09`, session('build', GOOD));
    mkdirSync(join(root, DAY));
    symlinkSync(elsewhere, join(root, DAY, 'build'), 'junction');
    expect(() => saveResults(report, root)).toThrow(/build: This is a link/);
    expect(readdirSync(elsewhere)).toEqual([]);
    expect(() => saveResults(report, join(root, 'file'))).toThrow(/file: .*Choose another --results-dir/);
  });
});

describe('choosing', () => {
  const history = async () =>
    saved(
      await run('2026-03-01T09', session('build', BAD)),
      await run(`${DAY}T09`, session('build', GOOD, { cost: 0.5 }), session('plan', BAD)),
      await run('2026-03-03T09', session('plan', GOOD, { model: 'large' })),
    );

  test.each([
    [{}, 'pass', ['plan'], ['build small 2', 'plan large 1', 'plan small 1']],
    [{ date: DAY }, 'fail', ['build', 'plan'], ['build small 2', 'plan small 1']],
    [{ agent: 'BUILD' }, 'pass', ['build'], ['build small 2']],
    [{ agent: 'plan', date: DAY }, 'fail', ['plan'], ['plan small 1']],
  ])('%j', async (choice, verdict, sessions, series) => {
    const report = reopenResults(await history(), choice);
    expect([report.verdict, report.sessions.map(({ id }) => id)]).toEqual([verdict, sessions]);
    expect(report.trend.map(({ agent, model, points }) => `${agent} ${model} ${points.length}`)).toEqual(series);
  });

  test("one agent's part of a run says what became of the whole", async () => {
    expect(reopenResults(await history(), { agent: 'build' }).diagnostics.at(-1).message).toContain('was "fail"');
  });

  test.each([
    [{ agent: 'docs' }, '--agent "docs" matches no saved run. Use one of: build, plan.'],
    [{ date: 'today' }, 'Use one of: 2026-03-03, 2026-03-02, 2026-03-01.'],
    [{ date: '2026-03-03', agent: 'build' }, 'Use one of: 2026-03-02, 2026-03-01.'],
  ])('%j lists what there is', async (choice, message) => {
    const root = await history();
    expect(() => reopenResults(root, choice)).toThrow(message);
  });

  test.each([
    [{}, '.', 'it is empty'],
    [{ 'latest.json': '{}', [`${DAY}/notes.txt`]: '' }, '.', `it holds ${DAY}, latest.json`],
    [{}, 'nowhere', 'There is no such folder'],
  ])('a folder of %j has no results', (files, name, message) => {
    expect(() => reopenResults(join(folderWith(files), name), {})).toThrow(message);
  });
});

describe('a stored file', () => {
  const edited = (change) => (text) => {
    const value = JSON.parse(text);
    change(value);
    return JSON.stringify(value);
  };
  async function stored(kind, edit) {
    const root = saved(
      await run('2026-03-01T09', session('build', GOOD)),
      await run(`${DAY}T09`, session('build', BAD)),
    );
    const name = readdirSync(join(root, DAY)).find((each) => each.endsWith('.report.json'));
    const file = join(root, DAY, kind === 'report' ? name : 'build/summary.json');
    writeFileSync(file, edit(readFileSync(file, 'utf8')));
    return { root, file };
  }

  test.each([
    ['summary', (text) => text.slice(0, 90), 'cut short'],
    ['summary', () => 'null', 'no summary of agent-governance'],
    ['summary', edited((it) => (it.meta.run = '../../other')), 'meta.run is missing or not valid'],
    ['summary', edited((it) => (it.by_model[0].cost = '1')), 'by_model.0.cost'],
    ['summary', () => '{"schemaVersion":2,"meta":{"framework_version":"3.1.0"}}', 'agent-governance 3.1.0 or later'],
    ['report', () => '', 'cut short'],
    ['report', edited((it) => (it.results[0].score = '<b>')), 'results.0.score'],
    ['report', () => '{"schemaVersion":2,"version":"<b>"}', 'in a later release'],
  ])('%s %#: is refused by name', async (kind, edit, message) => {
    const { root, file } = await stored(kind, edit);
    expect(() => reopenResults(root, {})).toThrow(`${file}: `);
    expect(() => reopenResults(root, {})).toThrow(message);
    expect(reopenResults(root, { date: '2026-03-01' }).verdict).toBe('pass');
  });

  test.each(['summary', 'report'])('a %s may have a BOM, CRLF and keys of a later release', async (kind) => {
    const { root } = await stored(kind, (text) => `\ufeff${text.replace('{', '{"later":1,').replaceAll('\n', '\r\n')}`);
    expect(figures(reopenResults(root, {}))).toEqual([['build', 'small', [100, 0.25], [0, 0.25]]]);
  });

  test('a deleted report is missed only when its run is asked for', async () => {
    const { root, file } = await stored('report', (text) => text);
    rmSync(file);
    expect(() => reopenResults(root, {})).toThrow('The report of this run is missing');
    saveResults(await run('2026-03-03T09', session('build', GOOD)), root);
    expect([existsSync(file), reopenResults(root, {}).trend[0].points.length]).toEqual([false, 3]);
  });
});

describe('what earlier releases stored', () => {
  test('version 1 of saved results', () => {
    const report = reopenResults(join(FIXTURES, 'results/version-1'), {});
    expect(report).toMatchObject({ verdict: 'fail', score: 45 });
    expect(report.trend).toMatchObject([{ agent: 'build', points: [{ score: 45, passRate: 0, total: 1 }] }]);
    expect(render(report, 'html')).toContain('Mean score by run');
  });

  test.each(['console', 'markdown', 'html', 'sarif', 'junit'])("the first release's report, as %s", (format) => {
    const report = readReport(join(FIXTURES, 'reports/first-release-fail.json'));
    expect(report.sessions[0]).not.toHaveProperty('usage');
    expect(render(report, format)).toContain('contradicted');
  });
});
