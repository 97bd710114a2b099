import { describe, expect, test } from 'vitest';
import { publishCheckRun } from '../../src/github/check-run.ts';
import { publishComment } from '../../src/github/comment.ts';
import { publishStatus } from '../../src/github/status.ts';
import { FLOOD, report, SCENES } from '../reporters/reports.ts';
import { clientOf } from '../support/github/client.ts';
import { gitHubWith } from '../support/github/gate.ts';
import { HEAD_SHA } from '../support/github/state.ts';

const MARKER = '<!-- agent-governance: Gate -->';
const OURS = { user: 'github-actions[bot]', body: `${MARKER}\nEarlier.` };
const NEWER_SHA = 'd'.repeat(40);
const SKIPPED = report([], { verdict: 'skipped', score: null });
const BROKEN = report([], { verdict: 'error', score: null });
const PLACE = { name: 'Gate', headSha: HEAD_SHA, pullNumber: 1, runUrl: 'https://git.example/runs/1' };

const bodies = (fake) => fake.state.comments.map(({ body }) => body);

describe.each([
  ['comments', publishComment],
  ['checkRuns', publishCheckRun],
  ['statuses', publishStatus],
])('%s', (kind, publish) => {
  test.each([
    { status: 502 },
    { status: 502, afterWrite: true },
    { drop: true, times: 3 },
    { drop: true, afterWrite: true },
    { rateLimit: 'primary' },
    { rateLimit: 'secondary', status: 429 },
  ])('are posted once despite %j', async (fault) => {
    const fake = await gitHubWith({ faults: [{ method: 'POST', ...fault }] });
    await publish(clientOf(fake), SCENES.failure, PLACE);
    expect(fake.state[kind]).toHaveLength(1);
  });

  test('are not posted again when it cannot be seen whether they landed', async () => {
    const fake = await gitHubWith({ faults: [{ method: 'POST', afterWrite: true }] });
    const sleep = async () => fake.state.faults.push({ method: 'GET', times: 9 });
    await expect(publish(clientOf(fake, { sleep }), SCENES.failure, PLACE)).rejects.toThrow('502');
    expect(fake.state[kind]).toHaveLength(1);
  });

  test('of an earlier attempt are not taken for this one’s', async () => {
    const fake = await gitHubWith();
    await publish(clientOf(fake), SCENES.pass, PLACE);
    fake.state.faults.push({ method: kind === 'comments' ? 'PATCH' : 'POST' });
    await publish(clientOf(fake), FLOOD, PLACE);
    expect(JSON.stringify(fake.state[kind].at(-1))).toContain('Failed with');
  });
});

test('a status is posted again where it cannot be looked for', async () => {
  const fake = await gitHubWith({ plain: true, faults: [{ method: 'POST' }] });
  await publishStatus(clientOf(fake), SCENES.failure, PLACE);
  expect(fake.state.statuses).toMatchObject([{ state: 'failure' }]);
});

describe('the comment', () => {
  test.each([2, 5])('is one after %i runs have each found none', async (runs) => {
    const fake = await gitHubWith();
    const held = [];
    const inStep = async (url, init) => {
      if (init.method === 'POST' && url.endsWith('/comments')) {
        await new Promise((release) => {
          if (held.push(release) === runs) for (const one of held) one();
        });
      }
      return fetch(url, init);
    };
    const race = () => publishComment(clientOf(fake, { fetch: inStep }), SCENES.failure, PLACE);
    await Promise.all(Array.from({ length: runs }, race));
    expect(fake.requests.filter(({ status }) => status === 201)).toHaveLength(runs);
    expect(bodies(fake)).toEqual([expect.stringContaining('Failed with')]);
  });

  test('loses the twin that a cancelled run left, but not a stranger’s copy', async () => {
    const fake = await gitHubWith({ comments: [OURS, { ...OURS, user: 'stranger' }, OURS] });
    await publishComment(clientOf(fake), SCENES.pass, PLACE);
    expect(bodies(fake)).toEqual([expect.stringContaining('Passed with'), OURS.body]);
  });

  test('has its twin emptied, once, where comments cannot be deleted', async () => {
    const fake = await gitHubWith({ plain: true, comments: [OURS, OURS] });
    for (const outcome of [SCENES.failure, SCENES.pass]) await publishComment(clientOf(fake), outcome, PLACE);
    expect(bodies(fake)).toEqual([expect.stringContaining('Passed with'), expect.stringContaining('has moved')]);
    expect(fake.requests.filter(({ method }) => method === 'DELETE')).toHaveLength(1);
  });

  test.each([
    ['on a server that cannot name the token', { plain: true }],
    ['after the workflow has changed to another token', { actor: 'release-manager' }],
  ])('of the job’s token is kept up %s', async (_, options) => {
    const fake = await gitHubWith({ ...options, comments: [{ ...OURS, user: 'stranger' }, OURS] });
    await publishComment(clientOf(fake), SCENES.pass, PLACE);
    expect(bodies(fake)).toEqual([OURS.body, expect.stringContaining('Passed with')]);
  });

  test('is left alone if the head moves during a wait', async () => {
    const fake = await gitHubWith({ comments: [OURS], faults: [{ method: 'PATCH', rateLimit: 'secondary' }] });
    const sleep = async () => Object.assign(fake.state.pulls[0], { headSha: NEWER_SHA });
    expect(await publishComment(clientOf(fake, { sleep }), SCENES.pass, PLACE)).toBe('outdated');
    expect(bodies(fake)).toEqual([OURS.body]);
  });

  test('is overwritten whatever it claims about itself', async () => {
    const fake = await gitHubWith({ comments: [{ ...OURS, body: `${MARKER}\nPassed · commit ${NEWER_SHA}` }] });
    await publishComment(clientOf(fake), SCENES.failure, PLACE);
    expect(bodies(fake)).toEqual([expect.stringContaining('Failed with')]);
  });
});

test.each([
  ['pass', false, SCENES.pass, 'success', 'success'],
  ['fail', false, SCENES.failure, 'failure', 'failure'],
  ['fail', true, SCENES.failure, 'success', 'neutral'],
  ['error', true, BROKEN, 'error', 'failure'],
  ['skipped', false, SKIPPED, 'success', 'skipped'],
])('the status and check of %s, warn-only %s', async (_, warnOnly, outcome, state, conclusion) => {
  const fake = await gitHubWith();
  for (const publish of [publishStatus, publishCheckRun])
    await publish(clientOf(fake), { ...outcome, warnOnly }, PLACE);
  expect(fake.state.statuses).toMatchObject([{ state, context: 'Gate (status)', sha: HEAD_SHA }]);
  expect(fake.state.checkRuns).toMatchObject([{ conclusion, name: 'Gate' }]);
});
