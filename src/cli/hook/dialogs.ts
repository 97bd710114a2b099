// Claude Code tells a hook that it is about to ask, but neither for which call nor what the answer was.
import { type OpenDialog, openDialogs } from '../../audit/open-dialogs.ts';
import { placeOfLog } from '../../audit/place.ts';
import { recentEntries } from '../../audit/tail.ts';
import type { LiveSession } from '../../guard/live.ts';
import { logDialog, logRan } from '../../guard/log.ts';
import { textOf } from '../../transcripts/json/value.ts';
import { type Answer, toPerson } from './answer.ts';
import { callOf, sessionOf } from './live.ts';
import type { Payload } from './payload.ts';

/** Without a terminal the request goes to a program, which may answer it by itself. */
function isAttended({ env }: LiveSession): boolean {
  const attended = env.CLAUDE_CODE_SESSION_ATTENDED;
  return attended === undefined ? env.CLAUDE_CODE_ENTRYPOINT === 'cli' : attended === '1';
}

export async function onDialog(payload: Payload): Promise<Answer> {
  const live = sessionOf(payload);
  return isAttended(live) ? toPerson(await logDialog(live, callOf(payload))) : {};
}

/**
 * Logs the approvals of the turn that is over. It cannot be done as each call ends: another hook may have answered in
 * the person's place, and the transcript says so only later.
 */
export async function settleDialogs(payload: Payload): Promise<Answer> {
  const live = sessionOf(payload);
  const dialogs = isAttended(live) ? openByTool(live) : null;
  if (!dialogs?.size) return {};
  const { approvedCalls } = await import('./approvals.ts');
  for (const call of await approvedCalls(live, dialogs)) {
    const fault = await logRan(live, call);
    if (fault) return toPerson(fault);
  }
  return {};
}

/** Null where there is no log. One that cannot be opened was reported when the dialog could not be written to it. */
function openByTool({ host, id: session, workspace, env }: LiveSession): Map<string, OpenDialog[]> | null {
  const { path } = placeOfLog(workspace, env);
  try {
    const tools = new Set(recentEntries(path).map(({ fields }) => textOf(fields.tool)));
    const open = [...tools].map((tool) => [tool, openDialogs(path, { host, session, tool })] as const);
    return new Map(open.filter(([, dialogs]) => dialogs.length > 0));
  } catch {
    return null;
  }
}
