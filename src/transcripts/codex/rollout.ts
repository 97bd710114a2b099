import type { Place } from '../../session/session.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, isFields, numberOf, textOf, timeOf } from '../json/value.ts';
import { Activity } from './activity.ts';
import { endOfCopy } from './copied-history.ts';
import { textsOf } from './output.ts';
import { commandReport, patchReport } from './reports.ts';
import { Subagents } from './subagents.ts';
import { Turn } from './turn.ts';
import { usageOf } from './usage.ts';
import { Words } from './words.ts';

const SAVED_APPROVAL = 'Approved command prefix saved:';
/** The person's own commands are read from what the model was shown. Typing into a process is no command. */
const NOT_CALLS = new Set<unknown>(['user_shell', 'unified_exec_interaction']);

/** Reads the records of one thread, in any of the three generations of the format. */
export class Rollout {
  readonly #thread: string;
  readonly #conversation: Conversation;
  readonly #turn: Turn;
  readonly #subagents: Subagents;
  readonly #activity: Activity;
  readonly #words: Words;
  #records = 0;
  #hasMeta = false;
  #endsCopy: ((record: Fields) => boolean) | undefined;
  /** `unmarked` is for a rollout that does not record where its turns begin and end. */
  #stage: 'unmarked' | 'begun' | 'working' | 'complete' | 'stopped' = 'unmarked';
  #totalTokens: unknown;

  constructor(thread: string, contents: readonly Buffer[], conversation: Conversation) {
    this.#thread = thread;
    this.#conversation = conversation;
    this.#turn = new Turn(thread, conversation.unattended);
    this.#subagents = new Subagents(conversation, this.#turn, thread);
    this.#activity = new Activity(conversation, this.#turn, this.#subagents);
    this.#words = new Words(conversation, this.#subagents, contents);
  }

  add(record: Fields, place: Place): void {
    this.#records++;
    if (this.#endsCopy?.(record) === false) return;
    this.#endsCopy = undefined;
    const { type, payload } = record;
    const origin = { key: `${this.#thread}:${this.#records}`, place, time: timeOf(record.timestamp) };
    if (!isFields(payload)) {
      if ('instructions' in record) this.#addMeta(record);
      else this.#addModelItem(record, origin);
    } else if (type === 'response_item') this.#addModelItem(payload, origin);
    else if (type === 'event_msg') this.#addEvent(payload, origin);
    else if (type === 'turn_context') this.#turn.noteContext(payload);
    else if (type === 'session_meta') this.#addMeta(payload);
    else if (type === 'compacted') this.#conversation.marker(origin, 'compaction', textOf(payload.message));
  }

  finish(): void {
    const conversation = this.#conversation;
    const endsOnWords = conversation.events.at(-1)?.type === 'message';
    conversation.endsMidTurn = this.#stage === 'unmarked' ? !endsOnWords : this.#stage !== 'complete';
    conversation.startsMidway ||= !this.#hasMeta;
  }

  /** A later one opens the history that a fork copied, or tells of a change of branch. */
  #addMeta(meta: Fields): void {
    const conversation = this.#conversation;
    const { branch } = fieldsOf(meta.git);
    if (typeof branch === 'string' && meta.id === this.#thread) conversation.branches.add(branch);
    if (this.#hasMeta) {
      if (meta.id !== this.#thread && !this.#words.isSubagent) conversation.startsMidway = false;
      return;
    }
    this.#hasMeta = true;
    // Until the history that it was forked from shows up.
    conversation.startsMidway = Boolean(meta.forked_from_id);
    this.#turn.noteSession(meta);
    conversation.workspace = this.#turn.cwd;
    this.#activity.codeMode.reportsCommands = meta.history_mode === 'paginated';
    if (!('subagent' in fieldsOf(meta.source))) return;
    this.#words.isSubagent = true;
    this.#endsCopy = endOfCopy(meta);
    conversation.keepsHumanWords = false;
    conversation.startsMidway = true;
  }

  #addModelItem(item: Fields, origin: Origin): void {
    const type = textOf(item.type);
    if (type === 'message') this.#addModelMessage(item, origin);
    else if (type === 'agent_message') this.#subagents.receive(item, origin);
    else if (type.endsWith('_output')) this.#activity.answer(item, origin);
    else if (type.endsWith('_call')) {
      this.#activity.request(item, origin);
      this.#noteWork();
    }
  }

  #addModelMessage({ role, content }: Fields, origin: Origin): void {
    const parts = textsOf(content);
    if (role === 'assistant') this.#words.assistantItem(parts.join(''), origin);
    else if (role === 'user') this.#words.userItem(parts, origin);
    else if (parts.some((part) => part.startsWith(SAVED_APPROVAL))) this.#activity.calls.noteSavedApproval();
  }

  #addEvent(event: Fields, origin: Origin): void {
    const { type } = event;
    if (type === 'token_count') this.#addUsage(fieldsOf(event.info));
    else if (type === 'item_completed') this.#addItem(fieldsOf(event.item), origin, numberOf(event.started_at_ms));
    else if (type === 'task_started') {
      this.#turn.noteStart(event);
      this.#stage = 'begun';
    } else if (type === 'task_complete') this.#stage = event.error ? 'stopped' : 'complete';
    else if (type === 'turn_aborted') {
      if (event.reason === 'interrupted') this.#conversation.marker(origin, 'interruption');
      this.#stage = 'stopped';
    } else this.#addItem(event, origin, null);
  }

  /** Newer rollouts have an item where older ones have an event, with much the same fields. */
  #addItem(item: Fields, origin: Origin, startedAt: number | null): void {
    const activity = this.#activity;
    const id = item.call_id ?? item.id;
    switch (item.type) {
      case 'UserMessage':
      case 'user_message':
        this.#words.prompt(wordsOf(item), origin, this.#stage === 'working');
        this.#turn.noteResult();
        break;
      case 'AgentMessage':
      case 'agent_message':
      case 'Plan':
        this.#conversation.message(origin, wordsOf(item));
        this.#noteWork();
        break;
      case 'CommandExecution':
      case 'exec_command_end':
        if (!NOT_CALLS.has(item.source)) activity.report(id, commandReport(item, this.#turn.canAsk), origin, startedAt);
        break;
      case 'FileChange':
      case 'patch_apply_end':
        activity.report(id, patchReport(item, this.#turn.canAsk), origin, startedAt);
        break;
      case 'McpToolCall':
      case 'mcp_tool_call_end':
        if (hasFailed(item)) activity.noteToolFailure(id);
        break;
      case 'SubAgentActivity':
        activity.noteSubagent(id, item.agent_thread_id);
    }
  }

  #noteWork(): void {
    if (this.#stage === 'begun') this.#stage = 'working';
  }

  /** The count is written again whenever a rate limit changes, and its total includes any copied history. */
  #addUsage({ total_token_usage: total, last_token_usage: last }: Fields): void {
    const tokens = fieldsOf(total).total_tokens;
    if (!isFields(last) || tokens === this.#totalTokens) return;
    this.#totalTokens = tokens;
    this.#conversation.usage.push(usageOf(this.#turn.model, last));
  }
}

function wordsOf({ message, text, content }: Fields): string {
  return textsOf(message ?? text ?? content).join('\n');
}

function hasFailed({ status, result }: Fields): boolean {
  const { Ok: answer, Err: error } = fieldsOf(result);
  return status === 'failed' || error !== undefined || fieldsOf(answer).isError === true;
}
