import type { GitHub } from './client.ts';
import { attempt } from './failure.ts';
import { type PullData, type PullRequest, pullOf } from './pull-request.ts';

/** What started the workflow, with the parts of the payload that are used here. */
export interface WorkflowEvent {
  name: string;
  /** `GITHUB_SHA`, which on most events is not the commit under review. */
  sha: string;
  ref: string;
  payload: {
    repository?: { default_branch?: string };
    pull_request?: PullData;
    issue?: { number: number; pull_request?: object };
    workflow_run?: { head_sha: string };
    merge_group?: { head_sha: string };
  };
}

/** What a run reports on. */
export interface Target {
  headSha: string;
  pull: PullRequest | null;
  /** The workflow run whose artifacts are meant: on `workflow_run`, the one that triggered this. */
  runId: number;
  /** The branch whose config judges: the pull request's base, else the default branch. */
  baseBranch: string | undefined;
  defaultBranch: string | undefined;
}

export async function findTarget(github: GitHub, event: WorkflowEvent): Promise<Target> {
  const pull = event.payload.pull_request;
  const defaultBranch = defaultBranchOf(event);
  return {
    headSha: await headShaOf(github, event),
    pull: pull ? pullOf(pull) : null,
    runId: Number(process.env.GITHUB_RUN_ID),
    baseBranch: pull?.base?.ref ?? defaultBranch,
    defaultBranch,
  };
}

/** A scheduled run may have no repository in its payload, but always runs on the default branch. */
function defaultBranchOf({ name, ref, payload }: WorkflowEvent): string | undefined {
  return name === 'schedule' ? ref.replace(/^refs\/heads\//, '') : payload.repository?.default_branch;
}

async function headShaOf({ api, repo }: GitHub, { sha, payload }: WorkflowEvent): Promise<string> {
  const { pull_request, issue, workflow_run, merge_group } = payload;
  if (!issue?.pull_request) return pull_request?.head?.sha ?? workflow_run?.head_sha ?? merge_group?.head_sha ?? sha;
  const { data } = await attempt(`read pull request ${issue.number}`, 'pull-requests: read', () =>
    api.pulls.get({ ...repo, pull_number: issue.number }),
  );
  return data.head.sha;
}
