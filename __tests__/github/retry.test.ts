import { describe, expect, test } from 'vitest';
import { createClient } from '../../src/github/client.ts';
import { attempt } from '../../src/github/failure.ts';

const repo = { owner: 'octo', repo: 'demo' };
const answer =
  (status, headers = {}, body = { message: 'No' }) =>
  () =>
    Response.json(body, { status, headers });
const ok = answer(200, {}, []);
const dropped = () => Promise.reject(new TypeError('fetch failed'));
const cutShort = () => new Response('[{"id":', { headers: { 'content-type': 'application/json' } });
const hung = ({ signal }) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
const NOON = Date.UTC(2020, 0, 1, 12);
const spent = (seconds) =>
  answer(403, {
    date: new Date(NOON).toUTCString(),
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': NOON / 1000 + seconds,
  });

/** A client whose requests get these answers in turn, the last for ever, and whose waits are only noted. */
function scripted(...answers) {
  const seen = { requests: 0, waits: [] };
  const github = createClient({
    token: 'dummy-token',
    repo,
    baseUrl: 'http://127.0.0.1:49151',
    timeoutMs: 5,
    fetch: async (_, init) => (answers[seen.requests++] ?? answers.at(-1))(init),
    sleep: async (ms) => seen.waits.push(ms),
  });
  const read = () => github.api.issues.listComments({ ...repo, issue_number: 1 });
  const write = () => github.api.issues.createComment({ ...repo, issue_number: 1, body: 'Hello' });
  return { ...github, seen, read, write };
}

describe('a read', () => {
  test.each([
    ['a 500', answer(500), 500],
    ['a 503 that names a time', answer(503, { 'retry-after': '7' }), 7000],
    ['a 503 that names no number', answer(503, { 'retry-after': 'soon' }), 500],
    ['a dropped connection', dropped, 500],
    ['half an answer', cutShort, 500],
    ['a timeout', hung, 500],
    ['a secondary limit', answer(403, { 'retry-after': '30' }), 30_000],
    ['a secondary limit with no time', answer(403, {}, { message: 'A secondary rate limit' }), 60_000],
    ['a 429', answer(429), 60_000],
    ['a primary limit, by GitHub’s clock', spent(45), 45_000],
    ['a primary limit that has just ended', spent(-3), 500],
  ])('is sent again after %s', async (_, fault, wait) => {
    const { read, seen } = scripted(fault, ok);
    expect((await read()).data).toEqual([]);
    expect(seen).toEqual({ requests: 2, waits: [wait] });
  });

  test.each([
    ...[400, 401, 403, 404, 410, 422, 501].map((status) => [`a ${status}`, answer(status)]),
    ['a limit that lasts an hour', spent(3600)],
  ])('is not sent again after %s', async (_, fault) => {
    const { read, seen } = scripted(fault, ok);
    await expect(read()).rejects.toThrow('No');
    expect(seen).toEqual({ requests: 1, waits: [] });
  });

  test('is tried four times, also within a step that is retried itself', async () => {
    const { read, retry, seen } = scripted(answer(502));
    await expect(retry(read)).rejects.toMatchObject({ status: 502 });
    expect(seen).toEqual({ requests: 4, waits: [500, 1000, 2000] });
  });
});

test('all requests share one allowance of waiting', async () => {
  const { read, seen } = scripted(answer(429), ok, answer(429), ok, answer(429), ok);
  await read();
  await read();
  await expect(read()).rejects.toMatchObject({ status: 429 });
  expect(seen.waits).toEqual([60_000, 60_000]);
});

test('a write is never sent again blindly', async () => {
  const { write, seen } = scripted(answer(502), ok);
  await expect(write()).rejects.toMatchObject({ status: 502 });
  expect(seen.requests).toBe(1);
});

test('a GraphQL query is a read', async () => {
  const { api } = scripted(answer(502), answer(200, {}, { data: { viewer: { login: 'gate' } } }));
  expect(await api.graphql('{ viewer { login } }')).toEqual({ viewer: { login: 'gate' } });
});

describe('a refusal that GraphQL gives with the status 200', () => {
  const refusal = (type, headers) => answer(200, headers, { data: null, errors: [{ type, message: 'No' }] });

  test('is waited out if it is a rate limit', async () => {
    const client = scripted(refusal('RATE_LIMITED', { 'retry-after': '7' }), answer(200, {}, { data: { a: 1 } }));
    expect([await client.api.graphql('{ a }'), client.seen.waits]).toEqual([{ a: 1 }, [7000]]);
  });

  test.each([
    ['FORBIDDEN', 'The token lacks `pull-requests: read`'],
    ['NOT_FOUND', 'it does not exist'],
    [undefined, '(No)'],
  ])('is explained, and not retried, if it is %s', async (type, cause) => {
    const { api, seen } = scripted(refusal(type));
    await expect(attempt('ask', 'pull-requests: read', () => api.graphql('{ a }'))).rejects.toThrow(cause);
    expect(seen.requests).toBe(1);
  });
});
