import type { GitHub } from '../client.ts';
import { ApiError, attempt, ifSupported } from '../failure.ts';
import type { PullRequest } from '../pull-request.ts';

export interface Review {
  id: number;
  /** Its name in GraphQL, which not every server lists. */
  node_id?: string;
  state: string;
  body: string;
  /** Null for an account that was deleted. */
  user: { login: string; type: string } | null;
}

interface EditHistory {
  node: {
    lastEditedAt: string | null;
    userContentEdits: { totalCount: number; nodes: ({ editor: { login: string } | null } | null)[] } | null;
  } | null;
}

const SUBMITTED = ['APPROVED', 'CHANGES_REQUESTED', 'COMMENTED'];
/** GitHub gives `write` for a maintainer too, and for a custom role that is built on it. */
const MAY_WAIVE = ['admin', 'write'];
/** REST shows an edited review under its reviewer's name, with no sign of the edit. */
const EDIT_HISTORY = `query($id: ID!) { node(id: $id) { ... on PullRequestReview {
  lastEditedAt userContentEdits(first: 100) { totalCount nodes { editor { login } } } } } }`;

/** Decides whose reviews may waive. It asks GitHub last, and about each person once. */
export class Reviewers {
  readonly #github: GitHub;
  readonly #pull: PullRequest;
  readonly #allowAuthor: boolean;
  readonly #access = new Map<string, Promise<string>>();

  constructor(github: GitHub, pull: PullRequest, allowAuthor: boolean) {
    this.#github = github;
    this.#pull = pull;
    this.#allowAuthor = allowAuthor;
  }

  /** The end of a sentence that says why the review cannot waive; null if it can. */
  async objectionTo(review: Review): Promise<string | null> {
    const { state, user } = review;
    if (!SUBMITTED.includes(state)) return `the review is ${state === 'DISMISSED' ? 'dismissed' : 'not submitted'}.`;
    if (user?.type !== 'User') return 'only a person can waive, not a bot or a deleted account.';
    if (!this.#allowAuthor && user.login.toLowerCase() === this.#pull.author.toLowerCase()) {
      return 'the author of the pull request cannot waive, unless the config sets `waivers.allow_author`.';
    }
    try {
      if (!MAY_WAIVE.includes(await this.#accessOf(user.login))) return 'waiving needs write access to the repository.';
      if (await this.#isOwnWords(review, user.login)) return null;
      return 'someone else has edited the review, or GitHub does not show who has. Submit a new review.';
    } catch (error) {
      if (error instanceof ApiError) return `it could not be verified. ${error.message}`;
      throw error;
    }
  }

  #accessOf(username: string): Promise<string> {
    const { api, repo } = this.#github;
    const access =
      this.#access.get(username) ??
      attempt('read the reviewer’s access', 'contents: read', async () => {
        const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repo, username });
        return data.permission;
      });
    this.#access.set(username, access);
    return access;
  }

  /** Every edit counts, not only the last: a reviewer who mends a typo has not vouched for a line that was slipped in. */
  async #isOwnWords(review: Review, login: string): Promise<boolean> {
    const history = await attempt('read who edited the review', 'pull-requests: read', () =>
      ifSupported(this.#historyOf(review)),
    );
    // A server that keeps no history has only REST's word to give.
    if (history === null) return true;
    const { node } = history;
    if (node?.lastEditedAt === null) return true;
    if (!node?.userContentEdits) return false;
    const { totalCount, nodes } = node.userContentEdits;
    return totalCount > 0 && nodes.filter((edit) => edit?.editor?.login === login).length === totalCount;
  }

  async #historyOf({ id: review_id, node_id }: Review): Promise<EditHistory> {
    const { api, repo } = this.#github;
    const id =
      node_id ?? (await api.pulls.getReview({ ...repo, pull_number: this.#pull.number, review_id })).data.node_id;
    return { node: (await api.graphql<EditHistory>(EDIT_HISTORY, { id })).node };
  }
}
