import type { Action, Todo } from '../../session/action.ts';
import type { Call } from '../../session/event.ts';
import type { Place } from '../../session/session.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, objectsOf, stringsOf, textOf } from '../json/value.ts';
import { Calls } from './calls.ts';
import { quotedAction } from './command.ts';
import { textsOf } from './output.ts';
import { commandReport } from './reports.ts';
import { Subagents } from './subagents.ts';
import { reportedChange } from './tools.ts';
import { Turn } from './turn.ts';

/** The items of a stream. Most are printed when they start and again when they end. */
export class StreamItems {
  readonly #conversation: Conversation;
  readonly #turn: Turn;
  readonly #subagents: Subagents;
  readonly #calls: Calls;
  readonly #open = new Map<string, Call>();
  #todos = '';

  constructor(conversation: Conversation, thread: string) {
    this.#conversation = conversation;
    this.#turn = new Turn(thread, true);
    this.#subagents = new Subagents(conversation, this.#turn, thread);
    this.#calls = new Calls(conversation, this.#turn, this.#subagents);
  }

  add(item: Fields, isComplete: boolean, turn: number, place: Place): void {
    // Ids start again in each turn.
    const origin = { key: `turn${turn}:${textOf(item.id)}`, place, time: null };
    if (item.type === 'agent_message' && isComplete) this.#conversation.message(origin, textOf(item.text));
    else if (item.type === 'todo_list') this.#addTodos(item, origin);
    const call = this.#open.get(origin.key) ?? this.#start(item, origin);
    if (!call) return;
    this.#open.set(origin.key, call);
    if (!isComplete || item.status === 'in_progress') return;
    this.#open.delete(origin.key);
    this.#complete(call, item, origin);
    this.#turn.noteResult();
  }

  #start(item: Fields, origin: Origin): Call | undefined {
    const request = requestOf(item);
    const call = request && this.#calls.add(origin, ...request);
    if (call) call.status = 'unfinished';
    return call;
  }

  #complete(call: Call, item: Fields, origin: Origin): void {
    if (item.type === 'command_execution') {
      const report = commandReport(item, false);
      // What was said while it ran was said before its result was known.
      if (this.#conversation.events.at(-1)?.type !== 'message') call.status = 'pending';
      if (report.refusal) this.#calls.refuse(call, report.refusal, report.output);
      else this.#calls.end(call, report, origin);
      return;
    }
    call.output = [...textsOf(fieldsOf(item.result).content), ...textsOf(fieldsOf(item.error).message)].join('\n');
    if (item.status !== 'failed') call.status = 'ok';
    else call.status = call.action.kind === 'unknown' ? 'failed' : 'invalid';
    const [child] = stringsOf(item.receiver_thread_ids);
    if (call.action.kind === 'delegate' && child !== undefined) {
      this.#subagents.link(call, child);
      this.#subagents.start(call);
    }
    for (const [name, state] of Object.entries(fieldsOf(item.agents_states))) {
      const { status, message } = fieldsOf(state);
      if (status === 'completed') this.#subagents.report(name, textOf(message), origin);
    }
  }

  /** The list is printed once more, unchanged, when the turn ends. */
  #addTodos({ items }: Fields, origin: Origin): void {
    const todos = objectsOf(items).map(todoOf);
    const printed = JSON.stringify(todos);
    if (printed === this.#todos) return;
    this.#todos = printed;
    this.#calls.add(origin, 'update_plan', { items }, { kind: 'todos', todos }).status = 'ok';
    this.#turn.noteResult();
  }
}

function todoOf({ text, completed }: Fields): Todo {
  return { id: null, title: textOf(text), status: completed === true ? 'completed' : 'pending' };
}

function requestOf(item: Fields): [tool: string, input: unknown, action?: Action] | undefined {
  const { command, changes } = item;
  switch (item.type) {
    case 'command_execution':
      return ['exec_command', { command }, quotedAction(textOf(command))];
    case 'file_change': {
      const files = objectsOf(changes).map((change) => reportedChange(textOf(change.path), change));
      return ['apply_patch', { changes }, { kind: 'edit', changes: files }];
    }
    case 'mcp_tool_call':
      return [`mcp__${textOf(item.server)}__${textOf(item.tool)}`, item.arguments ?? {}];
    case 'collab_tool_call':
      return [textOf(item.tool), { message: item.prompt }];
    case 'web_search':
      return ['web_search', item.action ?? { query: item.query }];
    default:
      return undefined;
  }
}
