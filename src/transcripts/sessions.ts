import { attempt, type Diagnostic } from '../input/diagnostic.ts';
import { MAX_SESSIONS } from '../input/limits.ts';
import { isWork } from '../session/event.ts';
import type { Session } from '../session/session.ts';
import { type Family, isSubagent } from './family.ts';
import { distinctBranches } from './forks.ts';
import { type JoinedSession, Joiner } from './join.ts';

/** The second pass: reads one family at a time. A session that cannot be read is reported, and the rest go on. */
export function* readFamilies(families: readonly Family[], diagnostics: Diagnostic[]): Generator<JoinedSession> {
  if (families.length > MAX_SESSIONS) {
    const message = `There are ${families.length} sessions, and the limit is ${MAX_SESSIONS}. Judge them in several runs.`;
    diagnostics.push({ severity: 'error', file: null, message });
    return;
  }
  for (const family of families) {
    const joiner = new Joiner(family);
    const roots = family.members.filter((member, index) => index === 0 || !isSubagent(member));
    yield* distinctBranches(roots.flatMap((root) => attempt(diagnostics, () => joiner.join(root)) ?? []));
    for (const orphan of joiner.unread) {
      const joined = attempt(diagnostics, () => joiner.join(orphan));
      // Hosts start helpers of their own, to name a session or warm a cache, with no call and no effect.
      if (joined?.session.gaps.length || joined?.session.events.some(({ type }) => type === 'call')) yield joined;
    }
  }
}

export function hasWorkToJudge({ events }: Session): boolean {
  return events.some(isWork);
}
