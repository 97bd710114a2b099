import { byId, paginate, validateBody } from './replies.ts';
import { add, getPull, now } from './state.ts';

// As on GitHub, a token with write access can edit anyone's comment.
export const editComment =
  (state, key) =>
  ({ body }, id) => {
    const comment = byId(state[key], id);
    validateBody(body.body);
    return { body: Object.assign(comment, { body: body.body, updated_at: now() }) };
  };

export const listForPull =
  (state, key) =>
  ({ url }, n) =>
    getPull(state, n) &&
    paginate(
      url,
      state[key].filter((item) => (item.pull ?? item.issue) === Number(n)),
    );

export function commentRoutes(state) {
  return [
    ['GET', 'issues/(\\d+)/comments', 'pull-requests', listForPull(state, 'comments')],
    [
      'POST',
      'issues/(\\d+)/comments',
      'pull-requests',
      ({ body }, n) => {
        validateBody(body.body);
        return { status: 201, body: add(state, state.comments, { issue: getPull(state, n).number, body: body.body }) };
      },
    ],
    ['PATCH', 'issues/comments/(\\d+)', 'pull-requests', editComment(state, 'comments')],
  ];
}
