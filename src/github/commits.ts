import type { GitHub } from './client.ts';
import { attempt, isNotFound, isUnsupported } from './failure.ts';

type MergeBase = { sha: string } | 'unrelated' | 'unknown';

/** The branch's newest commit. An event's own `base.sha` can be months old. */
export async function tipOf({ api, repo }: GitHub, branch: string): Promise<string> {
  const { data } = await attempt(`read the branch \`${branch}\``, 'contents: read', () =>
    api.repos.getBranch({ ...repo, branch }),
  );
  return data.commit.sha;
}

/** The commit at which `head` left `base`; `unrelated` if they share no history, `unknown` if the server cannot say. */
export function mergeBaseOf({ api, repo }: GitHub, base: string, head: string): Promise<MergeBase> {
  return attempt(`compare ${head.slice(0, 7)} with its base`, 'contents: read', () =>
    api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 }).then(
      ({ data }) => data.merge_base_commit,
      (error: unknown): MergeBase => {
        if (isNotFound(error)) return 'unrelated';
        if (isUnsupported(error)) return 'unknown';
        throw error;
      },
    ),
  );
}
