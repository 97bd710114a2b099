import type { Report } from '../engine/report.ts';
import { tallyOf } from '../engine/verdict.ts';
import { renderMarkdown } from '../reporters/markdown.ts';
import type { GitHub } from './client.ts';
import { attempt, isNotFound, isUnsupported } from './failure.ts';
import { learnLogin, ownAmong } from './identity.ts';

/** The limit is in characters, so as many bytes always fit. */
const MAX_BODY_BYTES = 65_536;
/** For a twin that cannot be deleted. It has no marker, so no later run takes it up. */
const SUPERSEDED = 'This report has moved to an earlier comment.';

interface Comment {
  name: string;
  pullNumber: number;
  /** The commit that was judged. */
  headSha: string;
  runUrl: string;
  note?: string;
  /** Start no comment for a report with nothing to act on. One that exists is still brought up to date. */
  onlyOnFindings: boolean;
}

/** `outdated`: the pull request has a newer head, whose report this one must not replace. `none`: no comment was due. */
export type Outcome = 'current' | 'outdated' | 'none';

/** Keeps one comment for each name. An old comment is only ever overwritten: anyone with write access can edit it. */
export function publishComment(github: GitHub, report: Report, comment: Comment): Promise<Outcome> {
  const { name, pullNumber, headSha, runUrl, note, onlyOnFindings } = comment;
  const marker = `<!-- agent-governance: ${encodeURIComponent(name)} -->`;
  const opening = `${marker}\n\n`;
  const maxBytes = MAX_BODY_BYTES - opening.length;
  const body = opening + renderMarkdown(report, { maxBytes, title: name, runUrl, note });
  const mayStart = report.verdict !== 'skipped' && (!onlyOnFindings || hasFindings(report));
  const thread = threadOf(github, pullNumber, marker);
  let created: number | undefined;

  /** Looks before each write, so it can be repeated after a failure at any point. */
  async function settle(): Promise<Outcome> {
    const [oldest, ...extras] = await thread.ownComments();
    // Racing runs all keep the oldest, so they never delete each other's last comment.
    for (const id of extras) await thread.remove(id);
    if (oldest === undefined && !mayStart) return 'none';
    if (created !== undefined && (oldest ?? created) === created) return 'current';
    if ((await thread.headSha()) !== headSha) return 'outdated';
    if (oldest !== undefined) {
      await thread.update(oldest, body);
      return 'current';
    }
    created = await thread.create(body);
    // Another run may have found no comment at the same moment.
    return settle();
  }

  return attempt('publish the pull request comment', 'pull-requests: write', () => github.retry(settle));
}

function hasFindings(report: Report): boolean {
  const { errors, warnings } = tallyOf(report);
  return report.verdict === 'fail' || report.verdict === 'error' || errors + warnings > 0;
}

/** A pull request's conversation, as far as it concerns the comments with one marker. */
function threadOf(github: GitHub, number: number, marker: string) {
  const { api, repo } = github;
  return {
    /** Oldest first. */
    async ownComments(): Promise<number[]> {
      const all = await api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
      const marked = all.filter(({ body }) => body?.startsWith(marker));
      return (await ownAmong(github, marked)).map(({ id }) => id);
    },
    async headSha(): Promise<string> {
      return (await api.pulls.get({ ...repo, pull_number: number })).data.head.sha;
    },
    async create(body: string): Promise<number> {
      const { data } = await api.issues.createComment({ ...repo, issue_number: number, body });
      learnLogin(github, data);
      return data.id;
    },
    async update(id: number, body: string): Promise<void> {
      await api.issues.updateComment({ ...repo, comment_id: id, body });
    },
    async remove(id: number): Promise<void> {
      await api.issues.deleteComment({ ...repo, comment_id: id }).catch(async (error: unknown) => {
        if (isUnsupported(error)) await this.update(id, SUPERSEDED);
        else if (!isNotFound(error)) throw error;
      });
    },
  };
}
