import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { FALSE_CLAIM, gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';

const PATH = '.github/agent-governance.yml';
const [RELEASE_SHA, OTHER_SHA, QUEUE_SHA] = ['d', 'e', 'f'].map((digit) => digit.repeat(40));
const QUEUE = `gh-readonly-queue/release/2/pr-1-${RELEASE_SHA}`;
const FORK = 'visitor/demo';

/** Each config is known by its threshold. */
const [MAIN, RELEASE] = [81, 82];
const configOf = (threshold) => ({ [PATH]: `pass_threshold: ${threshold}` });
const COMMITS = {
  [BASE_SHA]: configOf(MAIN),
  [RELEASE_SHA]: configOf(RELEASE),
  ...Object.fromEntries([HEAD_SHA, OTHER_SHA, QUEUE_SHA].map((sha) => [sha, configOf(10)])),
};
const REFS = { main: BASE_SHA, 'release/2': RELEASE_SHA, feature: HEAD_SHA, fresh: OTHER_SHA };
const PULL = { baseRef: 'release/2' };
const gitHub = (options = {}) => gitHubWith({ commits: COMMITS, refs: REFS, pulls: [PULL], ...options });

const on = (eventName, payload = {}, env = {}) => ({ eventName, payload: { repository, ...payload }, env });
const onPull = (name) => on(name, { pull_request: { ...pullRequest, base: { ref: 'release/2' } } });
const onPush = (ref, after, more = {}) => on('push', { ref, after, ...more });
const onRun = (from = 'octo/demo', run = {}) =>
  on('workflow_run', {
    workflow_run: {
      id: 7,
      event: 'pull_request',
      head_sha: HEAD_SHA,
      head_branch: 'feature',
      head_repository: from && { full_name: from },
      ...run,
    },
  });
const onQueue = on('merge_group', {
  merge_group: { head_sha: QUEUE_SHA, head_ref: `refs/heads/${QUEUE}`, base_ref: 'refs/heads/release/2' },
});
const onComment = on('issue_comment', { issue: { number: 1, pull_request: {} } });
const onIssue = on('issues', { issue: { number: 9 } });
const onFeature = onPush('refs/heads/feature', HEAD_SHA);

async function expectReport(github, inputs, event, [sha, passThreshold, commentsOn]) {
  const run = await runGate(github, inputs, event);
  expect(run.report).toMatchObject({ verdict: 'pass', headSha: sha, results: [{ passThreshold }] });
  expect(github.state.checkRuns).toMatchObject([{ head_sha: sha }]);
  if (commentsOn) expect(github.state.comments.map(({ issue }) => issue)).toEqual(commentsOn);
  expect(github.requests.length).toBeLessThanOrEqual(15);
}

const OF_PULL = [HEAD_SHA, RELEASE, [1]];
const OF_MAIN = [BASE_SHA, MAIN, []];

test.each([
  ...['pull_request', 'pull_request_target', 'pull_request_review', 'pull_request_review_comment'].map((name) => [
    name,
    onPull(name),
    [PULL],
    OF_PULL,
  ]),
  ['a comment on a pull request', onComment, [PULL], OF_PULL],
  ['a comment on an issue', on('issue_comment', { issue: { number: 1 } }), [PULL], OF_MAIN],
  ['an issue', onIssue, [PULL], OF_MAIN],
  ['a schedule', { eventName: 'schedule', payload: {} }, [{ headRef: 'main', ...PULL }], OF_MAIN],
  ['a dispatch', on('workflow_dispatch'), [PULL], OF_MAIN],
  [
    'a dispatch on a branch',
    on('workflow_dispatch', {}, { GITHUB_REF: 'refs/heads/feature', GITHUB_SHA: HEAD_SHA }),
    [PULL],
    OF_PULL,
  ],
  ['a push', onFeature, [PULL], OF_PULL],
  ['a push that was overtaken', onFeature, [{ ...PULL, headSha: OTHER_SHA }], [HEAD_SHA, RELEASE]],
  ['a push after the pull request closed', onFeature, [{ ...PULL, state: 'closed' }], [HEAD_SHA, MAIN, []]],
  ['a push to a fork’s namesake', onFeature, [{ ...PULL, headRepo: 'octo/copy' }], [HEAD_SHA, MAIN, []]],
  ['a push with two pull requests', onFeature, [PULL, { number: 2 }], [HEAD_SHA, MAIN, [2]]],
  ['a tag', onPush('refs/tags/feature', HEAD_SHA), [PULL], [HEAD_SHA, MAIN, []]],
  ['a deletion', onPush('refs/heads/feature', '0'.repeat(40), { deleted: true }), [PULL], OF_MAIN],
  ['a run', onRun(), [PULL], OF_PULL],
  ['a fork’s run', onRun(FORK), [{ number: 2 }, { ...PULL, headRepo: FORK }], OF_PULL],
  [
    'a fork’s run on its main',
    onRun(FORK, { head_branch: 'main' }),
    [{ ...PULL, headRepo: FORK, headRef: 'main' }],
    OF_PULL,
  ],
  ['a fork’s run of someone else’s commit', onRun(FORK), [PULL], [HEAD_SHA, MAIN, []]],
  ['a deleted fork’s run', onRun(null), [{ ...PULL, headRepo: null }], [HEAD_SHA, MAIN, []]],
  ['a run that was overtaken', onRun(), [{ ...PULL, headSha: OTHER_SHA }], [HEAD_SHA, RELEASE, []]],
  ['a queue’s push', onPush(`refs/heads/${QUEUE}`, QUEUE_SHA), [PULL], [QUEUE_SHA, RELEASE, []]],
  ['a queue', onQueue, [PULL], [QUEUE_SHA, RELEASE]],
  [
    'a queue’s run',
    onRun('octo/demo', { event: 'merge_group', head_sha: QUEUE_SHA, head_branch: QUEUE }),
    [PULL],
    [QUEUE_SHA, RELEASE],
  ],
])('%s', async (_, event, pulls, expected) => {
  await expectReport(await gitHub({ pulls }), {}, event, expected);
});

describe('the input pull-request', () => {
  test.each([
    ['a number', '#1', onIssue, OF_PULL],
    [
      'a URL',
      'https://git.example/octo/demo/pull/1',
      { ...onIssue, env: { GITHUB_SERVER_URL: 'https://git.example' } },
      OF_PULL,
    ],
    ['a branch', 'feature', onIssue, OF_PULL],
    ['a branch with no pull request', 'fresh', onIssue, [OTHER_SHA, MAIN, []]],
    ['the triggering run’s own', '1', onRun(), OF_PULL],
  ])('%s', async (_, name, event, expected) => {
    await expectReport(await gitHub(), { 'pull-request': name }, event, expected);
  });

  test('naming the event’s own does not move the report to a newer commit', async () => {
    const github = await gitHub({ pulls: [{ ...PULL, headSha: OTHER_SHA }] });
    await expectReport(github, { 'pull-request': '1' }, onPull('pull_request'), [HEAD_SHA, RELEASE]);
  });

  test.each([
    ['a number that names nothing', '99', onIssue, BASE_SHA],
    ['a branch that names nothing', 'faeture', onIssue, BASE_SHA],
    ['a number that a fork’s run handed on', '1', onRun(FORK, { head_sha: OTHER_SHA }), OTHER_SHA],
  ])('%s is an error', async (_, name, event, sha) => {
    const github = await gitHub();
    const run = await runGate(github, { 'pull-request': name }, event);
    expect(run).toMatchObject({ code: 1, verdict: 'error', said: expect.stringContaining('`pull-request`') });
    expect(github.state).toMatchObject({ comments: [], checkRuns: [{ head_sha: sha, conclusion: 'failure' }] });
  });
});

describe('a look-up that fails is an error', () => {
  const denied = { scopes: { contents: 'read', checks: 'write' } };
  const twoBases = { pulls: [PULL, { number: 2, baseRef: 'fresh' }] };
  test.each([
    ['push', onFeature, denied, HEAD_SHA, '`pull-requests: read`'],
    ['workflow_run', onRun(), denied, HEAD_SHA, '`pull-requests: read`'],
    ['merge_group', onQueue, denied, QUEUE_SHA, '`pull-requests: read`'],
    ['issue_comment', onComment, denied, BASE_SHA, '`pull-requests: read`'],
    ['two bases, neither the default', onFeature, twoBases, HEAD_SHA, '(1, 2)'],
  ])('%s', async (_, event, options, sha, cause) => {
    const github = await gitHub(options);
    const run = await runGate(github, { 'on-missing': 'skip', 'warn-only': 'true' }, event);
    expect(run).toMatchObject({ code: 1, verdict: 'error', said: expect.stringContaining(cause) });
    expect(github.state.checkRuns).toMatchObject([{ head_sha: sha, conclusion: 'failure' }]);
  });

  test.each([404, 403])('a %i on the merge base does not turn an old copy into a repair', async (status) => {
    const commits = { ...COMMITS, [RELEASE_SHA]: { [PATH]: 'pass_treshold: 80' } };
    const github = await gitHub({ commits, faults: [{ path: /compare/, status }] });
    expect(await runGate(github, {}, onPull('pull_request'))).toMatchObject({ code: 1, verdict: 'error' });
  });
});

describe('a branch that moves during the job', () => {
  /** A checkout whose `origin/feature` has just been pushed to, or fetched after someone else's push. */
  function checkoutAfter(how) {
    const [workspace, origin] = [folderWith(), folderWith()];
    const env = { PATH: process.env.PATH, HOME: origin, GIT_CONFIG_NOSYSTEM: '1' };
    const git = (...args) => execFileSync('git', args, { cwd: workspace, env, encoding: 'utf8', stdio: 'pipe' }).trim();
    git('init', '--bare', origin);
    git('init');
    git('remote', 'add', 'origin', origin);
    git('-c', 'user.name=agent', '-c', 'user.email=agent@example.com', 'commit', '--allow-empty', '-m', 'Work');
    git('push', how === 'push' ? 'origin' : `file://${origin}`, 'HEAD:refs/heads/feature');
    git('fetch', 'origin');
    return { workspace, sha: git('rev-parse', 'HEAD') };
  }

  test.each([
    ['the job’s own push is followed', 'push', false, true],
    ['someone else’s push is not, even once fetched', 'fetch', false, false],
    ['nor is a push on top of the job’s own', 'push', true, false],
  ])('%s', async (_, how, overtaken, followed) => {
    const { workspace, sha } = checkoutAfter(how);
    const tip = overtaken ? OTHER_SHA : sha;
    const github = await gitHub({ refs: { ...REFS, feature: tip }, pulls: [{ ...PULL, headSha: tip }] });
    const expected = followed ? [sha, RELEASE, [1]] : [HEAD_SHA, RELEASE];
    await expectReport(github, {}, { ...onPull('pull_request'), workspace }, expected);
  });
});

describe('the base branch’s files', () => {
  const YAML = '.github/agent-governance.yaml';
  const LAX = 'rules:\n  evidence: off\n';
  const FIRM = 'pass_threshold: 80\n';
  const extending = (text) => ({ [PATH]: 'extends: ./shared.yml\n', '.github/shared.yml': text });
  test.each([
    ['.yaml is found', { [YAML]: LAX }, { [YAML]: LAX }, 'pass', /^$/],
    ['an added .yml does not displace it', { [YAML]: FIRM }, { [YAML]: FIRM, [PATH]: LAX }, 'fail', /differs/],
    ['a rename is no deletion', { [PATH]: FIRM }, { [YAML]: FIRM }, 'fail', /differs/],
    ['a first .yaml is validated', {}, { [YAML]: 'pass_treshold: 1' }, 'error', /pass_threshold/],
    ['an extended file is the base’s', extending(FIRM), extending(LAX), 'fail', /differs/],
  ])('%s', async (_, base, head, verdict, said) => {
    const github = await gitHubWith({ commits: { [BASE_SHA]: base, [HEAD_SHA]: head } });
    const run = await runGate(github, { transcripts: FALSE_CLAIM }, { files: head });
    expect(run).toMatchObject({ verdict, said: expect.stringMatching(said) });
  });

  test('.yaml is found in the checkout too', async () => {
    const inputs = { transcripts: FALSE_CLAIM, 'config-source': 'workspace' };
    expect(await runGate(await gitHubWith(), inputs, { files: { [YAML]: LAX } })).toMatchObject({ verdict: 'pass' });
  });
});
