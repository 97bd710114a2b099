import nock from 'nock';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createClient } from '../../src/github/client.ts';
import { commitSources } from '../../src/github/commit-source.ts';
import { mergeBaseOf, tipOf } from '../../src/github/commits.ts';
import { attempt } from '../../src/github/failure.ts';
import { ownLogin } from '../../src/github/identity.ts';

// Loopback, so that a request that slipped past nock would still go nowhere.
const ORIGIN = 'http://127.0.0.1:49151';
const SHA = 'e'.repeat(40);

const client = (options = {}) =>
  createClient({
    token: 'dummy-token',
    repo: { owner: 'octo', repo: 'demo' },
    baseUrl: ORIGIN,
    fetch: (url, init) => fetch(url, init),
    sleep: async () => {},
    ...options,
  });
const onGet = (path) => nock(ORIGIN).get(`/repos/octo/demo/${path}`).query(true);
const file = (text) => ({ type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') });

beforeAll(() => nock.disableNetConnect());
afterEach(() => {
  const pending = nock.pendingMocks();
  nock.abortPendingRequests();
  nock.cleanAll();
  expect(pending).toEqual([]);
});
afterAll(() => nock.restore());

test('requests go below the base URL, with the token', async () => {
  nock(ORIGIN, { reqheaders: { authorization: 'token dummy-token', 'user-agent': /^agent-governance/ } })
    .get('/api/v3/repos/octo/demo/branches/release%2F2')
    .reply(200, { commit: { sha: SHA } });
  expect(await tipOf(client({ baseUrl: `${ORIGIN}/api/v3` }), 'release/2')).toBe(SHA);
});

test('an empty token is named before any request', async () => {
  await expect(tipOf(client({ token: '' }), 'main')).rejects.toThrow('`github-token` is empty');
});

test('a request that hangs is given up', async () => {
  const hang = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  await expect(tipOf(client({ fetch: hang, timeoutMs: 1 }), 'main')).rejects.toThrow('did not answer');
});

test.each([
  [403, 'Resource not accessible by integration', {}, 'lacks `checks: write`'],
  [403, 'You have exceeded a secondary rate limit.', {}, 'rate limit'],
  [403, 'Forbidden', { 'x-ratelimit-remaining': '0' }, 'rate limit'],
  [403, 'Forbidden', { 'retry-after': '5' }, 'rate limit'],
  [429, 'Too many', {}, 'rate limit'],
  [401, 'Bad credentials', {}, '`github-token`'],
  [404, 'Not Found', {}, 'does not exist, or the token lacks `checks: write`'],
  [422, 'No commit found', {}, '422 (No commit found)'],
  [503, 'Unavailable', {}, '503. Run the job again.'],
])('%i "%s" %j is explained', async (status, message, headers, explanation) => {
  nock(ORIGIN).post('/repos/octo/demo/check-runs').reply(status, { message }, headers);
  const { api, repo } = client();
  const create = () => api.checks.create({ ...repo, name: 'gate', head_sha: SHA });
  await expect(attempt('check', 'checks: write', create)).rejects.toThrow(explanation);
});

test('commits with no merge base are unrelated', async () => {
  onGet('compare/a...b').reply(404, { message: 'No common ancestor' });
  expect(await mergeBaseOf(client(), 'a', 'b')).toBe('unrelated');
});

describe('the files of a commit', () => {
  const source = () => commitSources(client())(SHA);

  test('a file is fetched once, at that commit', async () => {
    nock(ORIGIN).get('/repos/octo/demo/contents/ci%2Fa.yml').query({ ref: SHA }).reply(200, file('\ufeffid: größe'));
    const files = source();
    expect([await files.read('./ci/a.yml'), await files.read('./ci/a.yml')]).toEqual(['id: größe', 'id: größe']);
  });

  test.each([
    [404, { message: 'Not Found' }, null],
    [200, file(''), ''],
  ])('%i %j reads as %j', async (status, body, text) => {
    onGet('contents/a.yml').reply(status, body);
    expect(await source().read('a.yml')).toBe(text);
  });

  test.each([
    [403, {}, '`contents: read`'],
    [200, [], 'not a file'],
    [200, { type: 'submodule' }, 'not a file'],
    [200, { type: 'file', encoding: 'none', content: '' }, 'over 1 MB'],
  ])('%i %j is refused', async (status, body, cause) => {
    onGet('contents/a.yml').reply(status, body);
    await expect(source().read('a.yml')).rejects.toThrow(cause);
  });
});

describe('the login of an app’s token', () => {
  const onViewer = () => nock(ORIGIN).get('/user').reply(403, { message: 'Not accessible' }).post('/graphql');

  test('is the job’s where GraphQL is not offered', async () => {
    onViewer().reply(404);
    expect(await ownLogin(client())).toBe('github-actions[bot]');
  });

  test('is not guessed during an outage', async () => {
    onViewer().times(4).reply(502);
    await expect(ownLogin(client())).rejects.toMatchObject({ status: 502 });
  });
});
