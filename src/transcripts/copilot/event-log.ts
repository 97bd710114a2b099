import type { Place } from '../../session/session.ts';
import type { Conversation, Origin } from '../conversation.ts';
import type { DamageReport } from '../json/damage.ts';
import { type Fields, fieldsOf, folderOf, listOf, numberOf, stringOf, textOf, timeOf } from '../json/value.ts';
import { Calls, type Form } from './calls.ts';
import { contentOf } from './content.ts';
import { addInstructions, addPrompt } from './prompts.ts';
import { shellIdOf } from './shells.ts';
import { Subagents } from './subagents.ts';
import { Usage } from './usage.ts';

interface Entry {
  data: Fields;
  origin: Origin;
  /** Of the agent whose event it is. */
  conversation: Conversation;
}

/** Writes `{type, data}` events down as a conversation, one at a time. */
export class EventLog {
  readonly calls: Calls;
  readonly usage = new Usage();
  readonly #main: Conversation;
  readonly #subagents: Subagents;

  constructor(main: Conversation, form: Form) {
    this.#main = main;
    this.calls = new Calls(form);
    this.#subagents = new Subagents(main, this.calls);
  }

  add(record: Fields, place: Place): void {
    const handle = this.#handlers.get(record.type);
    if (!handle || record.ephemeral === true) return;
    const origin = { key: stringOf(record.id) ?? `line-${place.line}`, place, time: timeOf(record.timestamp) };
    handle({ data: fieldsOf(record.data), origin, conversation: this.#subagents.conversationOf(record, origin) });
  }

  readonly damaged: DamageReport = (place, message, recovered) => {
    if (!recovered) this.calls.noteDamage();
    this.#main.damaged(place, message, recovered);
  };

  readonly #handlers = new Map<unknown, (entry: Entry) => void>([
    ['session.start', ({ data }) => this.#begin(data)],
    ['session.resume', ({ data }) => this.#enter(fieldsOf(data.context))],
    ['session.context_changed', ({ data }) => this.#enter(data)],
    ['session.compaction_complete', addCompaction],
    ['session.usage_record', ({ data }) => this.usage.noteRequest(data)],
    ['session.shutdown', ({ data }) => this.usage.noteTotals(data)],
    ['system.message', ({ data, origin, conversation }) => addInstructions(textOf(data.content), origin, conversation)],
    ['system.notification', (entry) => this.#notify(entry)],
    ['user.message', (entry) => this.#hear(entry)],
    ['assistant.message', (entry) => this.#reply(entry)],
    ['abort', addInterruption],
    ['tool.user_requested', ({ data }) => this.calls.startByPerson(data)],
    ['tool.execution_start', (entry) => this.#call(entry)],
    ['tool.execution_complete', ({ data, origin, conversation }) => this.calls.complete(data, origin, conversation)],
    ['permission.requested', ({ data }) => this.calls.openDialog(data)],
    ['permission.completed', ({ data }) => this.calls.closeDialog(data)],
    ['subagent.started', nameAgent],
    ['subagent.selected', nameAgent],
    ['subagent.deselected', ({ conversation }) => this.#deselect(conversation)],
    ['subagent.completed', ({ data, origin }) => this.#subagents.finish(data, origin, 0)],
    ['subagent.failed', ({ data, origin }) => this.#subagents.finish(data, origin, 1)],
  ]);

  #begin({ copilotVersion, context }: Fields): void {
    this.calls.permissions.noteVersion(textOf(copilotVersion));
    this.#enter(fieldsOf(context));
  }

  #enter({ cwd, gitRoot, branch }: Fields): void {
    this.calls.cwd = folderOf(cwd) ?? this.calls.cwd;
    this.#main.workspace ??= folderOf(gitRoot) ?? folderOf(cwd);
    if (typeof branch !== 'string') return;
    this.#main.branches.delete(branch);
    this.#main.branches.add(branch);
  }

  #hear({ data, origin, conversation }: Entry): void {
    conversation.endsMidTurn = true;
    if (conversation === this.#main) addPrompt(data, origin, conversation);
    else conversation.marker(origin, 'injected', contentOf(data.content));
  }

  #reply({ data, origin, conversation }: Entry): void {
    conversation.message(origin, contentOf(data.content));
    conversation.endsMidTurn = listOf(data.toolRequests).length > 0;
    this.calls.request(data, origin, conversation);
    this.usage.noteReply(data);
  }

  #call({ data, origin, conversation }: Entry): void {
    conversation.endsMidTurn = true;
    this.calls.start(data, origin, conversation);
  }

  #notify({ data, origin, conversation }: Entry): void {
    const notice = fieldsOf(data.kind);
    conversation.marker(origin, 'injected', textOf(data.content));
    if (!textOf(notice.type).startsWith('shell_')) return;
    this.calls.results.shells.report(shellIdOf(notice), origin, { output: '', exitCode: numberOf(notice.exitCode) });
  }

  #deselect(conversation: Conversation): void {
    if (conversation === this.#main) conversation.agent = 'main';
  }
}

function nameAgent({ data, conversation }: Entry): void {
  conversation.agent = stringOf(data.agentName) ?? conversation.agent;
}

function addCompaction({ data, origin, conversation }: Entry): void {
  if (data.success !== false) conversation.marker(origin, 'compaction', textOf(data.summaryContent));
}

function addInterruption({ origin, conversation }: Entry): void {
  conversation.marker(origin, 'interruption');
  conversation.endsMidTurn = true;
}
