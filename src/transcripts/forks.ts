import { type Call, type Event, isWork } from '../session/event.ts';
import type { EventAddress, Session } from '../session/session.ts';
import type { JoinedSession } from './join.ts';

interface Branch {
  joined: JoinedSession;
  /** One for each event. */
  prints: string[];
}

/**
 * Of sessions that open alike, oldest first, those that did something of their own. One that a fork carried on whole
 * becomes part of that fork. Where both went on, the later one is told which of its events the earlier one has too.
 */
export function distinctBranches(sessions: readonly JoinedSession[]): readonly JoinedSession[] {
  if (sessions.length < 2) return sessions;
  const branches = sessions.map((joined) => ({ joined, prints: joined.session.events.map(printOf) }));
  sharePermissions(branches);
  const kept = withOwnEvents(branches);
  const distinct = branches.filter((branch) => kept.has(branch));
  const firstSeen = new Map<string, EventAddress>();
  for (const { joined, prints } of distinct) noteInherited(joined.session, prints, firstSeen);
  return distinct.map(({ joined }) => joined);
}

/** A fork may drop the sign that its history ran with nobody there, which must not excuse that history. */
function sharePermissions(branches: readonly Branch[]): void {
  const calls = branches.flatMap(({ joined, prints }) =>
    joined.session.events.flatMap((event, index) => (event.type === 'call' ? { event, print: prints[index] } : [])),
  );
  const known = new Map<string | undefined, Call['permission']>();
  for (const { event, print } of calls) if (event.permission !== 'unknown') known.set(print, event.permission);
  for (const { event, print } of calls)
    if (event.permission === 'unknown') event.permission = known.get(print) ?? 'unknown';
}

function withOwnEvents(branches: readonly Branch[]): Set<Branch> {
  const kept = new Set<Branch>();
  const holders = new Map<string, Session>();
  for (const branch of branches.toSorted((a, b) => b.prints.length - a.prints.length)) {
    const { session, diagnostics } = branch.joined;
    const holder = holders.get(branch.prints.at(-1) ?? '');
    // What a damaged record held is not known to be anywhere else.
    if (holder && !diagnostics.length && branch.prints.every((print) => holders.has(print))) {
      holder.files = [...new Set([...holder.files, ...session.files])];
      continue;
    }
    kept.add(branch);
    for (const print of branch.prints) holders.set(print, session);
  }
  return kept;
}

function noteInherited(session: Session, prints: readonly string[], firstSeen: Map<string, EventAddress>): void {
  const inherited = new Map<string, EventAddress>();
  let sharesWork = false;
  for (const [index, event] of session.events.entries()) {
    const print = prints[index] ?? '';
    const first = firstSeen.get(print);
    if (!first) firstSeen.set(print, { session: session.id, event: event.id });
    else if (first.session !== session.id) {
      inherited.set(event.id, first);
      sharesWork ||= isWork(event);
    }
  }
  // Two runs can be given the same prompt at the same moment.
  if (sharesWork) session.inherited = inherited;
}

/** A fork may give a message a new id, but keeps its time and its content. */
function printOf(event: Event): string {
  const { type, time } = event;
  if (type === 'call') return JSON.stringify([type, time, event.id, event.input, event.status, event.output]);
  return JSON.stringify([type, time ?? event.id, type === 'outcome' ? event.output : event.text]);
}
