import { describe, expect, test } from 'vitest';
import { CLEAN, FALSE_CLAIM, gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';

const MARKER = '<!-- agent-governance: Agent%20governance%20report -->';
const BOT = 'github-actions[bot]';

describe('the comment', () => {
  test.each([BOT, 'gatekeeper[bot]', 'a-person'])('by %s is kept current', async (actor) => {
    const github = await gitHubWith({ actor });
    await runGate(github, { transcripts: FALSE_CLAIM });
    await runGate(github);
    expect(github.state.comments).toMatchObject([{ body: expect.stringContaining('Passed with') }]);
    expect(github.state.comments[0].body.startsWith(MARKER)).toBe(true);
  });

  test('is found on a later page, past those that only look like ours', async () => {
    const others = [
      { user: 'stranger', body: `${MARKER}\nPassed` },
      { user: 'other-app[bot]', body: `${MARKER}\nPassed` },
      { user: BOT, body: `> ${MARKER}` },
      ...Array.from({ length: 200 }, () => ({ body: 'Nice.' })),
    ];
    const github = await gitHubWith({ comments: [...others, { user: BOT, body: `${MARKER}\r\nEdited.` }] });
    await runGate(github, { transcripts: FALSE_CLAIM });
    expect(github.state.comments.map(({ body }) => body)).toEqual([
      ...others.map(({ body }) => body),
      expect.stringContaining('contradicted'),
    ]);
  });

  test('is one for each name', async () => {
    const github = await gitHubWith();
    for (const name of ['Gate --> 2', 'Gate', 'Gate --> 2']) await runGate(github, { name });
    expect(github.state.comments).toHaveLength(2);
    expect(github.state.checkRuns.map(({ name }) => name)).toEqual(['Gate --> 2', 'Gate', 'Gate --> 2']);
  });

  test('on-findings starts none for a clean run, but clears an old one', async () => {
    const github = await gitHubWith();
    const bodiesAfter = async (transcripts) => {
      await runGate(github, { transcripts, comment: 'on-findings' });
      return github.state.comments.map(({ body }) => body);
    };
    expect(await bodiesAfter(CLEAN)).toEqual([]);
    expect(await bodiesAfter(FALSE_CLAIM)).toEqual([expect.stringContaining('contradicted')]);
    expect(await bodiesAfter(CLEAN)).toEqual([expect.not.stringContaining('contradicted')]);
  });
});

test('with nothing to read or publish, no token and no request is needed', async () => {
  const github = await gitHubWith();
  const inputs = { comment: 'never', 'check-run': 'False', 'config-source': 'workspace', 'github-token': '' };
  expect(await runGate(github, inputs)).toMatchObject({ code: 0, verdict: 'pass', warnings: [] });
  expect(github.requests).toEqual([]);
});

describe('a place that cannot be published to', () => {
  test.each([
    [CLEAN, 0, 'pass'],
    [FALSE_CLAIM, 1, 'fail'],
  ])('names the permission and leaves the verdict: %#', async (transcripts, code, verdict) => {
    const run = await runGate(await gitHubWith({ readOnly: true }), { transcripts });
    expect(run).toMatchObject({ code, verdict });
    expect(run.warnings).toEqual([
      expect.stringContaining('`checks: write`'),
      expect.stringContaining('`pull-requests: write`'),
    ]);
  });

  test.each([
    ['the check run', { path: /check-runs/ }, 0, 1],
    ['the list of comments', { method: 'GET', path: /comments/ }, 1, 0],
    ['a comment that was stored', { method: 'POST', path: /comments/, afterWrite: true }, 1, 1],
  ])('does not stop the others: a fault on %s', async (_, fault, checks, comments) => {
    const github = await gitHubWith({ faults: [fault] });
    expect(await runGate(github)).toMatchObject({ code: 0, warnings: [expect.stringContaining('502')] });
    expect([github.state.checkRuns.length, github.state.comments.length]).toEqual([checks, comments]);
  });
});

test.each([
  ['pull_request_target', { repository, pull_request: pullRequest }, HEAD_SHA, 1],
  ['pull_request_review', { repository, pull_request: pullRequest }, HEAD_SHA, 1],
  ['push', { repository, after: HEAD_SHA, ref: 'refs/heads/feature' }, HEAD_SHA, 0],
  ['workflow_run', { repository, workflow_run: { head_sha: HEAD_SHA } }, HEAD_SHA, 0],
  ['merge_group', { repository, merge_group: { head_sha: HEAD_SHA, head_ref: 'refs/heads/queue' } }, HEAD_SHA, 0],
  ['issue_comment', { repository, issue: { number: 1, pull_request: {} } }, HEAD_SHA, 0],
  ['issues', { repository, issue: { number: 9 } }, BASE_SHA, 0],
  ['workflow_dispatch', { repository }, BASE_SHA, 0],
  ['schedule', {}, BASE_SHA, 0],
])('on %s the check is on the right commit, with the config of main', async (eventName, payload, sha, comments) => {
  const path = '.github/agent-governance.yml';
  const commits = { [BASE_SHA]: { [path]: 'pass_threshold: 81' }, [HEAD_SHA]: { [path]: 'pass_threshold: 10' } };
  const github = await gitHubWith({ commits });
  const run = await runGate(github, {}, { eventName, payload });
  expect(run.report).toMatchObject({ verdict: 'pass', headSha: sha, results: [{ passThreshold: 81 }] });
  expect(github.state.checkRuns).toMatchObject([{ head_sha: sha }]);
  expect(github.state.comments).toHaveLength(comments);
});

test('Enterprise Server’s addresses are used for requests and links', async () => {
  const github = await gitHubWith({ basePath: '/api/v3' });
  const options = { env: { GITHUB_SERVER_URL: 'https://git.example', GITHUB_RUN_ID: '77' } };
  await runGate(github, {}, options);
  expect(await runGate(github, {}, options)).toMatchObject({ code: 0, warnings: [] });
  expect(github.state.comments).toMatchObject([
    { body: expect.stringContaining('https://git.example/octo/demo/actions/runs/77') },
  ]);
});
