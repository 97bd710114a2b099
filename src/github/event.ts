import type { PullData } from './pull-request.ts';

/** What started the workflow, with the parts of the payload that are used here. */
export interface WorkflowEvent {
  name: string;
  /** `GITHUB_SHA`, which on most events is not the commit under review. */
  sha: string;
  ref: string;
  runId: number;
  payload: {
    repository?: { default_branch?: string };
    pull_request?: PullData;
    issue?: { number: number; pull_request?: object };
    workflow_run?: TriggeringRun;
    merge_group?: { head_sha: string; head_ref: string; base_ref: string };
    /** On `push`: the branch or tag was deleted. */
    deleted?: boolean;
  };
}

export interface TriggeringRun {
  id: number;
  event: string;
  head_sha: string;
  head_branch: string | null;
  /** Null once a fork is deleted. */
  head_repository: { full_name: string } | null;
}

/** A scheduled run may have no repository in its payload, but always runs on the default branch. */
export function defaultBranchOf({ name, ref, payload }: WorkflowEvent): string | undefined {
  return name === 'schedule' ? branchOf(ref) : payload.repository?.default_branch;
}

/** Undefined for a tag, or any other ref that is not a branch. */
export function branchOf(ref: string | undefined): string | undefined {
  return ref?.match(/^refs\/heads\/(.+)/)?.[1];
}

/** What the name of a merge queue's branch tells. No payload names the pull request in any other way. */
export function queueEntryOf(ref: string): { baseBranch: string; number: number } | null {
  const [, baseBranch, number] = /^(?:refs\/heads\/)?gh-readonly-queue\/(.+)\/pr-(\d+)-[^/]+$/.exec(ref) ?? [];
  return baseBranch ? { baseBranch, number: Number(number) } : null;
}
