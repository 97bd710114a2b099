// Claude Code tells a hook that it is about to ask, but neither for which call nor what the answer was.
import { type OpenDialog, openDialogs } from '../../audit/open-dialogs.ts';
import { placeOfLog } from '../../audit/place.ts';
import type { LiveSession } from '../../guard/live.ts';
import { logDialog, logRan } from '../../guard/log.ts';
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
  const dialogs = isAttended(live) ? openDialogsOf(live) : [];
  if (dialogs.length === 0) return {};
  const { approvedCalls } = await import('./approvals.ts');
  for (const call of await approvedCalls(live, dialogs)) {
    const fault = await logRan(live, call);
    if (fault) return toPerson(fault);
  }
  return {};
}

/** A log that cannot be opened was reported when the dialog could not be written to it. */
function openDialogsOf({ host, id: session, workspace, env }: LiveSession): OpenDialog[] {
  try {
    return openDialogs(placeOfLog(workspace, env).path, { host, session });
  } catch {
    return [];
  }
}
