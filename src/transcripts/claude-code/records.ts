import type { Place } from '../../session/session.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, folderOf, numberOf, stringOf, textOf, timeOf } from '../json/value.ts';
import { AgentReader } from './agent.ts';
import { Attendance } from './attendance.ts';
import { CallBook, type SavedOutput } from './calls.ts';
import { type Progress, ProgressLog, subagentRecord } from './progress.ts';
import { StreamTotals } from './usage.ts';

interface Form {
  /** A stream, an array or an execution file, as opposed to a session file. */
  isStream: boolean;
  isSubagent: boolean;
  savedOutput: SavedOutput;
}

const UUID_LENGTH = 36;

/** Keeps what holds for the whole session, and hands each record to the agent that it belongs to. */
export class RecordReader {
  readonly #conversation: Conversation;
  readonly #form: Form;
  readonly #attendance: Attendance;
  readonly #calls: CallBook;
  readonly #main: AgentReader;
  readonly #totals = new StreamTotals();
  readonly #progress = new ProgressLog();
  /** Inline subagents: by the call that started each in a stream, and by each of their records in a session file. */
  readonly #subagents = new Map<string, AgentReader>();
  readonly #seen = new Set<string>();
  #begun = false;
  #branch: unknown;
  /** A stream starts a turn for a notification as it does for a prompt. */
  #notified = false;

  constructor(conversation: Conversation, form: Form) {
    this.#conversation = conversation;
    this.#form = form;
    this.#attendance = new Attendance(form.isStream || conversation.unattended, form.isSubagent);
    this.#calls = new CallBook(this.#attendance, form.savedOutput);
    this.#main = new AgentReader(conversation, this.#calls, form.isSubagent);
  }

  add(record: Fields, place: Place): void {
    const key = uuidOf(record);
    // Reopening a session can write its records again.
    if (key && this.#seen.size === this.#seen.add(key).size) return;
    const { type } = record;
    this.#noteSession(record, type);
    if (type === 'assistant') {
      const agent = this.#agentOf(record);
      if (agent === this.#main) this.#notified = false;
      agent.addReply(record, new RecordOrigin(record, place));
    } else if (type === 'user') {
      this.#progress.noteResult(record);
      this.#agentOf(record).addUser(record, new RecordOrigin(record, place));
    } else if (type === 'progress') this.#progress.add(record, place);
    else this.#addOther(record, type, place);
  }

  #addOther(record: Fields, type: unknown, place: Place): void {
    if (type === 'attachment') this.#agentOf(record).addAttachment(record, new RecordOrigin(record, place));
    else if (type === 'system') this.#addSystem(record, new RecordOrigin(record, place));
    else if (type === 'result') this.#addResult(record, place);
    else if (type === 'cost-state') this.#conversation.cost = numberOf(record.totalCostUSD);
    else if (type === 'agent-setting' && !this.#form.isSubagent) {
      this.#conversation.agent = textOf(record.agentSetting) || this.#conversation.agent;
    }
  }

  finish(): void {
    const conversation = this.#conversation;
    for (const agent of new Set([this.#main, ...this.#subagents.values()])) agent.finish();
    this.#calls.reportLostCalls(conversation);
    this.#attendance.settle();
    for (const delegation of conversation.delegations.values()) {
      const progress = this.#progress.of(delegation.callId);
      if (progress) delegation.replay = (subagent) => this.#replay(progress, subagent);
    }
    if (!this.#form.isStream) return;
    this.#totals.applyTo(conversation);
    const { events } = conversation;
    conversation.keepsHumanWords =
      events.some((event) => event.type === 'human' && event.via === 'prompt') &&
      !events.some((event) => event.type === 'marker' && event.kind === 'unseen_prompt');
  }

  #replay({ notes, callCount }: Progress, subagent: Conversation): boolean {
    const reader = new RecordReader(subagent, { ...this.#form, isSubagent: true });
    for (const { record, place } of notes) reader.add(subagentRecord(record), place);
    reader.finish();
    return subagent.events.filter(({ type }) => type === 'call').length === callCount;
  }

  #noteSession(record: Fields, type: unknown): void {
    const conversation = this.#conversation;
    if (type !== 'assistant' && type !== 'progress') this.#attendance.note(record);
    conversation.workspace ??= folderOf(record.cwd);
    if (!this.#begun && 'parentUuid' in record) {
      this.#begun = true;
      conversation.startsMidway = record.parentUuid !== null;
    }
    const { gitBranch } = record;
    if (gitBranch === this.#branch || typeof gitBranch !== 'string') return;
    this.#branch = gitBranch;
    conversation.branches.delete(gitBranch);
    if (gitBranch && gitBranch !== 'HEAD') conversation.branches.add(gitBranch);
  }

  #addSystem(record: Fields, origin: Origin): void {
    if (record.subtype === 'init') {
      this.#totals.startTurn(record);
      if (!this.#notified) this.#main.expectPrompt(origin);
    } else if (record.subtype === 'compact_boundary') this.#agentOf(record).addCompaction(origin);
    else if (record.subtype === 'task_notification') {
      const notice = { callId: record.tool_use_id, taskId: record.task_id, status: record.status };
      this.#notified = this.#calls.notify({ ...notice, text: textOf(record.summary) }, origin) === 'delegate';
    }
  }

  #addResult(record: Fields, place: Place): void {
    this.#totals.add(record, place.file);
    this.#main.endTurn(record.subtype === 'success' && record.is_error !== true);
  }

  #agentOf(record: Fields): AgentReader {
    const callId = stringOf(record.parent_tool_use_id);
    if (callId !== undefined) return this.#subagents.get(callId) ?? this.#startSubagent(callId, { callId });
    if (record.isSidechain !== true || this.#form.isSubagent) return this.#main;
    // Early versions wrote a subagent into its parent's file, as a chain that starts with the prompt it was given.
    const key = textOf(record.uuid);
    const known = this.#subagents.get(textOf(record.parentUuid));
    if (known) this.#subagents.set(key, known);
    return known ?? this.#startSubagent(key, { prompt: fieldsOf(record.message).content });
  }

  /** With no call to account for them, a subagent's records stay in the main thread, where they are still judged. */
  #startSubagent(key: string, sign: { callId?: string; prompt?: unknown }): AgentReader {
    const conversation = this.#calls.startSubagent(sign);
    const agent = new AgentReader(conversation ?? this.#conversation, this.#calls, true);
    this.#subagents.set(key, agent);
    return agent;
  }
}

/** An id of another shape has been blanked, and proves nothing. */
export function uuidOf({ uuid }: Fields): string | undefined {
  return typeof uuid === 'string' && uuid.length === UUID_LENGTH ? uuid : undefined;
}

/** Half of the records make no event, so a date is parsed only when it is asked for. */
class RecordOrigin implements Origin {
  readonly #record: Fields;
  readonly place: Place;

  constructor(record: Fields, place: Place) {
    this.#record = record;
    this.place = place;
  }

  get key(): string {
    return textOf(this.#record.uuid);
  }

  get time(): number | null {
    return timeOf(this.#record.timestamp ?? this.#record.written_at);
  }
}
