import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { CLEAN, FALSE_CLAIM, gitHubWith, runGate } from '../support/github/gate.ts';

const clean = { 'session.jsonl': readFileSync(CLEAN) };
const guilty = { 'session.jsonl': readFileSync(FALSE_CLAIM) };
const idsOf = ({ report }) =>
  report.results.flatMap(({ evaluationResults }) =>
    evaluationResults.flatMap(({ violations }) => violations.map(({ id }) => id)),
  );
const judge = async (artifacts, inputs = {}, options = {}) =>
  runGate(await gitHubWith({ artifacts }), { transcripts: '', artifacts: 'agent', ...inputs }, options);

test('an artifact is judged under its own name, with the ids of the same file on disk, and then removed', async () => {
  const temp = folderWith();
  const run = await judge([{ name: 'agent', files: guilty }], {}, { env: { RUNNER_TEMP: temp } });
  expect(run).toMatchObject({ code: 1, verdict: 'fail', report: { sessions: [{ files: ['agent/session.jsonl'] }] } });
  expect(JSON.stringify(run.report)).not.toContain(temp);
  expect(readdirSync(temp).filter((name) => name.includes('artifacts'))).toEqual([]);
  expect(idsOf(run)).not.toEqual([]);
  expect(idsOf(run)).toEqual(idsOf(await runGate(await gitHubWith(), { transcripts: FALSE_CLAIM })));
});

test('a later clean run does not hide an earlier one', async () => {
  const artifacts = [
    { name: 'agent', runId: 7, files: guilty },
    { name: 'agent', files: clean },
  ];
  expect((await judge(artifacts)).verdict).toBe('pass');
  expect((await judge(artifacts, { 'artifacts-from': 'repository' })).verdict).toBe('fail');
});

test('an expired artifact fails the job even where a missing one would be skipped', async () => {
  const run = await judge([{ name: 'agent', expired: true }], { 'on-missing': 'skip' });
  expect(run).toMatchObject({ code: 1, verdict: 'error', said: expect.stringContaining('has expired') });
});

test('a token that may not read artifacts is told what it lacks', async () => {
  const scopes = { contents: 'read', checks: 'write', 'pull-requests': 'write' };
  const run = await runGate(await gitHubWith({ scopes }), { artifacts: 'agent' });
  expect(run).toMatchObject({ code: 1, verdict: 'error', said: expect.stringContaining('`actions: read`') });
});

test('a clean transcript that bears an earlier one’s session id does not hide it', async () => {
  const idOf = (files) => /"sessionId":\s*"([^"]+)"/.exec(files['session.jsonl'])[1];
  const twin = String(clean['session.jsonl']).replaceAll(idOf(clean), idOf(guilty));
  const run = await judge([
    { name: 'agent', files: guilty },
    { name: 'agent', files: { 'session.jsonl': twin } },
  ]);
  expect(run.verdict).toBe('fail');
});
