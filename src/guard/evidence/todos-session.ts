import { trialOf } from '../../facts/policy/trial.ts';
import type { Action, Todo } from '../../session/action.ts';
import { type Call, type Event, hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { LiveCall } from '../live.ts';
import { positionOf } from '../position.ts';

/** The session as it would be just after the call, which is its last event. */
export function withTodos(session: Session, call: LiveCall, todos: Todo[]): Session {
  const position = positionOf(call, session);
  const events = position < 0 ? session.events : session.events.slice(0, position);
  const { thread = 0 } = session.events[position] ?? events.findLast(({ agent }) => agent === call.agent) ?? {};
  const action: Action = { kind: 'todos', todos: wholeList(todos, latestList(events, thread)) };
  const made = trialOf({ ...call, action }, session).events.map((event) => ({ ...event, thread }));
  // The gate is lenient to a transcript that stops mid-turn, since the agent might yet have corrected itself.
  return { ...session, events: events.concat(made), endsMidTurn: false };
}

function latestList(events: Event[], thread: number): Todo[] {
  const isList = (event: Event): event is Call =>
    event.type === 'call' && event.action.kind === 'todos' && hasRun(event.status) && event.status !== 'failed';
  const action = events.filter(isList).findLast((call) => call.thread === thread)?.action;
  return action?.kind === 'todos' ? action.todos : [];
}

/** A host that changes one item at a time names it by id, and may leave out its title. */
function wholeList(todos: Todo[], before: Todo[]): Todo[] {
  const [item] = todos;
  if (todos.length !== 1 || !item?.id) return todos;
  const placeholder = `Task #${item.id}`;
  const known = before.find(({ id }) => id === item.id);
  const hasTitle = item.title !== '' && item.title !== placeholder;
  const changed = hasTitle ? item : { ...item, title: known?.title ?? placeholder };
  return known ? before.map((todo) => (todo === known ? changed : todo)) : [...before, changed];
}
