import type { GitHub } from '../client.ts';
import { ApiError, attempt } from '../failure.ts';
import type { PullRequest } from '../target.ts';

export interface Review {
  node_id: string;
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
  readonly #author: string;
  readonly #allowAuthor: boolean;
  readonly #access = new Map<string, Promise<string>>();

  constructor(github: GitHub, { author }: PullRequest, allowAuthor: boolean) {
    this.#github = github;
    this.#author = author.toLowerCase();
    this.#allowAuthor = allowAuthor;
  }

  /** The end of a sentence that says why the review cannot waive; null if it can. */
  async objectionTo({ node_id, state, user }: Review): Promise<string | null> {
    if (!SUBMITTED.includes(state)) return `the review is ${state === 'DISMISSED' ? 'dismissed' : 'not submitted'}.`;
    if (user?.type !== 'User') return 'only a person can waive, not a bot or a deleted account.';
    if (!this.#allowAuthor && user.login.toLowerCase() === this.#author) {
      return 'the author of the pull request cannot waive, unless the config sets `waivers.allow_author`.';
    }
    try {
      if (!MAY_WAIVE.includes(await this.#accessOf(user.login))) return 'waiving needs write access to the repository.';
      if (await this.#isOwnWords(node_id, user.login)) return null;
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
  async #isOwnWords(id: string, login: string): Promise<boolean> {
    const { node } = await attempt('read who edited the review', 'pull-requests: read', () =>
      this.#github.api.graphql<EditHistory>(EDIT_HISTORY, { id }),
    );
    if (node?.lastEditedAt === null) return true;
    if (!node?.userContentEdits) return false;
    const { totalCount, nodes } = node.userContentEdits;
    return totalCount > 0 && nodes.filter((edit) => edit?.editor?.login === login).length === totalCount;
  }
}
