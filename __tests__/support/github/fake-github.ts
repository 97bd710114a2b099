// A strict, in-memory stand-in for the GitHub REST endpoints that a PR gate uses.
// It listens on 127.0.0.1 only. Status codes and limits follow
// GitHub's API description; error wording is approximate, so never assert on it in product code.
//
//   const gh = await startFakeGitHub({
//     repo: 'octo/demo', token: 'dummy-token', actor: 'github-actions[bot]', basePath: '/api/v3', mayApprove: false,
//     readOnly: true,                 // fork or Dependabot token: every write is a 403
//     scopes: { checks: 'write' },    // a workflow's `permissions:`; unlisted scopes are denied
//     commits: { [sha]: { 'dir/file.yml': 'text' } }, refs: { main: sha }, collaborators: { alice: 'maintain' },
//     plain: true,                    // a server with only the commonest endpoints; see plain-server.ts
//     mergeBases: { [headSha]: sha }, // where a head left its base; by default, the base's tip
//     pulls: [{ number, author, headSha, earlierShas, baseSha, headRepo, headRef, labels, commitMessage, files: [{ filename, patch }] }],
//     comments: [{ issue, user, body }], reviews: [{ pull, user, state, commit_id, body }],
//     artifacts: [{ runId, name, files: { 'a.json': '{}' } /* or: zip, raw */, expired, digest, fromFork }],
//     faults: [{ method: 'POST', path: /check-runs$/, times: 1, skip: 0, status: 502, afterWrite }],
//   });
//
// A fault is { status }, { rateLimit: 'secondary' | 'primary', retryAfter } or { drop: true }.
// With afterWrite the request takes effect first, which exposes retries that post twice.
// gh.state is live and may be changed between runs; gh.requests logs every request and its status.
import { randomUUID } from 'node:crypto';
import { artifactRoutes } from './artifact-routes.ts';
import { checkRoutes } from './check-routes.ts';
import { commentRoutes } from './comment-routes.ts';
import { listen } from './listener.ts';
import { lacks } from './plain-server.ts';
import { publishRoutes } from './publish-routes.ts';
import { pullRoutes } from './pull-routes.ts';
import { fail, found } from './replies.ts';
import { repositoryRoutes } from './repository-routes.ts';
import { reviewEdits } from './review-edits.ts';
import { reviewRoutes } from './review-routes.ts';
import { createState, user } from './state.ts';

const deny = () => fail(403, 'Resource not accessible by integration');
const isApp = (state) => state.actor.endsWith('[bot]');

/** Each route is [method, path below the repository, token scope, handler(request, ...captures)]. */
function createRoutes(state, signDownload) {
  return [checkRoutes, commentRoutes, publishRoutes, pullRoutes, reviewRoutes, repositoryRoutes, artifactRoutes]
    .flatMap((routesOf) => routesOf(state, signDownload))
    .map(([method, path, scope, handler]) => ({ method, pattern: new RegExp(`^${path}$`), scope, handler }));
}

/** Downloads live on a second origin, expire after a minute, and refuse a forwarded token. */
async function startStorage(state, requests) {
  const downloads = new Map();
  const storage = await listen(state, requests, ({ path, headers }) => {
    if (headers.authorization) fail(403, 'The API token must not be sent to artifact storage');
    const download = found(downloads.get(path));
    return Date.now() < download.expires ? download : fail(403, 'Signed URL has expired');
  });
  const sign = (reply) => {
    const path = `/blob/${randomUUID()}`;
    downloads.set(path, { ...reply, expires: Date.now() + 60_000 });
    return storage.origin + path;
  };
  return { sign, close: storage.close };
}

function authenticate(state, headers) {
  if (!headers['user-agent']) fail(403, 'A User-Agent header is required');
  if (/^(?:token|bearer) (.+)$/i.exec(headers.authorization)?.[1] !== state.token) fail(401, 'Bad credentials');
}

function authorize(state, { method, scope }) {
  const access = state.scopes && scope !== 'metadata' ? (state.scopes[scope] ?? 'none') : 'write';
  if (access === 'none' || (method !== 'GET' && (state.readOnly || access !== 'write'))) deny();
  if (method === 'POST' && scope === 'checks' && !isApp(state)) fail(403, 'Only apps can create checks');
}

function answerGraphql(state, { query, variables }) {
  if (query?.includes('PullRequestReview')) return reviewEdits(state, variables);
  if (query?.replace(/\s/g, '') !== '{viewer{login}}') fail(501, `Not faked: ${query}`);
  return { body: { data: { viewer: { login: state.actor } } } };
}

export async function startFakeGitHub(options = {}) {
  const state = createState(options);
  const requests = [];
  const basePath = options.basePath ?? '';
  const storage = await startStorage(state, requests);
  const routes = createRoutes(state, storage.sign);

  const api = await listen(state, requests, (request) => {
    const { method, path, headers, body } = request;
    authenticate(state, headers);
    if (state.plain && lacks(request)) fail(501, 'Not Implemented');
    if (path === `${basePath}/user`) return isApp(state) ? deny() : { body: user(state.actor) };
    if (path === `${basePath.replace(/\/v3$/, '')}/graphql`) return answerGraphql(state, body);
    const prefix = `${basePath}/repos/${state.repo}/`;
    if (!path.startsWith(prefix)) fail(404, 'Not Found');
    const rest = path.slice(prefix.length);
    const route =
      routes.find((r) => r.method === method && r.pattern.test(rest)) ?? fail(501, `Not faked: ${method} ${path}`);
    authorize(state, route);
    return route.handler(
      request,
      ...route.pattern
        .exec(rest)
        .slice(1)
        .map((part) => decodeURIComponent(part ?? '')),
    );
  });

  const close = () => Promise.all([api.close(), storage.close()]);
  return { url: api.origin + basePath, state, requests, close };
}
