import type { Conversation, Origin } from '../conversation.ts';
import { folderOf } from '../json/value.ts';
import { tagContent } from '../tags.ts';
import type { Subagents } from './subagents.ts';

const INSTRUCTIONS = /^# AGENTS\.md instructions(?: for (.*))?/;
const OPENING_TAG = /^<([a-z]+(?:[_-][a-z]+)+|skill|heartbeat)[ >]/;
const HOST_WARNING = 'Warning: apply_patch was requested via ';
/** These tell the model what other records tell a reader. */
const REPEATED = new Set(['environment_context', 'turn_aborted']);
/** Prompts that the host sends for a schedule, a goal or a hook. */
const AUTOMATIC = /^<(?:heartbeat|hook_prompt|goal_context|codex_\w+|subagent_notification)[ >]/;
/** An editor or the desktop app puts open files and selections above what was typed. */
const EDITOR_CONTEXT = /^#{1,2} \S|^<[a-z-]+[ >]/;
const REQUEST = /^## My request(?: for Codex)?:/m;

/** What was said. Each message is recorded as an event and as model input, where the user's role is not a person's. */
export class Words {
  /** The task of a subagent looks like a person's prompt. */
  isSubagent = false;
  readonly #conversation: Conversation;
  readonly #subagents: Subagents;
  readonly #hasPromptEvents: boolean;
  readonly #hasReplyEvents: boolean;

  constructor(conversation: Conversation, subagents: Subagents, contents: readonly Buffer[]) {
    this.#conversation = conversation;
    this.#subagents = subagents;
    // Inside a JSON string these quotes would be escaped, so only a record's own type can match.
    const has = (type: string) => contents.some((bytes) => bytes.includes(`"${type}"`));
    this.#hasPromptEvents = has('user_message') || has('UserMessage');
    this.#hasReplyEvents = has('agent_message') || has('AgentMessage');
  }

  prompt(whole: string, origin: Origin, midTurn: boolean): void {
    const text = whole.trim();
    const request = EDITOR_CONTEXT.test(text) ? REQUEST.exec(text) : null;
    if (this.isSubagent || (!request && AUTOMATIC.test(text))) {
      this.#conversation.marker(origin, 'injected', text);
      return;
    }
    if (request) this.#conversation.marker(origin, 'injected', text.slice(0, request.index));
    const typed = request ? text.slice(request.index + request[0].length).trim() : text;
    this.#conversation.human(origin, { via: midTurn ? 'mid_turn' : 'prompt', text: typed });
  }

  /** A reply with no event is the summary of a compaction, unless the rollout has no such events at all. */
  assistantItem(text: string, origin: Origin): void {
    if (!this.#hasReplyEvents) this.#conversation.message(origin, text);
  }

  userItem(parts: string[], origin: Origin): void {
    const typed = parts.filter((part) => !this.#addInjected(part.trim(), origin));
    if (typed.length && !this.#hasPromptEvents) this.prompt(typed.join('\n'), origin, false);
  }

  /** Says whether the text was the host's. */
  #addInjected(text: string, origin: Origin): boolean {
    const conversation = this.#conversation;
    const instructions = INSTRUCTIONS.exec(text);
    const tag = OPENING_TAG.exec(text)?.[1];
    if (instructions || tag === 'user_instructions') {
      const path = `${folderOf(instructions?.[1]) ?? conversation.workspace ?? '.'}/AGENTS.md`;
      conversation.context(origin, {
        via: 'instructions',
        path,
        text: tagContent(text, tag ?? 'INSTRUCTIONS') ?? text,
      });
      return true;
    }
    if (tag === undefined || !text.endsWith('>')) return text.startsWith(HOST_WARNING);
    const content = tagContent(text, tag) ?? '';
    if (tag === 'subagent_notification') this.#subagents.notify(content, origin);
    else if (tag === 'user_shell_command') conversation.marker(origin, 'user_shell', userShellText(content));
    else if (tag === 'skill' && !this.isSubagent) conversation.human(origin, { via: 'command_body', text: content });
    else if (!REPEATED.has(tag)) conversation.marker(origin, 'injected', text);
    return true;
  }
}

function userShellText(content: string): string {
  return `$ ${tagContent(content, 'command') ?? ''}\n${tagContent(content, 'result') ?? ''}`;
}
