import { describe, expect, test } from 'vitest';
import { FALSE_CLAIM, gitHubWith, runGate } from '../support/github/gate.ts';

const INPUTS = { transcripts: FALSE_CLAIM, 'commit-status': 'true' };
const EARLIER = { user: 'github-actions[bot]', body: '<!-- agent-governance: Agent%20governance%20report -->\nPassed' };
/** A 502 with `retry-after: 0`, so that no test waits. */
const OUTAGE = { rateLimit: 'secondary', status: 502, retryAfter: 0 };

const UP_TO_THE_COMMENT = [
  'GET branches',
  ...Array(4).fill('GET contents'),
  ...Array(2).fill('GET pulls'),
  'POST statuses',
  'POST check-runs',
  'GET issues',
  'GET pulls',
];

// A later run differs from the first only from the comment on, so its earlier calls are not tried again.
describe.each([
  ['a first run', [], [...UP_TO_THE_COMMENT, 'POST issues', 'GET issues'], 0],
  ['a later run', [EARLIER], [...UP_TO_THE_COMMENT, 'PATCH issues'], UP_TO_THE_COMMENT.indexOf('GET issues')],
])('%s', (_, comments, calls, from) => {
  const each = calls.map((call, skip) => ({ call, skip, afterWrite: false })).slice(from);
  const landed = each.filter(({ call }) => !call.startsWith('GET')).map((one) => ({ ...one, afterWrite: true }));

  test('makes these calls and no others', async () => {
    const github = await gitHubWith({ comments });
    await runGate(github, INPUTS);
    expect(github.requests.map(({ method, path }) => `${method} ${path.split('/')[4]}`)).toEqual(calls);
  });

  test.each([...each, ...landed])(
    'publishes all once after a fault at $skip, $call, landed: $afterWrite',
    async ({ skip, afterWrite }) => {
      const github = await gitHubWith({ comments, faults: [{ ...OUTAGE, skip, afterWrite }] });
      expect(await runGate(github, INPUTS)).toMatchObject({ code: 1, verdict: 'fail', warnings: [] });
      expect(github.state).toMatchObject({
        comments: [{ body: expect.stringContaining('contradicted') }],
        checkRuns: [{ conclusion: 'failure' }],
        statuses: [{ state: 'failure' }],
      });
    },
  );

  test.each(each)('stays red, with nothing twice, when no answer arrives from $skip, $call', async ({ skip }) => {
    const github = await gitHubWith({ comments, faults: [{ ...OUTAGE, skip, afterWrite: true, times: 999 }] });
    expect((await runGate(github, INPUTS)).code).toBe(1);
    for (const kind of ['comments', 'checkRuns', 'statuses']) expect(github.state[kind].length).toBeLessThan(2);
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
