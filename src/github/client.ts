import { Octokit } from '@octokit/rest';
import { InputError } from '../input/diagnostic.ts';

/** The API, and the one repository that a run works on. */
export interface GitHub {
  api: Octokit;
  repo: { owner: string; repo: string };
}

export interface Connection {
  token: string;
  repo: GitHub['repo'];
  baseUrl: string;
  fetch: typeof fetch;
  timeoutMs?: number;
}

const ignore = () => {};

export function createClient({ token, repo, baseUrl, fetch, timeoutMs = 30_000 }: Connection): GitHub {
  const fetchInTime: typeof fetch = (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
  const api = new Octokit({
    auth: token,
    baseUrl,
    userAgent: 'agent-governance',
    request: { fetch: fetchInTime },
    // Octokit would print each failed request, even the 404 that only means "no config".
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  api.hook.before('request', () => {
    if (token === '') throw new InputError('The input `github-token` is empty. Leave it out to use the job’s token.');
  });
  return { api, repo };
}
