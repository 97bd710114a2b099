import { appendFileSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CommittedRecords } from '../../src/changes/committed-records.ts';
import { linesOfPatch } from '../../src/changes/patch.ts';
import { bringsNewWork } from '../../src/changes/record-patch.ts';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { checkJson, cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';
import { CLEAN, FALSE_CLAIM, gitHubWith, runGate } from '../support/github/gate.ts';
import { pullFilesOf } from '../support/github/pull-files.ts';
import { BASE_SHA } from '../support/github/state.ts';
import { repositoryWith } from '../support/repository.ts';
import { collect } from '../support/transcripts.ts';

/** A repository whose `main` has the record of one transcript. */
function withOldRecord(transcript) {
  const repository = repositoryWith();
  const record = (path) => cli(['export', path, '--output', 'records'], { cwd: repository.root });
  record(transcript);
  repository.commit();
  repository.git('branch', '--force', 'main');
  return { ...repository, record };
}

describe('check --base', () => {
  const check = ({ root }, path = 'records') => checkJson([path, '--base', 'main'], { cwd: root });

  test('judges the record that the change adds, committed or not, and no older one', () => {
    const repository = withOldRecord(FALSE_CLAIM);
    repository.record(CLEAN);
    expect(check(repository).report).toMatchObject({ verdict: 'pass', sessions: [{}] });
    repository.commit();
    const { report } = check(repository);
    expect(report).toMatchObject({ verdict: 'pass', sessions: [{}] });
    expect(report.diagnostics.map(({ message }) => message).join()).toContain('1 committed record was passed over');
    expect(checkJson(['records'], { cwd: repository.root }).report.verdict).toBe('fail');
  });

  test.each([
    ['left alone', () => {}, 'records'],
    ['moved', ({ git }) => git('mv', 'records', 'moved'), 'moved'],
    ['linked to', ({ root }) => symlinkSync('records', join(root, 'link')), 'link'],
  ])('does not pass on an old record that is %s', (_, change, path) => {
    const repository = withOldRecord(CLEAN);
    change(repository);
    repository.commit();
    const { status, report } = check(repository, path);
    expect([status, report.sessions]).toEqual([2, []]);
    expect(report.diagnostics[0].message).toContain('agent-governance export');
  });

  test('warns of an old record that the change alters, though a new one passes', () => {
    const repository = withOldRecord(FALSE_CLAIM);
    const file = repository.git('ls-files', 'records').trim();
    appendFileSync(join(repository.root, file), '\n');
    repository.record(CLEAN);
    expect(check(repository).report.diagnostics).toContainEqual(expect.objectContaining({ severity: 'warning', file }));
  });

  const START = [{ user: 'Look around.' }, ...Array(20).fill({ shell: 'ls' })];
  const transcriptOf = (steps, id) => folderWith(render(steps, { id }));

  test('judges a merged record whose session went on', () => {
    const repository = withOldRecord(transcriptOf(START, 'one'));
    repository.record(transcriptOf([...START, { say: 'All tests pass.' }], 'one'));
    expect(repository.git('status', '--short')).toMatch(/^ M/);
    expect(check(repository).report).toMatchObject({ verdict: 'fail', sessions: [{ id: 'one' }] });
  });

  test('judges a new record that git takes for a deleted one, renamed', () => {
    const repository = withOldRecord(transcriptOf(START, 'one'));
    repository.git('rm', '-r', 'records');
    repository.record(transcriptOf(START, 'two'));
    repository.commit();
    expect(repository.git('diff', '--name-status', 'main')).toMatch(/^R/);
    expect(check(repository).report.sessions).toMatchObject([{ id: 'two' }]);
  });

  test('still judges a committed transcript', () => {
    const repository = repositoryWith({ 'records/a.jsonl': readFileSync(FALSE_CLAIM) });
    expect(check(repository).report.verdict).toBe('fail');
  });
});

describe('the Action', () => {
  async function gate(repository, inputs = {}, server = {}) {
    const github = await gitHubWith({ pulls: [{ files: pullFilesOf(repository) }], ...server });
    return runGate(github, { transcripts: 'records', ...inputs }, { workspace: repository.root });
  }
  const denied = { faults: [{ method: 'GET', path: /files$/, times: 1, status: 403 }] };

  test('judges only the record that the pull request adds', async () => {
    const repository = withOldRecord(CLEAN);
    repository.record(FALSE_CLAIM);
    repository.commit();
    expect((await gate(repository)).outputs).toMatchObject({ verdict: 'fail', sessions: '1' });
  });

  test.each([
    ['fail', 'fail'],
    ['auto', 'skipped'],
  ])('with only old records and `on-missing: %s`, gives %s', async (onMissing, verdict) => {
    const run = await gate(withOldRecord(CLEAN), { 'on-missing': onMissing });
    expect(run.outputs).toMatchObject({ verdict, sessions: '0' });
    expect(run.summary).toContain('passed over');
  });

  test('cannot judge committed records without the list of files', async () => {
    const run = await gate(withOldRecord(CLEAN), { 'on-missing': 'skip' }, denied);
    expect(run.verdict).toBe('error');
    expect(run.said).toContain('pull-requests: read');
  });

  test('asks the base branch which records are committed where there is no git', async () => {
    const repository = withOldRecord(CLEAN);
    const path = repository.git('ls-files', 'records').trim();
    const files = { [path]: readFileSync(join(repository.root, path), 'utf8') };
    const verdictWith = async (commits) =>
      (await runGate(await gitHubWith({ commits }), { transcripts: 'records' }, { files })).verdict;
    expect(await verdictWith({ [BASE_SHA]: files })).toBe('fail');
    expect(await verdictWith({ [BASE_SHA]: { 'a.js': '' } })).toBe('pass');
  });
});

test.each([
  ['a.json', 'absent'],
  ['z.json', 'unknown'],
])('a list that is cut off at m.js leaves the old record %s %s', async (name, outcome) => {
  const root = folderWith({ [name]: '{"agentGovernanceRecord": 1}' });
  const diff = { files: [{ path: 'm.js', change: 'added' }], unlisted: 1, tree: null };
  const records = new CommittedRecords(diff, [{ root, tracked: new Map([[name, null]]) }]);
  const { diagnostics } = await collect(records.noting(openTranscripts(['.'], root, undefined, records.passOver)));
  expect(diagnostics.map(({ severity, absent }) => [severity, absent ? 'absent' : 'unknown'])).toEqual([
    ['error', outcome],
  ]);
});

test.each([
  ['exported by a later release', ['-"writtenBy":"1.0.0",', '+"writtenBy":"1.1.0",', ' "checksum":"a",'], false],
  ['under another config', ['-"checksum":"a",', '+"checksum":"b",', ' "session":{"endedAt":5},', '+[1]'], false],
  ['longer, with no times', ['-"checksum":"a",', '+"checksum":"b",', '+["message",9],'], true],
])('a record that is %s brings new work: %j', (_, rows, isNew) => {
  expect(bringsNewWork(linesOfPatch(rows.join('\n')))).toBe(isNew);
});
