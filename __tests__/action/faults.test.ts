import { describe, expect, test } from 'vitest';
import { FALSE_CLAIM, gitHubWith, runGate } from '../support/github/gate.ts';

const INPUTS = { transcripts: FALSE_CLAIM, 'commit-status': 'true' };
const EARLIER = { user: 'github-actions[bot]', body: '<!-- agent-governance: Agent%20governance%20report -->\nPassed' };
/** A 502 with `retry-after: 0`, so that no test waits. */
const OUTAGE = { rateLimit: 'secondary', status: 502, retryAfter: 0 };
const SWEEP_MS = 300_000;

describe.each([
  ['a first run', []],
  ['a later run', [EARLIER]],
])('%s', (_, comments) => {
  /** Runs once for each call of an undisturbed run, with the fault starting at that call. */
  async function* atEachCall(fault) {
    const calm = await gitHubWith({ comments });
    await runGate(calm, INPUTS);
    expect(calm.requests.length).toBeGreaterThan(5);
    for (const [skip, { method, path }] of calm.requests.entries()) {
      const github = await gitHubWith({ comments, faults: [{ ...OUTAGE, ...fault, skip }] });
      yield { run: await runGate(github, INPUTS), state: github.state, call: `${skip}: ${method} ${path}` };
    }
  }

  test('costs at most 15 calls', async () => {
    const github = await gitHubWith({ comments });
    await runGate(github, INPUTS);
    expect(github.requests.length).toBeLessThanOrEqual(15);
  });

  test.each([false, true])(
    'publishes all once after one fault, landed: %s',
    { timeout: SWEEP_MS },
    async (afterWrite) => {
      for await (const { run, state, call } of atEachCall({ afterWrite })) {
        expect(run, call).toMatchObject({ code: 1, verdict: 'fail', warnings: [] });
        expect(state, call).toMatchObject({
          comments: [{ body: expect.stringContaining('contradicted') }],
          checkRuns: [{ conclusion: 'failure' }],
          statuses: [{ state: 'failure' }],
        });
      }
    },
  );

  test('stays red, with nothing twice, when no later answer arrives', { timeout: SWEEP_MS }, async () => {
    for await (const { run, state, call } of atEachCall({ afterWrite: true, times: 999 })) {
      expect(run.code, call).toBe(1);
      for (const posts of [state.comments, state.checkRuns, state.statuses]) expect(posts.length, call).toBeLessThan(2);
    }
  });
});

test('a dropped connection and both kinds of rate limit are outlasted', async () => {
  const faults = [
    { method: 'POST', path: /comments/, drop: true, afterWrite: true },
    { path: /check-runs/, rateLimit: 'primary', retryAfter: 0 },
    { path: /statuses/, rateLimit: 'secondary', retryAfter: 0 },
  ];
  const github = await gitHubWith({ faults });
  expect(await runGate(github, INPUTS)).toMatchObject({ code: 1, verdict: 'fail', warnings: [] });
  expect(github.state).toMatchObject({ comments: [{}], checkRuns: [{}], statuses: [{}] });
});

test('a rate limit that lasts an hour is named, not waited for', async () => {
  const github = await gitHubWith({ faults: [{ path: /check-runs/, rateLimit: 'primary', retryAfter: 3600 }] });
  expect(await runGate(github)).toMatchObject({ code: 0, warnings: [expect.stringContaining('rate limit')] });
});
