import { matches, paginate } from './replies.ts';
import { getPull, pullCommits, resolveRef, user, webUrl } from './state.ts';

export function pullRoutes(state) {
  const showRepo = (name) => name && { full_name: name, name: name.split('/')[1], owner: user(name.split('/')[0]) };
  const showPull = (p) => ({
    id: p.number,
    number: p.number,
    state: p.state,
    title: p.title ?? 'A change',
    body: p.body ?? null,
    draft: p.draft ?? false,
    user: user(p.author),
    labels: p.labels.map((name) => ({ name })),
    html_url: `${webUrl(state)}/pull/${p.number}`,
    merge_commit_sha: p.mergeSha,
    head: { sha: p.headSha, ref: p.headRef, repo: showRepo(p.headRepo) }, // repo is null for a deleted fork
    base: { sha: p.baseSha, ref: p.baseRef, repo: showRepo(state.repo) },
  });
  const showFile = (file) => {
    const [additions, deletions] = [/^\+/gm, /^-/gm].map((sign) => file.patch?.match(sign)?.length ?? 0);
    return { status: 'modified', additions, deletions, changes: additions + deletions, ...file };
  };
  return [
    [
      'GET',
      'pulls',
      'pull-requests',
      ({ url }) => {
        const wanted = url.searchParams.get('state') ?? 'open';
        const head = (p) => `${p.headRepo?.split('/')[0]}:${p.headRef}`;
        const pulls = state.pulls.filter((p) => [p.state, 'all'].includes(wanted) && matches(url, 'head', head(p)));
        return paginate(url, pulls.filter((p) => matches(url, 'base', p.baseRef)).map(showPull));
      },
    ],
    [
      'GET',
      'pulls/(\\d+)',
      'pull-requests',
      (_, n) => ({ body: { ...showPull(getPull(state, n)), changed_files: getPull(state, n).files.length } }),
    ],
    [
      'GET',
      'pulls/(\\d+)/files',
      'pull-requests',
      ({ url }, n) => paginate(url, getPull(state, n).files.slice(0, 3000).map(showFile)),
    ],
    [
      'GET',
      'pulls/(\\d+)/commits',
      'pull-requests',
      ({ url }, n) =>
        paginate(
          url,
          pullCommits(getPull(state, n))
            .reverse()
            .map((sha) => ({
              sha,
              author: user(getPull(state, n).author),
              commit: { message: getPull(state, n).commitMessage ?? 'A change' },
            })),
        ),
    ],
    [
      'GET',
      'commits/(.+)/pulls',
      'pull-requests',
      ({ url }, ref) => {
        const sha = resolveRef(state, ref, 422); // open pull requests from forks are not found this way
        const hasCommit = (p) =>
          p.state === 'open' ? p.headRepo === state.repo && pullCommits(p).includes(sha) : p.mergeSha === sha;
        return paginate(url, state.pulls.filter(hasCommit).map(showPull));
      },
    ],
  ];
}
