import type { Report } from '../engine/report.ts';
import { gateHeadlineOf } from '../reporters/headline.ts';
import type { GitHub } from './client.ts';
import { attempt, ifSupported } from './failure.ts';

const MAX_DESCRIPTION = 140;

interface Status {
  name: string;
  headSha: string;
  runUrl: string;
}

export async function publishStatus({ api, repo, retry }: GitHub, report: Report, options: Status): Promise<void> {
  const { name, headSha, runUrl } = options;
  const status = {
    // Branch protection could not require one without the other if it had the check's name.
    context: `${name} (status)`,
    state: stateOf(report),
    description: gateHeadlineOf(report).slice(0, MAX_DESCRIPTION),
    target_url: runUrl,
  };

  /** Where statuses cannot be listed it is posted again, which only replaces the one with its context. */
  async function hasLanded(): Promise<boolean> {
    const listed = await ifSupported(api.repos.listCommitStatusesForRef({ ...repo, ref: headSha, per_page: 100 }));
    const newest = listed?.data.find(({ context }) => context === status.context);
    return newest?.target_url === runUrl && newest.state === status.state && newest.description === status.description;
  }

  await attempt('post the commit status', 'statuses: write', () =>
    retry(async (again) => {
      if (!again || !(await hasLanded())) await api.repos.createCommitStatus({ ...repo, sha: headSha, ...status });
    }),
  );
}

/** A status has no neutral state, so it follows the job's colour. */
function stateOf({ verdict, warnOnly }: Report) {
  const states = {
    pass: 'success',
    fail: warnOnly ? 'success' : 'failure',
    error: 'error',
    skipped: 'success',
  } as const;
  return states[verdict];
}
