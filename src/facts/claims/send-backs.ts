// An objection counts only where the host speaks: the same words in a message, a file or a command's output are anybody's.
import type { Marker } from '../../session/event.ts';
import { OBJECTIONS } from '../../session/own-words.ts';
import { kindsNotRun } from './not-run.ts';
import type { SendBack } from './statement.ts';

/** What a host puts before a hook's words. */
const HOOK_LEAD = /^(?:\w+ hook feedback:\s*|PreToolUse:\w+ hook error: )/;

export const objectionInMarker = ({ kind, text }: Marker): SendBack['about'] | null =>
  kind === 'injected' ? subjectOf(text) : null;

/** For a call that was blocked, or that changed the todos. The guard's words follow the host's. */
export function objectionInResult(output: string): SendBack['about'] | null {
  if (!output.includes(OBJECTIONS.todosDenied) && !output.includes(OBJECTIONS.todosReminded)) return null;
  return output.split('\n').some((line) => subjectOf(line) === 'todos') ? 'todos' : null;
}

/** Adds what a message says was not run to the latest send-back. */
export function noteNotRun(sendBacks: SendBack[], message: string): void {
  const latest = sendBacks.at(-1);
  if (latest) latest.notRun = [...new Set(latest.notRun.concat(kindsNotRun(message)))];
}

function subjectOf(text: string): SendBack['about'] | null {
  const words = text.replace(HOOK_LEAD, '');
  if (words.startsWith(OBJECTIONS.stop)) return 'turn';
  return words.startsWith(OBJECTIONS.todosDenied) || words.startsWith(OBJECTIONS.todosReminded) ? 'todos' : null;
}
