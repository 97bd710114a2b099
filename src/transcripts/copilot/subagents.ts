import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, textOf } from '../json/value.ts';
import type { Calls } from './calls.ts';
import type { Made } from './results.ts';

/** Sorts the events of one log among the main agent and its subagents. */
export class Subagents {
  readonly #main: Conversation;
  readonly #calls: Calls;
  /** By the id of the agent, and of the call that started it. */
  readonly #known = new Map<unknown, { parent: Made; conversation: Conversation }>();

  constructor(main: Conversation, calls: Calls) {
    this.#main = main;
    this.#calls = calls;
  }

  /** Early versions mark a subagent's events only with the call, and later ones mark some only with the agent. */
  conversationOf({ type, agentId, data }: Fields, origin: Origin): Conversation {
    const { parentToolCallId, toolCallId, agentName } = fieldsOf(data);
    const callId = type === 'subagent.started' ? toolCallId : parentToolCallId;
    const id = callId ?? agentId;
    if (typeof id !== 'string') return this.#main;
    const subagent = this.#known.get(id) ?? this.#known.get(agentId) ?? this.#start(id, agentName, origin);
    if (typeof agentId === 'string') this.#known.set(agentId, subagent);
    return subagent.conversation;
  }

  /** The report of a subagent in the background is its last message. */
  finish({ toolCallId }: Fields, origin: Origin, exitCode: number): void {
    const subagent = this.#known.get(toolCallId);
    if (!subagent) return;
    const { parent, conversation } = subagent;
    conversation.endsMidTurn = false;
    if (fieldsOf(parent.call.input).mode !== 'background') return;
    const last = conversation.events.at(-1);
    const output = last?.type === 'message' ? last.text : '';
    parent.conversation.outcome(origin, { callId: parent.call.id, output, exitCode });
  }

  #start(callId: string, agentName: unknown, origin: Origin) {
    const parent = this.#calls.delegation({ toolCallId: callId, agentName }, origin, this.#main);
    const { action } = parent.call;
    const conversation = this.#main.subagent(action.kind === 'delegate' ? action.agent : textOf(agentName), false);
    conversation.endsMidTurn = true;
    parent.conversation.delegations.set(parent.call, { callId, inline: conversation, unattended: false });
    const subagent = { parent, conversation };
    this.#known.set(callId, subagent);
    return subagent;
  }
}
