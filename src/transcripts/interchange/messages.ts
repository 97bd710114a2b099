import type { Place } from '../../session/session.ts';
import type { Origin } from '../conversation.ts';
import { type Fields, fieldsOf, isFields, objectsOf, stringOf, textOf, timeOf } from '../json/value.ts';
import { type Dialogue, textIn } from './dialogue.ts';

const ROLES = new Set<unknown>(['system', 'developer', 'user', 'assistant', 'tool', 'function']);
const CALL_BLOCKS = new Set<unknown>(['tool_use', 'server_tool_use', 'mcp_tool_use']);

export function isMessage(value: unknown): value is Fields {
  if (!isFields(value) || !ROLES.has(value.role)) return false;
  return 'content' in value || 'text' in value || 'tool_calls' in value || 'function_call' in value;
}

/** One message in OpenAI's form or Anthropic's, which never use the same field in two ways. */
export function addMessage(message: Fields, position: number, place: Place, dialogue: Dialogue): void {
  const origin = { key: stringOf(message.id) ?? `message-${position}`, place, time: timeOf(message.timestamp) };
  const { role, content, type } = message;
  const text = textIn(content ?? message.text ?? message.output);
  if (role === 'assistant') addReply(message, text, origin, dialogue);
  else if (role === 'user') {
    addResults(content, dialogue);
    dialogue.user(origin, text);
  } else if (role === 'tool' || role === 'function') {
    dialogue.result(stringOf(message.tool_call_id), { text, isError: message.is_error === true, extra: message });
  } else if (type === 'function_call' || type === 'custom_tool_call') {
    // The Responses API lists calls and results as items of their own.
    dialogue.call(origin, stringOf(message.call_id), textOf(message.name), message.arguments ?? message.input);
  } else if (type === 'function_call_output' || type === 'custom_tool_call_output') {
    dialogue.result(stringOf(message.call_id), { text });
  }
}

function addReply(message: Fields, text: string, origin: Origin, dialogue: Dialogue): void {
  dialogue.agent(origin, text);
  for (const { type, id, name, input } of objectsOf(message.content)) {
    if (CALL_BLOCKS.has(type)) dialogue.call(origin, stringOf(id), textOf(name), input);
  }
  for (const request of objectsOf(message.tool_calls ?? [message.function_call])) {
    const { name, arguments: given, input, args } = fieldsOf(request.function ?? request.custom ?? request);
    dialogue.call(origin, stringOf(request.id), textOf(name), given ?? input ?? args);
  }
  // A tool that runs on the server has its result in the same message.
  addResults(message.content, dialogue);
}

function addResults(content: unknown, dialogue: Dialogue): void {
  for (const block of objectsOf(content)) {
    if (!textOf(block.type).endsWith('tool_result')) continue;
    dialogue.result(stringOf(block.tool_use_id), { text: textIn(block.content), isError: block.is_error === true });
  }
}
