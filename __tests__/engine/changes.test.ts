import { expect, it } from 'vitest';
import { localDiff } from '../../src/changes/local-diff.ts';
import { diffOf, passing, reportOnChange, statusesOf } from '../support/changes.ts';
import { reportOn } from '../support/judge.ts';
import { repositoryWith } from '../support/repository.ts';
import { sessionOf } from '../support/session.ts';

const TEXT = 'console.log(1);\n';
const session = () => sessionOf([{ write: 'index.js', content: TEXT }, passing()]);

it('lists no changes without a diff', async () => {
  expect((await reportOn([session()])).changes).toEqual([]);
});

it('points at the first line that no session wrote', async () => {
  const report = await reportOnChange([session()], diffOf({}, { 'index.js': `${TEXT}process.exit(0);\n` }));
  const { evaluationResults } = report.results.find(({ kind }) => kind === 'changes');
  expect(evaluationResults[0].violations).toMatchObject([
    { type: 'changed_after_test', location: { path: 'index.js', line: 2, side: 'head', inDiff: true } },
  ]);
});

it('still lists the files with `verification` off', async () => {
  const report = await reportOnChange([session()], diffOf({}, { 'index.js': TEXT }), {
    rules: { verification: 'off' },
  });
  expect(report.changes).toEqual([{ path: 'index.js', status: 'tested', change: 'added', depth: null }]);
  expect(report.results.map(({ kind }) => kind)).toEqual(['session']);
});

it('counts an untracked file only if a session wrote it', async () => {
  const repository = repositoryWith();
  repository.write({ 'index.js': TEXT, 'notes.js': TEXT });
  expect(await statusesOf([session()], localDiff('main', repository.root).diff)).toEqual({ 'index.js': 'tested' });
});

it('says how many files were not listed', async () => {
  const report = await reportOnChange([session()], { ...diffOf({}, { 'index.js': TEXT }), unlisted: 3100 });
  expect(report.diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('1 of the 3,101') },
  ]);
});

it('redacts a secret in a path', async () => {
  const token = ['ghp', 'k3Jd9XqLm2Vb7RtYw5ZcN8sHf4GpA6eUo1Di'].join('_');
  const report = await reportOnChange([session()], diffOf({}, { [`keys/${token}.js`]: TEXT }));
  expect(report.changes).toHaveLength(1);
  expect(JSON.stringify(report)).not.toContain(token);
});
