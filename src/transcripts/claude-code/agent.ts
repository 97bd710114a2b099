import type { Marker } from '../../session/event.ts';
import { opensWithObjection } from '../../session/own-words.ts';
import type { ModelUsage } from '../../session/session.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, folderOf, objectsOf, stringOf, stringsOf, textOf } from '../json/value.ts';
import { tagContent } from '../tags.ts';
import type { CallBook } from './calls.ts';
import { blocksOf, contentText, isWellFormed } from './content.ts';
import { usageOfReply } from './usage.ts';
import { type Speech, speechOf } from './user-text.ts';

const MALFORMED_REPLY = 'Part of this reply is not in the form that Claude Code writes, so a call may be missing.';

/** Turns the records of one agent into events. */
export class AgentReader {
  readonly #conversation: Conversation;
  readonly #calls: CallBook;
  readonly #isSubagent: boolean;
  /** By reply. Each block of a reply is a record of its own, and the last has the final count. */
  readonly #usage = new Map<string, ModelUsage>();
  /** The start of a stream's turn, until it is clear whether the prompt is echoed. */
  #unseenPrompt: Origin | null = null;
  #afterCommand = false;
  #midTurn = false;

  constructor(conversation: Conversation, calls: CallBook, isSubagent: boolean) {
    this.#conversation = conversation;
    this.#calls = calls;
    this.#isSubagent = isSubagent;
  }

  expectPrompt(origin: Origin): void {
    this.#unseenPrompt = origin;
  }

  addCompaction(origin: Origin, summary = ''): void {
    // The boundary and the summary after it are one compaction.
    const last = this.#conversation.events.at(-1);
    if (last?.type === 'marker' && last.kind === 'compaction' && !last.text) last.text = summary;
    else this.#conversation.marker(origin, 'compaction', summary);
  }

  endTurn(finished: boolean): void {
    this.#midTurn = !finished;
  }

  finish(): void {
    const conversation = this.#conversation;
    conversation.usage = conversation.usage.concat([...this.#usage.values()]);
    conversation.endsMidTurn ||= this.#midTurn;
    const first = conversation.events.find(({ type }) => type !== 'context');
    conversation.startsMidway ||= first?.type === 'marker' && first.kind === 'compaction';
  }

  addReply(record: Fields, origin: Origin): void {
    const message = fieldsOf(record.message);
    if (this.#unseenPrompt) this.#conversation.marker(this.#unseenPrompt, 'unseen_prompt');
    this.#unseenPrompt = null;
    this.#afterCommand = false;
    // The host speaks in the agent's role, as for an API error.
    if (record.isApiErrorMessage === true || message.model === '<synthetic>') return;
    const { content } = message;
    const isWhole = isWellFormed(content);
    if (!isWhole && typeof content !== 'string') this.#conversation.damaged(origin.place, MALFORMED_REPLY);

    const batch =
      stringOf(message.id) ?? `${origin.place.file}:${origin.place.line}:${this.#conversation.events.length}`;
    const usage = usageOfReply(message);
    if (usage) this.#usage.set(batch, usage);
    for (const block of isWhole ? content : blocksOf(content)) {
      const { type } = block;
      if (type === 'text') this.#conversation.message(origin, textOf(block.text));
      else if (type === 'tool_use') {
        this.#calls.issue(this.#conversation, block, origin, { batch, cwd: folderOf(record.cwd) });
      }
      this.#midTurn = type !== 'text' || message.stop_reason === 'tool_use';
    }
  }

  addUser(record: Fields, origin: Origin): void {
    const tools = this.#isSubagent && fieldsOf(record.toolLimits).tools;
    if (tools) this.#conversation.tools = stringsOf(tools);
    const blocks = blocksOf(fieldsOf(record.message).content);
    let hasWords = false;
    for (const block of blocks) {
      if (block.type === 'tool_result') this.#calls.settle(block, record, origin);
      else hasWords = true;
    }
    const text = hasWords && contentText(blocks);
    if (!text) return;
    const context = { isSubagent: this.#isSubagent, afterCommand: this.#afterCommand };
    for (const speech of speechOf(text, record, context)) this.#addSpeech(speech, origin);
  }

  #addSpeech({ kind, text }: Speech, origin: Origin): void {
    this.#afterCommand = kind === 'command';
    if (kind === 'compaction') this.addCompaction(origin, text);
    else if (kind === 'prompt' || kind === 'command' || kind === 'command_body') {
      this.#unseenPrompt = null;
      this.#conversation.human(origin, { text, via: kind });
    } else this.#addMarker(kind, text, origin);
  }

  #addMarker(kind: Marker['kind'], text: string, origin: Origin): void {
    const last = this.#conversation.events.at(-1);
    if (kind === 'user_shell' && !text.startsWith('$ ') && last?.type === 'marker' && last.kind === kind) {
      last.text += `\n${text}`;
      return;
    }
    this.#conversation.marker(origin, kind, text);
    if (kind === 'interruption') this.#midTurn = true;
    if (kind !== 'injected' || !text.startsWith('<task-notification>')) return;
    const [callId, taskId, status] = ['tool-use-id', 'task-id', 'status'].map((tag) => tagContent(text, tag));
    const report = tagContent(text, 'result') ?? tagContent(text, 'summary') ?? '';
    this.#calls.notify({ callId, taskId, status, text: report }, origin);
  }

  addAttachment(record: Fields, origin: Origin): void {
    const attachment = fieldsOf(record.attachment);
    const addFile = (via: 'instructions' | 'attachment', path: unknown, text: unknown) =>
      this.#conversation.context(origin, { via, path: textOf(path), text: stringOf(text) ?? null });
    const content = fieldsOf(attachment.content);
    if (attachment.type === 'queued_command') this.#addQueued(attachment, origin);
    else if (attachment.type === 'nested_memory') addFile('instructions', attachment.path, content.content);
    else if (attachment.type === 'file') addFile('attachment', attachment.filename, fieldsOf(content.file).content);
    else if (attachment.type === 'instructions') {
      for (const file of objectsOf(attachment.files)) addFile('instructions', file.path, file.content);
    } else if (attachment.type === 'hook_permission_decision' && attachment.decision === 'allow') {
      this.#calls.allowByHook(textOf(attachment.toolUseID));
    } else if (attachment.type === 'hook_additional_context') {
      for (const text of stringsOf(attachment.content).filter(opensWithObjection))
        this.#addMarker('injected', text, origin);
    }
  }

  /** What arrived while the agent was working: typed by a person, or a notification. */
  #addQueued(attachment: Fields, origin: Origin): void {
    const typed = (attachment.commandMode ?? 'prompt') === 'prompt';
    const signs = typed ? attachment : { isMeta: true };
    const context = { isSubagent: this.#isSubagent, afterCommand: false };
    for (const speech of speechOf(contentText(attachment.prompt), signs, context)) {
      if (speech.kind === 'prompt') this.#conversation.human(origin, { text: speech.text, via: 'mid_turn' });
      else this.#addSpeech(speech, origin);
    }
  }
}
