import type { Waiver } from '../../engine/report.ts';
import type { Waivers } from '../../engine/waivers.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import { counted, listed, quoted } from '../../reporters/wording.ts';
import type { GitHub } from '../client.ts';
import { ApiError, attempt } from '../failure.ts';
import type { PullRequest } from '../pull-request.ts';
import { waiverLinesOf } from './lines.ts';
import { type Review, Reviewers } from './reviewers.ts';

/** Anyone can review a public pull request, and must not be able to fill its report. */
const MOST_REFUSALS = 10;

export interface WaiverSearch {
  pull: PullRequest;
  /** The findings that can be waived. */
  ids: ReadonlySet<string>;
  allowAuthor: boolean;
}

/** The waivers in a pull request's reviews. What GitHub cannot confirm waives nothing, and is never an error. */
export async function readWaivers(github: GitHub, { pull, ids, allowAuthor }: WaiverSearch): Promise<Waivers> {
  const granted = new Map<string, Waiver>();
  const refusals = new Set<string>();
  const reviewers = new Reviewers(github, pull, allowAuthor);
  const reviews = await listReviews(github, pull.number).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    refusals.add(`No waiver was applied. ${error.message}`);
    return [];
  });

  // The newest first: its reason stands, and a refusal that a later review has made up for is not mentioned.
  for (const review of reviews.toReversed()) {
    const by = review.user?.login ?? 'ghost';
    const refuse = (why: string) => refusals.add(`A waiver by ${quoted(by)} was not applied: ${why}`);
    const { lines, problems } = waiverLinesOf(review.body ?? '');
    for (const problem of problems) refuse(`${problem}.`);
    const named = lines.flatMap((line) => line.ids.map((id) => ({ id, reason: line.reason })));
    const unknown = new Set(named.filter(({ id }) => !ids.has(id)).map(({ id }) => quoted(id)));
    if (unknown.size > 0) refuse(`no error or warning of this report has the id ${listed([...unknown])}.`);
    const wanted = named.filter(({ id }) => ids.has(id) && !granted.has(id));
    if (wanted.length === 0) continue;
    const objection = await reviewers.objectionTo(review);
    if (objection) refuse(objection);
    else for (const { id, reason } of wanted) granted.set(id, { by, reason });
  }
  return { granted, diagnostics: diagnosticsOf([...refusals]) };
}

function listReviews({ api, repo }: GitHub, number: number): Promise<Review[]> {
  return attempt('read the pull request’s reviews', 'pull-requests: read', () =>
    api.paginate(api.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 }),
  );
}

function diagnosticsOf(refusals: string[]): Diagnostic[] {
  const messages = refusals.slice(0, MOST_REFUSALS);
  const hidden = refusals.length - messages.length;
  if (hidden > 0) messages.push(`Not applied either: ${counted(hidden, 'older waiver')}.`);
  return messages.map((message) => ({ severity: 'warning', file: null, message }));
}
