import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import type { Session } from '../session/session.ts';
import type { Family } from './family.ts';
import { type JoinedSession, Joiner } from './join.ts';

/** The second pass: reads one session at a time. One that cannot be read is reported, and the rest go on. */
export function* readFamilies(families: readonly Family[], diagnostics: Diagnostic[]): Generator<JoinedSession> {
  for (const family of families) {
    const joiner = new Joiner(family);
    for (const root of joiner.unread) {
      const joined = attempt(diagnostics, () => joiner.join(root));
      if (!joined) continue;
      // Hosts start helpers of their own, to name a session or warm a cache, with no call and no effect.
      const isHelper = root !== family.members[0] && !joined.session.events.some(({ type }) => type === 'call');
      if (!isHelper || joined.session.gaps.length) yield joined;
    }
  }
}

export function hasWorkToJudge({ events }: Session): boolean {
  return events.some(({ type }) => type === 'call' || type === 'message');
}

/** Runs one step, and notes a fault in the input instead of ending on it. */
export function attempt<T>(diagnostics: Diagnostic[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    diagnostics.push(...error.diagnostics);
    return undefined;
  }
}
