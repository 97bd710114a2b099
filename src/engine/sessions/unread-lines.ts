import type { Facts } from '../../facts/facts.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import { hasRun } from '../../session/event.ts';

const PAST_LIMIT =
  'This shell command is past a limit on its length, nesting or number of parts, so what it did cannot be judged. ' +
  'Have the agent work in shorter commands; docs/limits.md gives the limits.';

/** Padding must not hide a command, so a line that ran and was not read to its end voids the verdict. */
export function unreadLines({ calls }: Facts): Diagnostic[] {
  const place = calls.find(({ pastLimit, status }) => pastLimit && hasRun(status))?.at.place;
  return place ? [{ severity: 'error', file: place.file, line: place.line ?? undefined, message: PAST_LIMIT }] : [];
}
