import type { GitHub } from './client.ts';
import { attempt } from './failure.ts';

/** A pull request as both the API and an event's payload give it. */
export interface PullData {
  number: number;
  user?: { login: string } | null;
  labels?: { name: string }[];
  /** `repo` is null once a fork is deleted. */
  head: { sha: string; ref: string; repo?: { full_name: string } | null };
  base: { ref: string; repo?: { full_name: string } };
}

export interface PullRequest {
  number: number;
  /** In a merge queue this is not the commit that is reported on. */
  headSha: string;
  headBranch: string;
  baseBranch: string;
  author: string;
  labels: string[];
  isFork: boolean;
}

export function pullOf({ number, user, labels = [], head, base }: PullData): PullRequest {
  return {
    number,
    headSha: head.sha,
    headBranch: head.ref,
    baseBranch: base.ref,
    author: user?.login ?? 'ghost',
    labels: labels.map(({ name }) => name),
    isFork: head.repo?.full_name !== base.repo?.full_name,
  };
}

export async function readPull({ api, repo }: GitHub, number: number): Promise<PullRequest> {
  const { data } = await attempt(`read pull request ${number}`, 'pull-requests: read', () =>
    api.pulls.get({ ...repo, pull_number: number }),
  );
  return pullOf(data);
}

/** The open pull requests with this head, from whichever repository, among those that were last active. */
export async function openPullsAt({ api, repo }: GitHub, branch: string, sha: string): Promise<PullRequest[]> {
  const { data } = await attempt(`look for a pull request from \`${branch}\``, 'pull-requests: read', () =>
    api.pulls.list({ ...repo, state: 'open', sort: 'updated', direction: 'desc', per_page: 100 }),
  );
  return data.filter(({ head }) => head.ref === branch && head.sha === sha).map(pullOf);
}

/** The open pull requests from a branch. Asking by commit instead would miss those from forks. */
export async function openPullsFrom(
  { api, repo }: GitHub,
  branch: string,
  headRepo = `${repo.owner}/${repo.repo}`,
): Promise<PullRequest[]> {
  const head = `${headRepo.split('/')[0]}:${branch}`;
  const { data } = await attempt(`look for a pull request from \`${branch}\``, 'pull-requests: read', () =>
    api.pulls.list({ ...repo, state: 'open', head, per_page: 100 }),
  );
  // The filter knows only the owner, who may have a fork with a branch of the same name.
  return data.filter((pull) => pull.head.ref === branch && pull.head.repo?.full_name === headRepo).map(pullOf);
}
