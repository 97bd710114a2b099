import type { Report, Result, SessionSummary } from '../../engine/report.ts';
import { groupBy } from '../../input/group.ts';
import { type Digest, digestOf } from '../digest.ts';
import { fileNameOf, shortened } from '../wording.ts';

export interface SessionView extends SessionSummary {
  /** The id of its element. A session's own id is untrusted, and could be that of another element. */
  anchor: string;
  /** Its file's name, which says more than an id, unless other sessions share it. */
  name: string;
  /** The worst first. */
  results: Result[];
}

/** What the sections of the page share. */
export interface View {
  report: Report;
  digest: Digest;
  /** By id, the worst first. */
  sessions: Map<string | null, SessionView>;
}

export function viewOf(report: Report): View {
  const digest = digestOf(report);
  const results = groupBy(digest.results, ({ sessionId }) => sessionId);
  const ranks = new Map([...results.keys()].map((id, rank) => [id, rank]));
  const rankOf = ({ id }: SessionSummary) => ranks.get(id) ?? ranks.size;
  const fileOf = ({ files }: SessionSummary) => fileNameOf(files[0] ?? '');
  const namesakes = groupBy(report.sessions, fileOf);
  const sessions = report.sessions
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((session, index) => ({
      ...session,
      anchor: `session-${index + 1}`,
      name: (namesakes.get(fileOf(session))?.length === 1 && fileOf(session)) || shortened(session.id),
      results: results.get(session.id) ?? [],
    }));
  return { report, digest, sessions: new Map(sessions.map((session) => [session.id, session])) };
}
