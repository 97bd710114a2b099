import type { Report } from '../engine/report.ts';
import { tallyOf } from '../engine/verdict.ts';
import { renderMarkdown } from '../reporters/markdown.ts';
import type { GitHub } from './client.ts';
import { attempt } from './failure.ts';
import { ownLogin } from './identity.ts';

/** The limit is in characters, so as many bytes always fit. */
const MAX_BODY_BYTES = 65_536;

interface Comment {
  name: string;
  pullNumber: number;
  runUrl: string;
  /** Start no comment for a report with nothing to act on. One that exists is still brought up to date. */
  onlyOnFindings: boolean;
}

/** Keeps one comment for each name. An old comment is only ever overwritten: anyone with write access can edit it. */
export async function publishComment(github: GitHub, report: Report, comment: Comment): Promise<void> {
  const { api, repo } = github;
  const { name, pullNumber, runUrl, onlyOnFindings } = comment;
  const marker = `<!-- agent-governance: ${encodeURIComponent(name)} -->`;
  const opening = `${marker}\n\n`;
  const body = opening + renderMarkdown(report, { maxBytes: MAX_BODY_BYTES - opening.length, title: name, runUrl });
  await attempt('publish the pull request comment', 'pull-requests: write', async () => {
    const id = await findOwnComment(github, pullNumber, marker);
    if (id !== undefined) await api.issues.updateComment({ ...repo, comment_id: id, body });
    else if (!onlyOnFindings || hasFindings(report)) {
      await api.issues.createComment({ ...repo, issue_number: pullNumber, body });
    }
  });
}

function hasFindings(report: Report): boolean {
  const { errors, warnings } = tallyOf(report);
  return report.verdict === 'fail' || report.verdict === 'error' || errors + warnings > 0;
}

/** Anyone can paste the marker, and the token could edit their comment, so the author must match as well. */
async function findOwnComment(github: GitHub, pullNumber: number, marker: string): Promise<number | undefined> {
  const { api, repo } = github;
  const pages = api.paginate.iterator(api.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 });
  let login: string | undefined;
  for await (const page of pages) {
    for (const { id, body, user } of page.data) {
      if (!body?.startsWith(marker)) continue;
      login ??= await ownLogin(github);
      if (user?.login === login) return id;
    }
  }
  return undefined;
}
