import type { OpenDialog } from '../../audit/open-dialogs.ts';
import { readSettled } from '../../guard/evidence/settled-session.ts';
import type { LiveSession } from '../../guard/live.ts';
import { keyOfCall } from '../../guard/log-entry.ts';
import { groupBy } from '../../input/group.ts';
import { type Call, hasRun, isSurelyUnattended } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';

/** The calls that ran after a dialog which only a person can have answered, latest first. */
export async function approvedCalls(live: LiveSession, dialogs: OpenDialog[]): Promise<Call[]> {
  const session = await readSettled(live, (each) => callsIn(each).at(-1)?.status !== 'pending');
  if (!session) return [];
  const byTool = groupBy(callsIn(session), ({ tool }) => tool);
  return [...groupBy(dialogs, ({ tool }) => tool)]
    .flatMap(([tool, open]) => askedAbout(live, byTool.get(tool) ?? [], open))
    .filter((call) => hasRun(call.status) && !isSurelyUnattended(call))
    .reverse();
}

function callsIn({ events }: Session): Call[] {
  return events.filter((event) => event.type === 'call');
}

/**
 * A dialog is about the last call like it that had been issued by then. Where several were issued together, it could
 * be about any, so they count only if each had one.
 */
function askedAbout(live: LiveSession, calls: Call[], dialogs: OpenDialog[]): Call[] {
  const timeOf = ({ time }: Call) => time ?? Number.POSITIVE_INFINITY;
  const inOrder = calls.toSorted((one, other) => timeOf(one) - timeOf(other));
  const alike = groupBy(inOrder, (call) => keyOfCall(live, call));
  const subjects = dialogs.flatMap(({ key = '', shownAt }) => {
    const last = alike.get(key)?.findLast((call) => timeOf(call) <= Date.parse(shownAt));
    return last ? [{ key, batch: last.batch }] : [];
  });
  return [...groupBy(subjects, ({ key, batch }) => `${key} ${batch}`).values()].flatMap((shown) => {
    const [{ key, batch }] = shown;
    const together = alike.get(key)?.filter((call) => call.batch === batch) ?? [];
    return shown.length >= together.length ? together : [];
  });
}
