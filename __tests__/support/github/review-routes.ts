import { editComment, listForPull } from './comment-routes.ts';
import { fail, isLine, valid, validateBody } from './replies.ts';
import { add, getPull, now, pullCommits } from './state.ts';

const REVIEW_STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' };

/** Returns the index of the patch hunk that shows this line, or -1. */
function hunkOf(patch, side, line) {
  return [...(patch ?? '').matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].findIndex((match) => {
    const [start, count = 1] = side === 'LEFT' ? match.slice(1, 3) : match.slice(3, 5);
    return isLine(line) && line >= Number(start) && line < Number(start) + Number(count);
  });
}

function validateReviewComment(pull, comment, allowFileLevel) {
  const check = (ok, message) => ok || fail(422, 'Unprocessable Entity', [message]);
  validateBody(comment?.body);
  const { path, line, start_line, side = 'RIGHT', start_side = side } = comment;
  const file = pull.files.find((f) => f.filename === path);
  check(file, 'Path could not be resolved');
  check(comment.position === undefined, 'position is being retired and is not modelled here: send line');
  check(allowFileLevel || comment.subject_type === undefined, 'subject_type is not a review comment field');
  if (comment.subject_type === 'file') return;
  check(
    [side, start_side].every((s) => s === 'LEFT' || s === 'RIGHT'),
    'bad side',
  );
  const hunk = hunkOf(file.patch, side, line);
  check(hunk >= 0, 'line must be part of the diff');
  if (start_line === undefined) return;
  check(hunkOf(file.patch, start_side, start_line) === hunk, 'start_line must be in the same hunk as line');
  check(start_side !== side || start_line < line, 'start_line must precede line');
}

export function reviewRoutes(state) {
  const addReviewComment = (pull, comment) =>
    add(state, state.reviewComments, {
      line: null,
      side: 'RIGHT',
      subject_type: 'line',
      ...comment,
      pull: pull.number,
    });
  return [
    ['GET', 'pulls/(\\d+)/reviews', 'pull-requests', listForPull(state, 'reviews')],
    [
      'POST',
      'pulls/(\\d+)/reviews',
      'pull-requests',
      ({ body }, n) => {
        const pull = getPull(state, n);
        const { event, comments = [], commit_id = pull.headSha } = body;
        valid(event === undefined || Object.hasOwn(REVIEW_STATES, event), 'event', 'bad event');
        valid(pullCommits(pull).includes(commit_id), 'commit_id', 'commit is not part of the pull request');
        valid(pull.author !== state.actor || [undefined, 'COMMENT'].includes(event), 'event', 'own pull request');
        valid(event !== 'APPROVE' || state.mayApprove, 'event', 'this token is not permitted to approve');
        const isOwnDraft = (r) => r.pull === pull.number && r.state === 'PENDING' && r.user.login === state.actor;
        valid(!state.reviews.some(isOwnDraft), 'user_id', 'only one pending review per pull request');
        if (body.body || event === 'COMMENT' || event === 'REQUEST_CHANGES') validateBody(body.body);
        valid(Array.isArray(comments), 'comments', 'comments must be an array');
        for (const comment of comments) validateReviewComment(pull, comment, false); // one bad entry rejects all
        const outcome = event ? { state: REVIEW_STATES[event], submitted_at: now() } : { state: 'PENDING' };
        const review = add(state, state.reviews, { pull: pull.number, commit_id, body: body.body ?? '', ...outcome });
        for (const comment of comments)
          addReviewComment(pull, { ...comment, commit_id, pull_request_review_id: review.id });
        return { body: review };
      },
    ],
    ['GET', 'pulls/(\\d+)/comments', 'pull-requests', listForPull(state, 'reviewComments')],
    [
      'POST',
      'pulls/(\\d+)/comments',
      'pull-requests',
      ({ body }, n) => {
        const pull = getPull(state, n);
        valid(pullCommits(pull).includes(body.commit_id), 'commit_id', 'commit is not part of the pull request');
        validateReviewComment(pull, body, true);
        return { status: 201, body: addReviewComment(pull, body) };
      },
    ],
    ['PATCH', 'pulls/comments/(\\d+)', 'pull-requests', editComment(state, 'reviewComments')],
  ];
}
