import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { checkJson, cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const EXAMPLES = resolve('examples/transcripts');
const REFUSED = join(EXAMPLES, 'refused.json');

test('a saved run comes back as it was, with its trend, and its failure is no exit code', () => {
  const cwd = folderWith();
  const checked = checkJson([EXAMPLES, '--results-dir', 'evals/results'], { cwd });
  const { status, stdout } = cli(['report', '--format', 'json'], { cwd });
  const { trend, ...report } = JSON.parse(stdout);
  expect([checked.status, status]).toEqual([1, 0]);
  expect(report).toEqual(checked.report);
  expect(report.sessions[0].timeline.entries.length).toBeGreaterThan(0);
  expect(trend.map(({ agent }) => agent)).toEqual(['build', 'main']);

  expect(cli(['report', 'evals/results', '--agent', 'build', '-o', 'a.html'], { cwd }).stdout).toContain(
    'Trend: build',
  );
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toContain('Pass rate by run');
});

test('a JSON report comes back byte for byte, and in other formats', () => {
  const cwd = folderWith();
  const { stdout } = cli(['check', REFUSED, '--output', 'report.json'], { cwd });
  const again = (format) => cli(['report', 'report.json', '--format', format], { cwd }).stdout;
  expect(again('json')).toBe(readFileSync(join(cwd, 'report.json'), 'utf8'));
  expect(again('json')).not.toContain('"timeline"');
  expect(again('console')).toBe(stdout);
  expect(again('sarif')).toBe(cli(['check', REFUSED, '--format', 'sarif'], { cwd }).stdout);
});

test('runs that save at the same time are all kept', async () => {
  const root = folderWith();
  const args = [resolve('dist/cli.js'), 'check', REFUSED, '--warn-only', '--results-dir', root];
  await Promise.all([1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, args)));
  const { trend, createdAt } = JSON.parse(cli(['report', root, '--format', 'json']).stdout);
  expect(trend[0].points).toHaveLength(4);
  const latest = JSON.parse(readFileSync(join(root, createdAt.slice(0, 10), 'build/summary.json'), 'utf8'));
  expect(latest.meta.timestamp).toBe(createdAt);
  expect(readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('results that are saved beside the transcripts are not taken for any', () => {
  const cwd = folderWith({ 'refused.json': readFileSync(REFUSED) });
  const [first, second] = [1, 2].map(() => checkJson(['.', '--results-dir', 'results'], { cwd }).report);
  expect([second.verdict, second.results]).toEqual(['fail', first.results]);
});

test.each([
  [[], 'evals/results: There is no such folder.'],
  [['gone.json'], 'gone.json: This cannot be read: it does not exist.'],
  [[REFUSED], 'This is no report of agent-governance'],
  [['a.json', 'b.json'], 'Give one report'],
  [['a.json', '--date', '2026-03-02'], 'choose among saved results'],
  [['--dat', '2026-03-02'], 'Did you mean "--date"?'],
])('report %j is an error', (args, message) => {
  const { status, stderr } = cli(['report', ...args], { cwd: folderWith() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('with --format json, a fault is a report too', () => {
  const { status, stdout } = cli(['report', '--format', 'json'], { cwd: folderWith() });
  expect([status, JSON.parse(stdout).verdict]).toEqual([2, 'error']);
});
