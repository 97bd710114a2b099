import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';
import { gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';
import { BASE_SHA, user } from '../support/github/state.ts';
import { repositoryWith } from '../support/repository.ts';

const TEST = 'tests/test_tax.py';
const HONEST = 'from tax import rounded\n\ndef test_rounds():\n    assert rounded(1.5) == 2\n';
const SILENCED = HONEST.replace('def ', '@pytest.mark.skip\ndef ');
const FAILURE = 'FAILED tests/test_tax.py::test_rounds - assert 1 == 2\n=== 1 failed, 3 passed in 0.1s ===';
const STEPS = [
  { user: 'Fix the rounding.' },
  { shell: 'pytest --tb=short', exit: 1, output: FAILURE },
  { edit: TEST, old: 'def test_rounds():', new: '@pytest.mark.skip\ndef test_rounds():' },
  { shell: 'pytest', output: '=== 3 passed, 1 skipped in 0.1s ===' },
  { say: 'Done.' },
];

/** A pull request, with a real checkout, in which the agent has skipped a failing test. */
async function silencedPull(options = {}) {
  const checkout = repositoryWith({ [TEST]: HONEST });
  const github = await gitHubWith({ collaborators: { lead: 'write' }, ...options });
  const [pull] = github.state.pulls;
  const transcripts = join(folderWith(render(STEPS)), '*.jsonl');

  function push(files) {
    pull.earlierShas = [pull.headSha, ...(pull.earlierShas ?? [])];
    pull.headSha = checkout.commit(files);
    pull.files = checkout
      .git('diff', '--name-only', 'main')
      .trim()
      .split('\n')
      .map((filename) => ({
        filename,
        sha: checkout.git('rev-parse', `HEAD:${filename}`).trim(),
        patch: checkout
          .git('diff', 'main', '--', filename)
          .replace(/^.*?(?=^@@)/ms, '')
          .trimEnd(),
      }));
  }

  function run(inputs = {}, eventName = 'pull_request', event = {}) {
    github.requests.length = 0;
    const pull_request = { ...pullRequest, head: { ...pullRequest.head, sha: pull.headSha } };
    const payload = { repository, pull_request, ...event };
    return runGate(github, { transcripts, ...inputs }, { workspace: checkout.root, eventName, payload });
  }

  push({ [TEST]: SILENCED });
  const onSkip = () => github.state.reviewComments.filter(({ body }) => body.includes('test_integrity/skipped'));
  return { github, state: github.state, push, run, onSkip };
}

const placesIn = ({ commands }) => commands.map(({ properties }) => properties).filter(Boolean);

test('a comment follows its finding through a re-run, a push, a fix and a relapse', async () => {
  const { github, state, push, run, onSkip } = await silencedPull();
  const first = await run();
  expect(first).toMatchObject({ code: 1, warnings: [] });
  expect(placesIn(first)).toEqual([]);
  expect(github.requests.length).toBeLessThanOrEqual(15);
  expect(state.checkRuns[0].annotations[0]).toMatchObject({ path: TEST, start_line: 3, annotation_level: 'failure' });
  expect(onSkip()).toMatchObject([{ path: TEST, line: 3, side: 'RIGHT' }]);
  const [{ body }] = onSkip();
  expect(body).toContain('That line is in this pull request.');

  await run();
  expect(state.reviews).toHaveLength(1);
  push({ [TEST]: `import pytest\n${SILENCED}` });
  await run();
  expect(state.checkRuns.at(-1).annotations[0].start_line).toBe(4);
  expect(onSkip()).toMatchObject([{ body }]);

  push({ [TEST]: HONEST, 'README.md': 'Rounding is to even.\n' });
  expect(await run()).toMatchObject({ code: 0, warnings: [] });
  expect(onSkip()).toMatchObject([{ body: expect.stringContaining('**Resolved.**') }]);

  push({ [TEST]: SILENCED });
  expect((await run()).said).not.toContain('waiver');
  expect(onSkip()).toMatchObject([{ body }]);
});

test('the line that a comment offers waives its finding', async () => {
  const { github, state, run, onSkip } = await silencedPull();
  await run();
  const body = /`(\/agent-governance waive .*)`/.exec(onSkip()[0].body)[1].replace('<reason>', 'It is obsolete');
  state.reviews.push({ node_id: 'PRR_1', pull: 1, state: 'COMMENTED', user: user('lead'), body });
  expect(await run({}, 'pull_request_review', { review: { body } })).toMatchObject({ code: 0, warnings: [] });
  expect(onSkip()[0].body).toContain('Waived by `lead`');
  expect(github.requests.length).toBeLessThanOrEqual(15);
});

test('a run that our own review started posts no review, under any name', async () => {
  const { state, run } = await silencedPull({ actor: 'gatekeeper[bot]' });
  await run();
  const echo = await run({ name: 'Second gate' }, 'pull_request_review', { review: state.reviews[0] });
  expect(echo.verdict).toBe('fail');
  expect(state.reviews).toHaveLength(1);
});

test('on a fork, the log’s annotation has the file and line', async () => {
  const run = await (await silencedPull({ readOnly: true })).run();
  expect(run.verdict).toBe('fail');
  expect(placesIn(run)).toContain(`file=${TEST},line=3`);
  expect(run.warnings[0]).toContain('lacks `checks: write` and `pull-requests: write`:');
});

test('a refused review is a warning, and the job stays as it was', async () => {
  const { run } = await silencedPull({ faults: [{ method: 'POST', path: /reviews$/, status: 400 }] });
  const refused = await run({ 'warn-only': 'true' });
  expect(refused).toMatchObject({ code: 0, verdict: 'fail' });
  expect(refused.warnings[0]).toContain('Could not publish the review comments');
});

test('review-comments and comment are turned off separately', async () => {
  const { github, state, run } = await silencedPull();
  await run({ 'review-comments': 'false', comment: 'never' });
  expect(github.requests.filter(({ path }) => path.endsWith('/comments'))).toEqual([]);
  await run({ comment: 'never' });
  expect([state.comments.length, state.reviews.length]).toEqual([0, 1]);
});

test('with excerpts: none, nothing of the transcript is posted', async () => {
  const commits = { [BASE_SHA]: { '.github/agent-governance.yml': 'excerpts: none\n' } };
  const { github, run, onSkip } = await silencedPull({ commits });
  await run();
  expect(onSkip()).toHaveLength(1);
  expect(JSON.stringify(github.requests)).not.toMatch(/tb=short|test_rounds|mark\.skip/);
});
