import type { Call } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, parseJson, stringOf, textOf } from '../json/value.ts';
import { Calls } from './calls.ts';
import { CodeMode, type Script } from './code-mode.ts';
import { textsOf } from './output.ts';
import type { Report } from './reports.ts';
import type { Subagents } from './subagents.ts';
import type { Turn } from './turn.ts';

/** Takes each record about a tool to the call or the script that it belongs to. */
export class Activity {
  readonly calls: Calls;
  readonly codeMode: CodeMode;
  readonly #conversation: Conversation;
  readonly #turn: Turn;
  readonly #subagents: Subagents;
  readonly #byId = new Map<unknown, Call>();
  readonly #scripts = new Map<unknown, Script>();

  constructor(conversation: Conversation, turn: Turn, subagents: Subagents) {
    this.calls = new Calls(conversation, turn, subagents);
    this.codeMode = new CodeMode(this.calls, turn);
    this.#conversation = conversation;
    this.#turn = turn;
    this.#subagents = subagents;
  }

  request(item: Fields, at: Origin): void {
    const id = stringOf(item.call_id ?? item.id) ?? at.key;
    const origin = { key: id, place: at.place, time: at.time };
    const tool = toolOf(item);
    if (tool === 'exec' && typeof item.input === 'string') {
      this.#scripts.set(id, this.codeMode.start(item.input, origin));
      return;
    }
    const call = this.calls.add(origin, tool, inputOf(item));
    this.#byId.set(id, call);
    // The model's provider makes a search, so no output follows.
    if (item.type === 'web_search_call') call.status = item.status === 'failed' ? 'failed' : 'ok';
  }

  answer({ call_id: id, output }: Fields, origin: Origin): void {
    const text = textsOf(output).join('\n');
    const call = this.#byId.get(id);
    const script = call?.tool === 'wait' ? this.codeMode.cell(fieldsOf(call.input).cell_id) : this.#scripts.get(id);
    if (script) this.codeMode.answer(script, text, origin, call);
    else if (call) this.calls.answer(call, text, origin);
    else this.#conversation.resultAlone(origin.place, this.#byId.size + this.#scripts.size === 0);
    this.#turn.noteResult();
  }

  report(id: unknown, report: Report, origin: Origin, startedAt: number | null): void {
    const { tool, input, action, refusal } = report;
    const call =
      this.#byId.get(id) ??
      this.codeMode.claim(action, startedAt) ??
      this.calls.add({ ...origin, key: stringOf(id) ?? origin.key }, tool, input, action);
    if (action.kind === 'shell' && call.action.kind === 'shell') call.action.dialect = action.dialect;
    if (refusal) this.calls.refuse(call, refusal, report.output);
    else this.calls.end(call, report, origin);
  }

  noteToolFailure(id: unknown): void {
    const call = this.#byId.get(id);
    if (call) this.calls.refuse(call, 'failed', call.output);
  }

  noteSubagent(id: unknown, thread: unknown): void {
    const call = this.#byId.get(id);
    if (call && typeof thread === 'string') this.#subagents.link(call, thread);
  }
}

/** An MCP server's tool keeps its server's name, so that it is never taken for one of the host's. */
function toolOf({ type, name, namespace }: Fields): string {
  if (typeof name !== 'string') return textOf(type).replace(/_call$/, '');
  const server = textOf(namespace);
  return server.startsWith('mcp__') ? `${server.replace(/__$/, '')}__${name}` : name;
}

function inputOf({ arguments: written, input, action }: Fields): unknown {
  if (typeof written === 'string') return parseJson(written) ?? written;
  return written ?? input ?? action ?? {};
}
