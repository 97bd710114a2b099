import type { Event } from '../../session/event.ts';
import { OBJECTIONS } from '../../session/own-words.ts';
import { momentOf } from '../moment.ts';
import { kindsNotRun } from './not-run.ts';
import type { SendBack } from './statement.ts';

/** What a host puts before a hook's words. */
const HOOK_LEAD = /^(?:\w+ hook feedback:\s*|PreToolUse:\w+ hook error: )/;

/** Only where the host speaks: the same words in a message, a file or a command's output are anybody's. */
export function findSendBacks(events: Event[]): SendBack[] {
  const sendBacks: SendBack[] = [];
  events.forEach((event, index) => {
    const about = objectionIn(event);
    if (about) sendBacks.push({ at: momentOf(event, index, ''), about, notRun: [] });
    const latest = sendBacks.at(-1);
    if (latest && event.type === 'message') latest.notRun = [...new Set(latest.notRun.concat(kindsNotRun(event.text)))];
  });
  return sendBacks;
}

function objectionIn(event: Event): SendBack['about'] | null {
  if (event.type === 'marker' && event.kind === 'injected') return subjectOf(event.text);
  if (event.type !== 'call' || (event.status !== 'blocked' && event.action.kind !== 'todos')) return null;
  // In a result, the guard's words follow the host's.
  return event.output.split('\n').some((line) => subjectOf(line) === 'todos') ? 'todos' : null;
}

function subjectOf(text: string): SendBack['about'] | null {
  const words = text.replace(HOOK_LEAD, '');
  if (words.startsWith(OBJECTIONS.stop)) return 'turn';
  return words.startsWith(OBJECTIONS.todosDenied) || words.startsWith(OBJECTIONS.todosReminded) ? 'todos' : null;
}
