import type { Call } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, parseJson, stringOf, textOf } from '../json/value.ts';
import { taskId } from './identify.ts';
import { textsOf } from './output.ts';
import type { Turn } from './turn.ts';

const FINAL_ANSWER = 'Message Type: FINAL_ANSWER';
const PAYLOAD = '\nPayload:\n';

/** Subagents work in the background. The first protocol knows one by its thread's id, the second by its task's path. */
export class Subagents {
  readonly #conversation: Conversation;
  readonly #turn: Turn;
  readonly #thread: string;
  readonly #byName = new Map<unknown, Call>();
  readonly #children = new Map<Call, string>();
  readonly #reports = new Map<Call, string>();

  constructor(conversation: Conversation, turn: Turn, thread: string) {
    this.#conversation = conversation;
    this.#turn = turn;
    this.#thread = thread;
  }

  /** Takes the host's word of which thread a call started. It comes before the call's output. */
  link(call: Call, child: string): void {
    this.#children.set(call, child);
  }

  start(call: Call): void {
    const { agent_id: id, task_name: path } = fieldsOf(parseJson(call.output));
    const child = stringOf(id) ?? this.#children.get(call);
    for (const name of [child, path]) if (name) this.#byName.set(name, call);
    const callId = taskId(this.#thread, textOf(path));
    this.#conversation.delegations.set(call, { callId, child, unattended: !this.#turn.canAsk });
    call.status = 'unfinished';
    call.output = '';
  }

  /** Takes the reports from the output of a call that waited for subagents, or closed one. */
  collect({ input, output }: Call, origin: Origin): void {
    const { status, previous_status: last } = fieldsOf(parseJson(output));
    const { target, id } = fieldsOf(input);
    for (const [name, state] of Object.entries(fieldsOf(status))) this.#noteState(name, state, origin);
    this.#noteState(target ?? id, last, origin);
  }

  /** Takes the content of a `<subagent_notification>`. */
  notify(json: string, origin: Origin): void {
    const { agent_id: id, agent_path: path, status } = fieldsOf(parseJson(json));
    this.#noteState(id ?? path, status, origin);
  }

  /** Takes a message from another agent. */
  receive({ author, content }: Fields, origin: Origin): void {
    const text = textsOf(content).join('');
    const payload = text.indexOf(PAYLOAD);
    if (text.startsWith(FINAL_ANSWER) && payload >= 0)
      this.report(author, text.slice(payload + PAYLOAD.length), origin);
    else this.#conversation.marker(origin, 'injected', text);
  }

  /** The same report arrives by several routes. */
  report(name: unknown, output: string, origin: Origin): void {
    const call = this.#byName.get(name);
    if (!call || !output || this.#reports.get(call) === output) return;
    this.#reports.set(call, output);
    this.#conversation.outcome(origin, { callId: call.id, output, exitCode: 0 });
  }

  #noteState(name: unknown, state: unknown, origin: Origin): void {
    this.report(name, textOf(fieldsOf(state).completed), origin);
  }
}
