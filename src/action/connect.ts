import { createClient, type GitHub } from '../github/client.ts';
import { findTarget, type Target, type WorkflowEvent } from '../github/target.ts';
import type { Inputs } from './inputs.ts';

/** This workflow run, as GitHub knows it. */
export interface WorkflowRun {
  github: GitHub;
  target: Target;
  url: string;
}

export async function connect({ githubToken: token }: Inputs): Promise<WorkflowRun> {
  // The toolkit reads the event and the proxy settings as it loads. Loaded here, a fault in either is reported.
  const { context, defaults } = await import('@actions/github/lib/utils');
  const { repo, apiUrl, serverUrl, runId, eventName, sha, ref, payload } = context;
  const github = createClient({ token, repo, baseUrl: apiUrl, fetch: defaults.request?.fetch });
  const target = await findTarget(github, { name: eventName, sha, ref, payload: payload as WorkflowEvent['payload'] });
  return { github, target, url: `${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId}` };
}
