import type { Report } from '../engine/report.ts';

/**
 * The repository and ref that the Action was run from, so that links lead to the manual of that very version. On any
 * other server, nothing says whether the Action came from there or from github.com. `uses: ./` has neither value.
 */
export function originOf(env: NodeJS.ProcessEnv): Pick<Report, 'action'> {
  const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  return server === 'https://github.com' && repository && ref ? { action: { repository, ref } } : {};
}
