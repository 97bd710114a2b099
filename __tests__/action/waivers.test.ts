import { expect, test } from 'vitest';
import { FALSE_CLAIM, gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';

const offered = (text) => /\/agent-governance waive [0-9a-f,]+ <reason>/.exec(text)?.[0];
const configured = (text) => ({ commits: { [BASE_SHA]: { '.github/agent-governance.yml': text } } });
const failing = { transcripts: FALSE_CLAIM };
const none = { transcripts: '' };

function on({ number = 1, branch = 'feature' } = {}) {
  const head = { ...pullRequest.head, ref: branch, repo: repository };
  return { payload: { repository, pull_request: { ...pullRequest, number, head, user: { login: 'author' } } } };
}

function review(github, login, line, pull = 1) {
  const body = line.replace('<reason>', 'Checked by hand, @team');
  const user = { login, type: 'User' };
  github.state.reviews.push({ node_id: `PRR_${login}${pull}`, pull, state: 'COMMENTED', user, body });
}

test('the line that the comment offers waives the finding', async () => {
  const github = await gitHubWith({ collaborators: { author: 'admin', lead: 'maintain' } });
  const blocked = await runGate(github, failing, on());
  const line = offered(github.state.comments[0].body);
  for (const text of [blocked.summary, blocked.errors[0], github.state.checkRuns[0].output.summary]) {
    expect(text).toContain(line);
  }

  review(github, 'author', line);
  const own = await runGate(github, failing, on());
  expect(own.verdict).toBe('fail');
  expect(own.said).toContain('waivers.allow_author');

  review(github, 'lead', line);
  github.requests.length = 0;
  const waived = await runGate(github, failing, on());
  expect(waived.outputs).toMatchObject({ verdict: 'pass', errors: '0' });
  expect(waived.errors).toEqual([]);
  expect(github.state.comments[0].body).toContain('Waived by `lead`: `Checked by hand, @team`');
  expect(github.requests.length).toBeLessThanOrEqual(15);
});

test('the base branch’s config can let the author waive', async () => {
  const github = await gitHubWith({
    collaborators: { author: 'write' },
    ...configured('waivers: { allow_author: yes }'),
  });
  review(github, 'author', offered((await runGate(github, failing, on())).summary));
  expect((await runGate(github, failing, on())).verdict).toBe('pass');
});

test('a clean session asks for no review and no commit', async () => {
  const github = await gitHubWith();
  await runGate(github, { 'on-missing': 'auto' }, on());
  expect(github.requests.filter(({ path }) => /pulls\/1\/(reviews|commits)/.test(path))).toEqual([]);
});

test('a missing transcript is waived for one pull request only', async () => {
  const github = await gitHubWith({ collaborators: { lead: 'write' }, pulls: [{}, { number: 2 }] });
  const blocked = await runGate(github, none, on());
  expect(blocked.verdict).toBe('fail');
  expect(blocked.summary).toMatch(/No transcript was found.*[Ss]earched/);
  for (const pull of [1, 2]) review(github, 'lead', offered(blocked.summary), pull);
  expect((await runGate(github, none, on())).verdict).toBe('pass');
  expect((await runGate(github, none, on({ number: 2 }))).verdict).toBe('fail');
});

test.each([
  ['pull_request_review', 'guest/demo', HEAD_SHA, 'pass'],
  ['pull_request_review', repository.full_name, HEAD_SHA, 'pass'],
  ['pull_request_review', repository.full_name, BASE_SHA, 'fail'],
  ['push', repository.full_name, HEAD_SHA, 'fail'],
])(
  "a waiver on a fork's pull request, after a %s run in %s at %s, gives %s",
  async (event, full_name, head_sha, verdict) => {
    const github = await gitHubWith({ collaborators: { lead: 'write' }, pulls: [{ headRepo: 'guest/demo' }] });
    review(github, 'lead', offered((await runGate(github, failing, on())).summary));
    const workflow_run = { id: 7, event, head_sha, head_branch: 'feature', head_repository: { full_name } };
    const run = await runGate(github, failing, { eventName: 'workflow_run', payload: { repository, workflow_run } });
    expect(run.verdict).toBe(verdict);
  },
);

const JUNIT = '<testsuite tests="1" failures="1"><testcase name="adds"><failure message="no"/></testcase></testsuite>';
const auto = { 'on-missing': 'auto' };
const skip = { 'on-missing': 'skip' };
const afterRun = {
  eventName: 'workflow_run',
  payload: {
    repository,
    workflow_run: { id: 7, event: 'push', head_sha: BASE_SHA, head_branch: 'codex/fix', head_repository: repository },
  },
};
const push = (branch) => ({ eventName: 'push', payload: { repository, ref: `refs/heads/${branch}` } });

test.each([
  ['skip', skip, on(), {}, 'skipped'],
  ['skip, with a path that matches nothing', { ...skip, transcripts: 'logs/*.json' }, on(), {}, 'skipped'],
  ['skip, with failing tests', { ...skip, validation: 'a.xml' }, { files: { 'a.xml': JUNIT } }, {}, 'fail'],
  ['skip, with a broken file', { ...skip, transcripts: 'a.json' }, { files: { 'a.json': '{' } }, {}, 'error'],
  ['fail, with a path that matches nothing', { transcripts: 'logs/*.json' }, on(), {}, 'error'],
  ['auto, by a person', auto, on(), {}, 'skipped'],
  ['auto, on an agent’s branch', auto, on({ branch: 'codex/fix' }), { pulls: [{ headRef: 'codex/fix' }] }, 'fail'],
  ['auto, after a run on an agent’s branch', auto, afterRun, { pulls: [] }, 'fail'],
  ['auto, after a run that was overtaken', auto, afterRun, { pulls: [{ headRef: 'codex/fix' }] }, 'fail'],
  ['auto, by the config’s signals', auto, on(), configured('agent_signals: { authors: Author }'), 'fail'],
  ['auto, with unreadable commits', auto, on(), { faults: [{ path: /1\/commits/, status: 403, times: 9 }] }, 'error'],
  [
    'auto, on a push by an agent',
    auto,
    push('claude/fix'),
    { pulls: [], refs: { main: BASE_SHA, 'claude/fix': 'c'.repeat(40) } },
    'fail',
  ],
])('no transcript: %s', async (_, inputs, options, state, verdict) => {
  const github = await gitHubWith(state);
  const run = await runGate(github, { ...none, ...inputs }, options);
  expect(run.verdict).toBe(verdict);
  if (verdict !== 'skipped') return;
  expect(run.report.score).toBeNull();
  expect(run.errors).toEqual([]);
  expect(run.summary).toContain('Skipped: no session to judge');
});
