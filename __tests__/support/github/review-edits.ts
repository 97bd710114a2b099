import { now } from './state.ts';

/** GraphQL's edit history of a review, whose `editors` are logins, oldest first. The first version is listed as an edit. */
export function reviewEdits(state, { id }) {
  const review = state.reviews.find(({ node_id }) => node_id === id);
  if (!review) return { body: { data: { node: null }, errors: [{ type: 'NOT_FOUND', message: 'No such node' }] } };
  const logins = review.editors ? [review.user.login, ...review.editors].reverse() : [];
  const nodes = logins.slice(0, 100).map((login) => ({ editor: login && { login } }));
  const userContentEdits = { totalCount: logins.length, nodes };
  return { body: { data: { node: { lastEditedAt: review.editors ? now() : null, userContentEdits } } } };
}
