import { InputError } from '../../input/diagnostic.ts';
import type { GitHub } from '../client.ts';
import { attempt } from '../failure.ts';
import { MAX_LISTED } from './limits.ts';

/** A workflow artifact, with the parts of GitHub's description that are used here. */
export interface Upload {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
  digest?: string | null;
  workflow_run?: { id?: number; repository_id?: number; head_repository_id?: number; head_branch?: string } | null;
}

const OF_REPOSITORY = 'list the artifacts of this repository';

export function listOfRun({ api, repo }: GitHub, runId: number): Promise<Upload[]> {
  const query = { ...repo, run_id: runId, per_page: 100 };
  return attempt(`list the artifacts of run ${runId}`, 'actions: read', () =>
    readPages(api.paginate.iterator(api.actions.listWorkflowRunArtifacts, query)),
  );
}

export function listOfRepository({ api, repo }: GitHub, filter: { name?: string } = {}): Promise<Upload[]> {
  const query = { ...repo, ...filter, per_page: 100 };
  return attempt(OF_REPOSITORY, 'actions: read', () =>
    readPages(api.paginate.iterator(api.actions.listArtifactsForRepo, query)),
  );
}

export async function listNewest({ api, repo }: GitHub): Promise<Upload[]> {
  const { data } = await attempt(OF_REPOSITORY, 'actions: read', () => api.actions.listArtifactsForRepo(repo));
  return data.artifacts;
}

async function readPages(pages: AsyncIterable<{ data: Upload[] & { total_count?: number } }>): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for await (const { data } of pages) {
    uploads.push(...data);
    if (Math.max(data.total_count ?? 0, uploads.length) > MAX_LISTED) {
      throw new InputError(
        `There are more than the limit of ${MAX_LISTED}. Give \`artifacts\` exact names, not globs.`,
      );
    }
  }
  return uploads;
}

export function describeUpload({ name, workflow_run: run }: Upload): string {
  return `artifact "${name}"${run?.id === undefined ? '' : ` of run ${run.id}`}`;
}
