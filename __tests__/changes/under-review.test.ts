import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/library/main.ts';
import { checkJson } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';
import { gitHubWith, runGate } from '../support/github/gate.ts';
import { pullFilesOf } from '../support/github/pull-files.ts';
import { repositoryWith } from '../support/repository.ts';

const TAX = 'export const tax = (sum) => sum * 0.2;\n';
const STATUSES = { 'src/fee.js': 'no_session', 'src/tax.js': 'tested' };

function work() {
  const repository = repositoryWith({ 'src/fee.js': 'export const fee = 1;\n' });
  repository.commit({ 'src/tax.js': TAX, 'src/fee.js': 'export const fee = 2;\n' });
  const steps = [
    { user: 'Add the tax.' },
    { write: 'src/tax.js', content: TAX },
    { shell: 'npm test', output: 'Tests: 3 passed, 3 total' },
    { say: 'I added it.' },
  ];
  return { repository, sessions: folderWith(render(steps)) };
}

const statusesOf = ({ changes }) => Object.fromEntries(changes.map(({ path, status }) => [path, status]));
const failing = (status) => ({ faults: [{ method: 'GET', path: /files$/, times: 9, status }] });

test('the command line, the library and the Action judge the same files', async () => {
  const { repository, sessions } = work();
  const cwd = join(repository.root, 'src');
  const github = await gitHubWith({ pulls: [{ files: pullFilesOf(repository) }] });
  const reports = [
    checkJson([sessions, '--base', 'main'], { cwd }).report,
    await evaluate({ transcripts: [sessions], base: 'main', cwd }),
    (await runGate(github, { transcripts: sessions }, { workspace: repository.root })).report,
  ];
  expect(reports.map(statusesOf)).toEqual([STATUSES, STATUSES, STATUSES]);
  expect(github.requests.filter(({ path }) => path.endsWith('/files'))).toHaveLength(1);
});

test('a bad base is an error in the format that was asked for', async () => {
  const { repository, sessions } = work();
  const { status, report } = checkJson([sessions, '--base', '-p'], { cwd: repository.root });
  expect([status, report.diagnostics[0].message]).toEqual([2, expect.stringContaining('cannot be a git ref')]);
  expect((await evaluate({ transcripts: [sessions], base: 'trunk', cwd: repository.root })).verdict).toBe('error');
});

test('the report says how many files GitHub left out', async () => {
  const files = Array.from({ length: 3002 }, (_, index) => ({ filename: `notes/${index}.md` }));
  const { said } = await runGate(await gitHubWith({ pulls: [{ files }] }));
  expect(said).toContain('3,000 of the 3,002');
});

test('a token that may not list the files leaves the job green, and is named', async () => {
  const run = await runGate(await gitHubWith(failing(403)));
  expect([run.code, run.verdict]).toEqual([0, 'pass']);
  expect(run.said).toMatch(/`pull-requests: read`.*were not judged/);
});

test('an outage voids a verdict, but not a skip', async () => {
  const [judged, skipped] = await Promise.all([
    runGate(await gitHubWith(failing(502))),
    runGate(await gitHubWith(failing(502)), { transcripts: 'none', 'on-missing': 'skip' }),
  ]);
  expect([judged.verdict, skipped.verdict]).toEqual(['error', 'skipped']);
});
