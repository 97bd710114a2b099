import { resolve } from 'node:path';
import type { OpenDialog } from '../../audit/open-dialogs.ts';
import { readSettled } from '../../guard/level-lag.ts';
import type { LiveSession } from '../../guard/live.ts';
import { keyOfCall } from '../../guard/log-entry.ts';
import { groupBy } from '../../input/group.ts';
import { type Call, hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import { resultOf } from '../../transcripts/claude-code/result.ts';
import { readJsonLines } from '../../transcripts/json/lines.ts';
import { type Fields, fieldsOf, objectsOf } from '../../transcripts/json/value.ts';
import { sourceFile } from '../../transcripts/source-file.ts';

/** The calls that ran after a dialog which only a person can have answered, latest first. `dialogs` is by tool. */
export async function approvedCalls(live: LiveSession, dialogs: Map<string, OpenDialog[]>): Promise<Call[]> {
  const session = await readSettled(live, (each) => callsIn(each).at(-1)?.status !== 'pending');
  if (!session) return [];
  const byTool = groupBy(callsIn(session), ({ tool }) => tool);
  const accepted = [...dialogs]
    .flatMap(([tool, open]) => askedAbout(live, byTool.get(tool) ?? [], open))
    .filter(({ status }) => hasRun(status));
  if (accepted.length === 0) return [];
  const byPrograms = decidedByPrograms(session, live.workspace);
  return accepted.filter(({ id }) => !byPrograms.has(id)).reverse();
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

/**
 * The ids of the calls that, by the host's own record, another hook or the host let through. A call's `permission`
 * will not do: it is also inferred from the mode, and a review shows its dialog in any mode.
 */
function decidedByPrograms({ files }: Session, workspace: string): Set<unknown> {
  const ids = new Set<unknown>();
  const note = (record: Fields) => {
    const { type, toolUseID } = fieldsOf(record.attachment);
    if (type === 'hook_permission_decision') ids.add(toolUseID);
    for (const block of objectsOf(fieldsOf(record.message).content)) {
      if (block.type === 'tool_result' && resultOf(block, record).decider === 'host') ids.add(block.tool_use_id);
    }
  };
  for (const name of files) readJsonLines(sourceFile(resolve(workspace, name), workspace), note, () => {});
  return ids;
}
