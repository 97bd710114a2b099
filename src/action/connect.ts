import { createClient, type GitHub } from '../github/client.ts';
import type { WorkflowEvent } from '../github/event.ts';
import { parsePullReference } from '../github/pull-reference.ts';
import { hasReviewMarker } from '../github/review/marker.ts';
import { findTarget, statedTarget, type Target } from '../github/target.ts';
import { InputError } from '../input/diagnostic.ts';
import type { Inputs } from './inputs.ts';
import { followOwnPush } from './own-push.ts';

/** This workflow run, as GitHub knows it. */
export interface WorkflowRun {
  github: GitHub;
  target: Target;
  url: string;
  /** A review or review comment of the Action's own started it. */
  isEcho: boolean;
  /** If set, nothing may be judged, and `target` serves only to report this. */
  lookupFailure?: InputError;
}

export async function connect({ githubToken: token, pullRequest }: Inputs): Promise<WorkflowRun> {
  // The toolkit reads the event and the proxy settings as it loads. Loaded here, a fault in either is reported.
  const { context, defaults } = await import('@actions/github/lib/utils');
  const { repo, apiUrl, serverUrl, runId, eventName, sha, ref, payload } = context;
  const github = createClient({ token, repo, baseUrl: apiUrl, fetch: defaults.request?.fetch });
  const event = { name: eventName, sha, ref, runId, payload: payload as WorkflowEvent['payload'] };
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  const isEcho = hasReviewMarker((payload.review ?? payload.comment)?.body);
  const run = { github, url: `${repositoryUrl}/actions/runs/${runId}`, isEcho };
  try {
    const named = pullRequest === null ? null : parsePullReference(pullRequest, repositoryUrl);
    const target = await findTarget(github, event, named);
    return { ...run, target: await followOwnPush(github, target, process.env.GITHUB_WORKSPACE || process.cwd()) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...run, target: statedTarget(event), lookupFailure: error };
  }
}
