import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect as dial } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/action/connect.ts';
import { readInputs } from '../../src/action/inputs.ts';
import { ownLogin } from '../../src/github/identity.ts';
import { folderWith } from '../support/folder.ts';
import { gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';

/** Loopback hosts bypass a proxy, so the server has a reserved name that only the proxy can answer for. */
const HOST = 'git.invalid';

async function proxyTo(port) {
  const tunnels = [];
  const logins = [];
  const proxy = createServer().on('connect', ({ url, headers }, client) => {
    const server = dial(port, '127.0.0.1');
    tunnels.push(url);
    logins.push(headers['proxy-authorization']);
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    client.pipe(server).pipe(client);
    onTestFinished(() => {
      for (const socket of [client, server]) socket.destroy();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return { url: `http://127.0.0.1:${proxy.address().port}`, tunnels, logins };
}

test('REST and GraphQL reach an Enterprise Server through the runner’s proxy', async () => {
  const fake = await gitHubWith({ basePath: '/api/v3', actor: 'gatekeeper[bot]' });
  const proxy = await proxyTo(Number(new URL(fake.url).port));
  const folder = folderWith({ 'event.json': JSON.stringify({ repository, pull_request: pullRequest }) });
  const env = {
    http_proxy: proxy.url,
    no_proxy: '',
    NO_PROXY: '',
    GITHUB_API_URL: `http://${HOST}/api/v3`,
    GITHUB_SERVER_URL: `http://${HOST}`,
    GITHUB_REPOSITORY: 'octo/demo',
    GITHUB_RUN_ID: '7',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: `${folder}/event.json`,
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());

  const run = await connect({ ...readInputs(() => '', folder).inputs, githubToken: 'dummy-token' });
  expect(await ownLogin(run.github)).toBe('gatekeeper[bot]');
  expect(run.url).toBe(`http://${HOST}/octo/demo/actions/runs/7`);
  expect(fake.requests.map(({ path }) => path).slice(-2)).toEqual(['/api/v3/user', '/api/graphql']);
  expect(new Set(proxy.tunnels)).toEqual(new Set([`${HOST}:80`]));
});

/** The fake's own address, spelled so that the toolkit sees no loopback in it, and Octokit no `:parameter`. */
const MAPPED = '[::FFFF:7F00:1]';

test('the built Action judges and publishes through a proxy that wants a login', async () => {
  const fake = await gitHubWith();
  const { port } = new URL(fake.url);
  const proxy = await proxyTo(Number(port));
  const env = { http_proxy: proxy.url.replace('//', '//kim:open@'), GITHUB_API_URL: `http://${MAPPED}:${port}` };

  const { code, verdict, warnings } = await runGate(fake, {}, { env });
  expect([code, verdict, warnings]).toEqual([0, 'pass', []]);
  expect(fake.requests.filter(({ method, status }) => method === 'POST' && status === 201)).not.toEqual([]);
  expect(new Set(proxy.tunnels)).toEqual(new Set([`${MAPPED.toLowerCase()}:${port}`]));
  expect(new Set(proxy.logins)).toEqual(new Set([`Basic ${btoa('kim:open')}`]));
});
