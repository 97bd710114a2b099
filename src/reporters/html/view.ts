import type { Report, Result, SessionSummary } from '../../engine/report.ts';
import { groupBy } from '../../input/group.ts';
import { type Digest, digestOf } from '../digest.ts';

export interface SessionView extends SessionSummary {
  /** The id of its element. A session's own id is untrusted, and could be that of another element. */
  anchor: string;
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
  const sessions = report.sessions
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((session, index) => ({ ...session, anchor: `session-${index + 1}`, results: results.get(session.id) ?? [] }));
  return { report, digest, sessions: new Map(sessions.map((session) => [session.id, session])) };
}
