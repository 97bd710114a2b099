import type { Report } from '../../engine/report.ts';
import { type Located, reviewPlanOf } from '../../reporters/placed-findings.ts';
import { findingComment, reviewSummary } from '../../reporters/review-text.ts';
import type { GitHub } from '../client.ts';
import { attempt, isNotFound } from '../failure.ts';
import { ownAmong } from '../identity.ts';
import { withoutCommand } from '../waivers/lines.ts';
import { commentMarker, readMarked, reviewMarker } from './marker.ts';
import { type OwnComment, rewritesOf } from './rewrites.ts';

interface Review {
  name: string;
  pullNumber: number;
  /** The commit that was judged. */
  headSha: string;
  /** It was seen to be the pull request's head a moment ago, which saves a request. */
  seenAsHead: boolean;
  /** A review of the Action's own started this run. To answer it with another could go on for ever. */
  isEcho: boolean;
}

/** Comments on each finding once, and keeps the comments true. `outdated`: the pull request has a newer head. */
export async function publishReview(github: GitHub, report: Report, review: Review): Promise<'current' | 'outdated'> {
  if (!hasJudgedDiff(report)) return 'current';
  const { api, repo } = github;
  const { name, pullNumber, headSha, seenAsHead, isEcho } = review;
  const pull = { ...repo, pull_number: pullNumber };
  const plan = reviewPlanOf(report);

  const draftOf = (finding: Located) => ({
    path: finding.location.path,
    line: finding.location.line ?? undefined,
    side: finding.location.side === 'head' ? 'RIGHT' : 'LEFT',
    body: commentMarker(name, finding.first.id) + findingComment(finding, report, name),
  });

  /** Looks before it writes, so it can be repeated after a failure at any point. */
  async function settle(again: boolean) {
    const comments = await ownComments(github, review);
    const commented = new Set(comments.map(({ findingId }) => findingId));
    const fresh = isEcho ? [] : plan.inline.filter(({ ids }) => !ids.some((id) => commented.has(id)));
    const rewrites = rewritesOf(comments, report, name);
    if (fresh.length + rewrites.length === 0) return 'current';
    if ((again || !seenAsHead) && (await api.pulls.get(pull)).data.head.sha !== headSha) return 'outdated';
    for (const comment of rewrites) await rewrite(github, comment, name);
    if (fresh.length === 0) return 'current';
    // Waivers are read from this text, and with a personal token it stands under a person's name.
    const body = reviewMarker(name) + withoutCommand(reviewSummary(fresh.length, report, name));
    await api.pulls.createReview({ ...pull, event: 'COMMENT', commit_id: headSha, body, comments: fresh.map(draftOf) });
    return 'current';
  }

  return attempt('publish the review comments', 'pull-requests: write', () => github.retry(settle));
}

/** Any other run lacks findings that may well stand. */
function hasJudgedDiff({ verdict, changes = [] }: Report): boolean {
  return (verdict === 'pass' || verdict === 'fail') && changes.length > 0;
}

async function ownComments(github: GitHub, { name, pullNumber }: Review): Promise<OwnComment[]> {
  const { api, repo } = github;
  const all = await api.paginate(api.pulls.listReviewComments, { ...repo, pull_number: pullNumber, per_page: 100 });
  const marked = all.flatMap(({ id, user, body }) => {
    const read = readMarked(name, body);
    return read ? { id, user, ...read } : [];
  });
  return ownAmong(github, marked);
}

async function rewrite({ api, repo }: GitHub, { id, findingId, text }: OwnComment, name: string): Promise<void> {
  const body = commentMarker(name, findingId) + text;
  await api.pulls.updateReviewComment({ ...repo, comment_id: id, body }).catch((error: unknown) => {
    // Someone has just deleted it.
    if (!isNotFound(error)) throw error;
  });
}
