import { byId, paginate } from './replies.ts';
import { resolveRef } from './state.ts';

export function publishRoutes(state) {
  const deleteComment = (_, id) => {
    state.comments.splice(state.comments.indexOf(byId(state.comments, id)), 1);
    return { status: 204 };
  };
  const listStatuses = ({ url }, ref) => {
    const sha = resolveRef(state, ref, 404);
    return paginate(url, state.statuses.filter((status) => status.sha === sha).reverse());
  };
  return [
    ['DELETE', 'issues/comments/(\\d+)', 'pull-requests', deleteComment],
    ['GET', 'commits/(.+)/statuses', 'statuses', listStatuses],
  ];
}
