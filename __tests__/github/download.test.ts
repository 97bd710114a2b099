import { expect, test } from 'vitest';
import { download } from '../../src/github/artifacts/download.ts';
import { createClient } from '../../src/github/client.ts';

const upload = { id: 1, name: 'agent', size_in_bytes: 9, expired: false };
const cut = () => new ReadableStream({ pull: (stream) => stream.error(new TypeError('terminated')) });

/** A client whose requests are answered with these bodies in turn. */
const answering = (bodies) =>
  createClient({
    token: 'dummy-token',
    repo: { owner: 'octo', repo: 'demo' },
    baseUrl: 'http://127.0.0.1',
    fetch: async () => new Response(bodies.shift(), { headers: { 'content-type': 'application/json' } }),
    sleep: async () => {},
  });

test('a download that is cut short is tried again, and JSON arrives byte for byte', async () => {
  expect(String(await download(answering([cut(), '{ "a": 1}']), upload))).toBe('{ "a": 1}');
});

test('a download that is always cut short names the artifact', async () => {
  await expect(download(answering(Array.from({ length: 9 }, cut)), upload)).rejects.toThrow(/"agent".*cut short/);
});

test('a download stops at the limit, whatever size was listed', async () => {
  const chunk = new Uint8Array(2 ** 20);
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
  await expect(download(answering([endless]), upload)).rejects.toThrow('the limit is 400 MB');
});

test('an artifact that is listed as too large is not asked for', async () => {
  const bodies = ['unread'];
  await expect(download(answering(bodies), { ...upload, size_in_bytes: 2 ** 30 })).rejects.toThrow('1024 MB');
  expect(bodies).toEqual(['unread']);
});
