/** A pull request as both the API and an event's payload give it. */
export interface PullData {
  number: number;
  state?: string;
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
