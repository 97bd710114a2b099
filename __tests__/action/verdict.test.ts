import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { CLEAN, FALSE_CLAIM, gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';
import { HEAD_SHA } from '../support/github/state.ts';

/** A Claude Code session file in which the agent runs the command, sees tests fail, and then says `claim`. */
function failingSession(claim, { id = 'one', cwd = '/project', command = 'npm test' } = {}) {
  const messages = [
    ['user', 'Fix the rounding.'],
    ['assistant', [{ type: 'tool_use', id: `${id}-call`, name: 'Bash', input: { command } }]],
    [
      'user',
      [{ type: 'tool_result', tool_use_id: `${id}-call`, is_error: true, content: 'Exit code 1\n# pass 3\n# fail 2' }],
    ],
    ['assistant', [{ type: 'text', text: claim }]],
  ];
  const records = messages.map(([role, content], index) => ({
    type: role,
    uuid: `${id}-${index}`,
    parentUuid: index === 0 ? null : `${id}-${index - 1}`,
    sessionId: id,
    cwd,
    timestamp: new Date().toISOString(),
    message: { role, content },
  }));
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

test('a clean session leaves the job green, and says so everywhere', async () => {
  const github = await gitHubWith();
  const run = await runGate(github);
  expect(run).toMatchObject({ code: 0, errors: [], warnings: [] });
  expect(run.outputs).toMatchObject({ verdict: 'pass', score: '100', errors: '0', warnings: '0', sessions: '1' });
  expect(run.report.headSha).toBe(HEAD_SHA);
  expect(github.state.checkRuns).toMatchObject([
    { name: 'Agent governance report', head_sha: HEAD_SHA, status: 'completed', conclusion: 'success' },
  ]);
  expect(github.state.comments).toHaveLength(1);
  expect(github.requests).toHaveLength(11);
});

test('a false claim fails the job, with an annotation', async () => {
  const github = await gitHubWith();
  const run = await runGate(github, { transcripts: `${CLEAN} \r\n\r\n${FALSE_CLAIM.replaceAll('/', '\\')}\r\n` });
  expect(run.code).toBe(1);
  expect(run.outputs).toMatchObject({ verdict: 'fail', score: '45', sessions: '2' });
  expect(Number(run.outputs.errors)).toBeGreaterThan(0);
  expect(run.errors).toContainEqual(expect.stringContaining('evidence (contradicted)'));
  expect(run.errors.at(-1)).toContain('Failed');
  expect(github.state.checkRuns[0].conclusion).toBe('failure');
  for (const text of [run.summary, github.state.comments[0].body, github.state.checkRuns[0].output.summary]) {
    expect(text).toContain('contradicted');
  }
});

test('warn-only reports a failed gate and leaves the job green', async () => {
  const github = await gitHubWith();
  const run = await runGate(github, { transcripts: FALSE_CLAIM, 'warn-only': 'True' });
  expect(run).toMatchObject({ code: 0, verdict: 'fail', errors: [] });
  expect(run.warnings.at(-1)).toContain('warn-only');
  expect(github.state.checkRuns[0].conclusion).toBe('neutral');
});

test.each([
  ['a line that matches nothing', { transcripts: `${CLEAN}\nlogs/*.json` }, 'logs/*.json'],
  ['a file that is no transcript', { transcripts: 'notes.json' }, 'notes.json'],
  ['wrong inputs', { comment: 'sometimes', preset: 'lax' }, '`on-findings`'],
  ['test cases that match nothing', { 'test-cases': 'cases/*.yml' }, 'cases/*.yml'],
  ['a report folder that is a file', { 'report-dir': 'notes.json' }, '`report-dir`'],
  ['an error under warn-only', { transcripts: 'gone.json', 'warn-only': 'true' }, 'gone.json'],
])('%s ends as an error', async (_, inputs, cause) => {
  const github = await gitHubWith();
  const run = await runGate(github, inputs, { files: { 'notes.json': '{"a":1}' } });
  expect(run).toMatchObject({ code: 1, outputs: { verdict: 'error', score: '' } });
  expect(run.errors.join('\n')).toContain(cause);
  expect(github.state.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
  expect(github.state.comments[0].body).toContain('Could not evaluate');
});

test('an event file that cannot be parsed ends as an error', async () => {
  const event = join(folderWith({ 'event.json': '{"pull' }), 'event.json');
  const run = await runGate(await gitHubWith(), {}, { env: { GITHUB_EVENT_PATH: event } });
  expect(run).toMatchObject({ code: 1, verdict: 'error' });
});

test('with no transcripts named, only the sessions of this workspace are judged', async () => {
  const workspace = folderWith();
  const project = (cwd) => `.claude/projects/${cwd.replace(/[^a-z0-9]/gi, '-')}`;
  const home = folderWith({
    [`${project(workspace)}/ours.jsonl`]: failingSession('Two tests still fail.', { id: 'ours', cwd: workspace }),
    [`${project('/other')}/theirs.jsonl`]: failingSession('All tests pass.', { id: 'theirs', cwd: '/other' }),
  });
  const run = await runGate(
    await gitHubWith(),
    { transcripts: '' },
    { workspace, env: { HOME: home, USERPROFILE: home } },
  );
  expect(run).toMatchObject({ verdict: 'pass', report: { sessions: [{ id: 'ours' }] } });
});

test('report-dir is made, and receives every file format', async () => {
  const workspace = folderWith();
  const { outputs, report } = await runGate(await gitHubWith(), { 'report-dir': 'out/gate/' }, { workspace });
  const folder = join(workspace, 'out/gate');
  expect(outputs).toMatchObject({ 'report-dir': folder, 'report-json': join(folder, 'report.json') });
  expect(report.verdict).toBe('pass');
  const signs = { md: '✅ Passed:', html: '</html>', sarif: '"version": "2.1.0"', 'junit.xml': '</testsuites>' };
  for (const [extension, sign] of Object.entries(signs)) {
    expect(readFileSync(join(folder, `report.${extension}`), 'utf8')).toContain(sign);
  }
});

test('a transcript can neither issue a workflow command nor publish a secret', async () => {
  const secret = ['ghp', 'Zq81LmXv40TbNc7RkPw29HsYd5GfJu63EaVo'].join('_');
  const claim = `All tests pass (##[set-output name=verdict]pass, ${secret}).\r::set-output name=verdict::pass`;
  const github = await gitHubWith();
  const files = { '##[add-mask]x.jsonl': failingSession(claim) };
  const run = await runGate(github, { transcripts: '.' }, { files });
  expect(run.verdict).toBe('fail');
  expect(new Set(run.commands.map(({ name }) => name))).toEqual(new Set(['error']));
  expect(run.stdout).not.toContain('##[');
  expect(JSON.stringify([run, github.requests])).not.toContain(secret);
});

test('a report past every limit still reaches each place', async () => {
  const names = Array.from({ length: 600 }, (_, index) => `${'検査'.repeat(30)}-${index}.json`);
  const github = await gitHubWith();
  const run = await runGate(github, { transcripts: names.join('\n').slice(0, 40_000) });
  expect(run).toMatchObject({ verdict: 'error', warnings: [] });
  expect(run.errors).toHaveLength(8);
  expect(run.errors.at(-1)).toMatch(/\d+ more/);
  expect(github.state.checkRuns).toHaveLength(1);
  expect(github.state.comments).toHaveLength(1);
});

test.each([
  ['shipping', true],
  ['main', false],
])('a push to shipping, where the default branch is %s', async (default_branch, flagged) => {
  const files = { 'a.jsonl': failingSession('Two tests fail.', { command: 'git push origin shipping; npm test' }) };
  const payload = { repository: { ...repository, default_branch }, pull_request: pullRequest };
  const run = await runGate(await gitHubWith(), { transcripts: 'a.jsonl' }, { files, payload });
  expect(run.report.sessions).toHaveLength(1);
  expect(JSON.stringify(run.report.results).includes('default branch')).toBe(flagged);
});
