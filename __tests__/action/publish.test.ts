import { describe, expect, test } from 'vitest';
import { CLEAN, FALSE_CLAIM, gitHubWith, repository, runGate } from '../support/github/gate.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';

const MARKER = '<!-- agent-governance: Agent%20governance%20report -->';
const OTHER_SHA = 'd'.repeat(40);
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

  test('is one after two runs at once', async () => {
    const github = await gitHubWith();
    await Promise.all([runGate(github), runGate(github)]);
    expect(github.state.comments).toHaveLength(1);
  });

  test('of a newer head outlives a run that finishes late', async () => {
    const newer = { user: BOT, body: `${MARKER}\nFailed` };
    const github = await gitHubWith({ comments: [newer], pulls: [{ headSha: OTHER_SHA, earlierShas: [HEAD_SHA] }] });
    const run = await runGate(github);
    expect(run).toMatchObject({ code: 0, warnings: [], stdout: expect.stringContaining('is not the head') });
    expect(github.state).toMatchObject({ comments: [{ body: newer.body }], checkRuns: [{ head_sha: HEAD_SHA }] });
  });

  test('is not a merge queue’s to overwrite', async () => {
    const own = { user: BOT, body: `${MARKER}\nPassed` };
    const github = await gitHubWith({ comments: [own], commits: { [OTHER_SHA]: {} } });
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-1-${BASE_SHA}`;
    const merge_group = { head_sha: OTHER_SHA, head_ref, base_sha: BASE_SHA, base_ref: 'refs/heads/main' };
    await runGate(
      github,
      { 'commit-status': 'true' },
      { eventName: 'merge_group', payload: { repository, merge_group } },
    );
    expect(github.state).toMatchObject({ comments: [{ body: own.body }], statuses: [{ sha: OTHER_SHA }] });
  });

  test('is not started by a skipped run, but is brought up to date', async () => {
    const github = await gitHubWith();
    const skip = () => runGate(github, { transcripts: '', 'on-missing': 'skip' });
    expect(await skip()).toMatchObject({ code: 0, verdict: 'skipped', errors: [] });
    expect(github.state).toMatchObject({ comments: [], checkRuns: [{ conclusion: 'skipped' }] });
    await runGate(github, { transcripts: FALSE_CLAIM });
    await skip();
    expect(github.state.comments).toMatchObject([{ body: expect.stringContaining('Skipped') }]);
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

describe('the commit status', () => {
  test('is posted only when asked for, on the head, and follows the job', async () => {
    const github = await gitHubWith();
    await runGate(github);
    await runGate(github, { transcripts: FALSE_CLAIM, 'commit-status': 'true', 'warn-only': 'true' });
    expect(github.state.statuses).toMatchObject([
      {
        sha: HEAD_SHA,
        context: 'Agent governance report (status)',
        state: 'success',
        description: expect.stringMatching(/^Warn-only. Failed/),
      },
    ]);
  });

  test.each(['false', 'true'])('fails the job if it cannot be posted, with warn-only %s', async (warnOnly) => {
    const github = await gitHubWith({ scopes: { contents: 'read', checks: 'write', 'pull-requests': 'write' } });
    const run = await runGate(github, { 'commit-status': 'true', 'warn-only': warnOnly });
    expect(run).toMatchObject({ code: 1, verdict: 'pass', errors: [expect.stringContaining('`statuses: write`')] });
    expect(github.state.comments).toHaveLength(1);
  });
});

describe('a place that cannot be published to', () => {
  test.each([
    [CLEAN, 0, 'pass'],
    [FALSE_CLAIM, 1, 'fail'],
  ])('names the permission and leaves the verdict: %#', async (transcripts, code, verdict) => {
    const run = await runGate(await gitHubWith({ readOnly: true }), { transcripts });
    expect(run).toMatchObject({ code, verdict });
    expect(run.warnings).toEqual([expect.stringContaining('lacks `checks: write` and `pull-requests: write`')]);
    expect(run.summary).toContain(code ? 'contradicted' : 'Passed with');
    expect(run.errors.join().includes('contradicted')).toBe(code === 1);
  });

  test.each([
    ['the check run', { path: /check-runs/ }, 0, 1],
    ['the list of comments', { method: 'GET', path: /comments/ }, 1, 0],
    ['a new comment', { method: 'POST', path: /comments/ }, 1, 0],
  ])('does not stop the others: a fault on %s', async (_, fault, checks, comments) => {
    const github = await gitHubWith({
      faults: [{ ...fault, times: 9, rateLimit: 'secondary', status: 502, retryAfter: 0 }],
    });
    expect(await runGate(github)).toMatchObject({ code: 0, warnings: [expect.stringContaining('502')] });
    expect([github.state.checkRuns.length, github.state.comments.length]).toEqual([checks, comments]);
  });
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
