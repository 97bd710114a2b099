import type { GitHub } from './client.ts';
import { attempt, isNotFound } from './failure.ts';

/** The branch's newest commit. An event's own `base.sha` can be months old. */
export async function tipOf({ api, repo }: GitHub, branch: string): Promise<string> {
  const { data } = await attempt(`read the branch \`${branch}\``, 'contents: read', () =>
    api.repos.getBranch({ ...repo, branch }),
  );
  return data.commit.sha;
}

/** The commit at which `head` left `base`; null if they share no history. */
export function mergeBaseOf({ api, repo }: GitHub, base: string, head: string): Promise<string | null> {
  return attempt(`compare ${head.slice(0, 7)} with its base`, 'contents: read', () =>
    api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 }).then(
      ({ data }) => data.merge_base_commit.sha,
      (error: unknown) => {
        if (isNotFound(error)) return null;
        throw error;
      },
    ),
  );
}
