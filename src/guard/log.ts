// What the shells tell the audit log. Nothing here rejects, so the log can never change a ruling.
import type { Answer } from '../audit/entry.ts';
import { openDialogs } from '../audit/open-dialogs.ts';
import { AUDIT_VARIABLE, placeOfLog } from '../audit/place.ts';
import type { LiveCall, LiveSession } from './live.ts';
import type { Ruling } from './ruling.ts';

/** Null, or why the entry could not be written: a sentence that the shell shows to the person. */
export type LogFault = string | null;

type Writer = typeof import('./log-entry.ts');

/** The commonest calls. They execute nothing, so an entry for each would only fill the log. */
const NEED_NO_LEAVE = new Set<LiveCall['action']['kind']>(['read', 'search', 'todos', 'ask', 'plan', 'internal']);

/** `call` is null for a ruling on a prompt or a stop. */
export function logRuling(live: LiveSession, call: LiveCall | null, { effect, grounds }: Ruling): Promise<LogFault> {
  return writing(live, ({ write }) => write(live, call, { event: 'ruling', effect, grounds }));
}

/** The host is asking a person about the call. Its `id` may be null. */
export function logDialog(live: LiveSession, call: LiveCall): Promise<LogFault> {
  return writing(live, ({ write, keyOfCall }) =>
    write(live, call, { event: 'dialog', key: call.id === null ? keyOfCall(live, call) : undefined }),
  );
}

/** Only for what the host reports as the reply to its dialog. */
export function logAnswer(live: LiveSession, call: LiveCall, answer: Answer): Promise<LogFault> {
  return writing(live, ({ write }) => write(live, call, { event: 'answer', answer }));
}

/** Only where the host is sure to report every dialog, and reported none for this call: the gate takes it as proof. */
export async function logNoDialog(live: LiveSession, call: LiveCall): Promise<LogFault> {
  if (NEED_NO_LEAVE.has(call.action.kind)) return null;
  return writing(live, ({ write }) => write(live, call, { event: 'no_dialog' }));
}

/**
 * For a host that reports its dialogs but not their answers: a call that ran after its dialog was accepted in it.
 * With no dialog open it writes nothing, and loads nothing more.
 */
export function logRan(live: LiveSession, call: LiveCall): Promise<LogFault> {
  return reporting(live, async () => {
    const { path } = placeOfLog(live.workspace, live.env);
    const open = openDialogs(path, { host: live.host, session: live.id }).filter(({ tool }) => tool === call.tool);
    if (open.length === 0 || call.id === null) return;
    const { write, keyOfCall } = await import('./log-entry.ts');
    const key = keyOfCall(live, call);
    const dialog = open.findLast((each) => each.call === call.id || each.key === key);
    if (dialog) await write(live, call, { event: 'answer', answer: 'yes', key: dialog.key, shownAt: dialog.shownAt });
  });
}

/** Most calls log nothing, so what hashes and redacts is loaded late. */
function writing(live: LiveSession, step: (writer: Writer) => Promise<void>): Promise<LogFault> {
  return reporting(live, async () => step(await import('./log-entry.ts')));
}

function reporting({ workspace, env }: LiveSession, step: () => Promise<void>): Promise<LogFault> {
  return step().then(
    () => null,
    (error: NodeJS.ErrnoException) =>
      `agent-governance could not write its audit log, ${placeOfLog(workspace, env).path}: ${error.code ?? error.message}. ` +
      `The rules still apply, but the gate will not see approvals. Make it a writable file, or set ${AUDIT_VARIABLE} to one.`,
  );
}
