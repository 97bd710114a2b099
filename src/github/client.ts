import { Octokit } from '@octokit/rest';
import { InputError } from '../input/diagnostic.ts';
import { CutShortError, throwRefusalIn } from './failure.ts';
import { createRetry, type Retry, type Sleep } from './retry.ts';

/** The API, and the one repository that a run works on. */
export interface GitHub {
  api: Octokit;
  repo: { owner: string; repo: string };
  /** Reads are retried by themselves. A write is only retried in here, by a step that first looks whether it landed. */
  retry: Retry;
}

export interface Connection {
  token: string;
  repo: GitHub['repo'];
  baseUrl: string;
  fetch: typeof fetch;
  timeoutMs?: number;
  sleep?: Sleep;
}

/** A deadline covers the body too, and a streamed one may be large. */
const DOWNLOAD_FACTOR = 10;

const ignore = () => {};

export function createClient({ token, repo, baseUrl, fetch, timeoutMs = 30_000, sleep }: Connection): GitHub {
  const api = new Octokit({
    auth: token,
    baseUrl,
    userAgent: 'agent-governance',
    request: { fetch },
    // Octokit would print each failed request, even the 404 that only means "no config".
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  api.hook.before('request', () => {
    if (token === '') throw new InputError('The input `github-token` is empty. Leave it out to use the job’s token.');
  });
  const retry = createRetry(sleep);
  api.hook.wrap('request', (request, options) => {
    const deadline = options.request.parseSuccessResponseBody === false ? timeoutMs * DOWNLOAD_FACTOR : timeoutMs;
    const isQuery = options.url.endsWith('/graphql');
    async function send() {
      // Changed in place, since the hooks below this one are already bound to the object.
      options.request = { ...options.request, signal: AbortSignal.timeout(deadline) };
      const response = whole(await request(options));
      if (isQuery) throwRefusalIn(response);
      return response;
    }
    // GraphQL is used for queries only.
    return options.method === 'GET' || isQuery ? retry(send) : send();
  });
  return { api, repo, retry };
}

/** When a connection drops within the body, Octokit returns text in place of JSON, which would read as an empty list. */
function whole<T extends { status: number; headers: { 'content-type'?: string }; data: unknown }>(response: T): T {
  const isJson = response.status !== 204 && response.headers['content-type']?.startsWith('application/json');
  if (isJson && typeof response.data === 'string') throw new CutShortError('the answer was cut short');
  return response;
}
