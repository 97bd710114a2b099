import type { Call } from '../../session/event.ts';
import { speechOf } from '../claude-code/user-text.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, folderOf, isFields, listOf, parseJson, stringOf, textOf } from '../json/value.ts';
import { complete, isCommandOutput, type ToolResult } from './results.ts';
import { anyAgentAction, CLOSING_TOOLS } from './tools.ts';

const TEXT_PARTS = new Set<unknown>([undefined, 'text', 'input_text', 'output_text']);
const SHELL_FENCE = /^```(?:bash|sh|shell|mswea_bash_command)\r?\n/m;
/** What Codex puts in the user's role. */
const HOST_CONTEXT = /^(?:<environment_context>|<user_instructions>|# AGENTS\.md instructions for )/;

/** Content is a string, a list of parts, or a tool's structured result. */
export function textIn(content: unknown): string {
  if (isFields(content)) return stringOf(content.text) ?? JSON.stringify(content);
  if (!Array.isArray(content)) return textOf(content);
  const textOfPart = (part: unknown) => textOf(isFields(part) && TEXT_PARTS.has(part.type) ? part.text : part);
  return listOf(content).map(textOfPart).filter(Boolean).join('\n');
}

/** Writes down the turns of a form that has only roles, text and calls. */
export class Dialogue {
  readonly #conversation: Conversation;
  readonly #isSubagent: boolean;
  readonly #calls = new Map<string, Call>();
  /** Results that were written before their calls. */
  readonly #early = new Map<string, ToolResult>();
  /** The agent's latest words, and its calls since then that wait for a result, oldest first. */
  #latest: { origin: Origin; text: string } | undefined;
  #waiting = new Set<Call>();

  constructor(conversation: Conversation, isSubagent = false) {
    this.#conversation = conversation;
    this.#isSubagent = isSubagent;
  }

  user(origin: Origin, whole: string): void {
    const text = whole.trim();
    if (!text) return;
    const isOutput = this.#conversation.events.length > 0 && isCommandOutput(text);
    if (isOutput && this.result(undefined, { text })) return;
    this.#latest = undefined;
    const isSubagent = this.#isSubagent || isOutput || HOST_CONTEXT.test(text);
    for (const { kind, text: words } of speechOf(text, {}, { isSubagent, afterCommand: false })) {
      if (kind === 'prompt' || kind === 'command' || kind === 'command_body') {
        this.#conversation.human(origin, { via: kind, text: words });
      } else this.#conversation.marker(origin, kind, words);
    }
  }

  agent(origin: Origin, text: string): void {
    this.#conversation.message(origin, text);
    this.#latest = { origin, text };
    this.#waiting = new Set();
  }

  call(origin: Origin, id: string | undefined, tool: string, given: unknown): Call {
    const input = typeof given === 'string' ? (parseJson(given) ?? given) : given;
    const fields: Fields = isFields(input) ? input : { input };
    const request = { tool, input, action: anyAgentAction(tool, fields), batch: origin.key };
    const cwd = folderOf(fields.workdir ?? fields.cwd) ?? this.#conversation.workspace;
    const call = this.#conversation.call({ ...origin, key: id ?? origin.key }, { ...request, cwd });
    if (CLOSING_TOOLS.has(tool))
      this.#conversation.message(origin, textOf(fields.message ?? fields.summary ?? fields.result));
    this.#latest = undefined;
    const early = this.#early.get(id ?? '');
    this.#early.delete(id ?? '');
    if (early) complete(call, early);
    else this.#waiting.add(call);
    if (id) this.#calls.set(id, call);
    return call;
  }

  /** A result with no id belongs to the first call that waits for one. Returns the call. */
  result(id: string | undefined, result: ToolResult): Call | undefined {
    const call = id ? this.#calls.get(id) : (this.#waiting.values().next().value ?? this.#callInText());
    if (call) {
      complete(call, result);
      this.#waiting.delete(call);
    } else if (id) this.#early.set(id, result);
    return call;
  }

  finish(): void {
    const spoken = this.#conversation.events.filter(({ type }) => type !== 'marker');
    const last = spoken.at(-1);
    this.#conversation.startsMidway ||= spoken[0]?.type !== 'human';
    this.#conversation.endsMidTurn = last?.type === 'call' ? !CLOSING_TOOLS.has(last.tool) : last?.type !== 'message';
  }

  /** An agent with no tools writes its command in a fenced block, and the output comes back as the next message. */
  #callInText(): Call | undefined {
    const fence = this.#latest && SHELL_FENCE.exec(this.#latest.text);
    if (!this.#latest || !fence) return undefined;
    const { origin, text } = this.#latest;
    const start = fence.index + fence[0].length;
    const end = text.indexOf('\n```', start);
    return end < 0 ? undefined : this.call(origin, undefined, 'bash', { command: text.slice(start, end).trim() });
  }
}
