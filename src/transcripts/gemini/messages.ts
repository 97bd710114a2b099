import type { Conversation, Origin } from '../conversation.ts';
import {
  type Fields,
  fieldsOf,
  folderOf,
  isFields,
  numberOf,
  objectsOf,
  stringOf,
  textOf,
  timeOf,
} from '../json/value.ts';
import { Calls } from './calls.ts';
import { acknowledgesSummary, type ChatMessage, partsOf, textsOf } from './message.ts';
import { addPrompt } from './prompts.ts';
import { COMPLETE_TASK } from './tools.ts';

interface Setting {
  isSubagent: boolean;
  headless: boolean;
}

const CONTEXT_REPLY = 'Got it. Thanks for the context!';

export function addMessages(messages: ChatMessage[], conversation: Conversation, setting: Setting): void {
  conversation.workspace ??= workspaceShownBy(messages);
  const calls = new Calls(conversation, setting.headless);
  for (const [index, message] of messages.entries()) {
    const { record, place } = message;
    const origin = { key: textOf(record.id), place, time: timeOf(record.timestamp) };
    if (record.type === 'gemini') addReply(message, origin, conversation, calls);
    else if (record.type === 'info' && record.content === 'Request cancelled.') {
      conversation.marker(origin, 'interruption');
    } else if (record.type === 'user' && acknowledgesSummary(fieldsOf(messages[index + 1]?.record))) {
      conversation.marker(origin, 'compaction', textsOf(record.content).join('\n'));
    } else if (record.type === 'user') {
      calls.addResults(record.content, origin);
      addPrompt(record, origin, conversation, setting.isSubagent);
    }
  }
  noteEnds(conversation);
}

function addReply({ record, callPlaces }: ChatMessage, origin: Origin, conversation: Conversation, calls: Calls): void {
  const text = textsOf(record.content).join('');
  if (text !== CONTEXT_REPLY && !acknowledgesSummary(record)) conversation.message(origin, text);
  const requests = objectsOf(record.toolCalls ?? partsOf(record.content).map((part) => part.functionCall));
  for (const [index, request] of requests.entries()) {
    calls.add(request, { ...origin, place: callPlaces?.[index] ?? origin.place });
  }
  if (isFields(record.tokens)) addUsage(record.tokens, stringOf(record.model) ?? 'unknown', conversation);
}

function addUsage(tokens: Fields, model: string, { usage }: Conversation): void {
  const count = (name: string) => numberOf(tokens[name]) ?? 0;
  const cacheRead = count('cached');
  const input = Math.max(count('input') - cacheRead, 0) + count('tool');
  usage.push({ model, input, output: count('output') + count('thoughts'), cacheRead, cacheWrite: 0 });
}

function noteEnds(conversation: Conversation): void {
  const { events } = conversation;
  const first = events.find(
    (event) => event.type !== 'context' && (event.type !== 'marker' || event.kind === 'compaction'),
  );
  conversation.startsMidway = first !== undefined && first.type !== 'human';
  const last = events.findLast(({ type }) => type === 'human' || type === 'message' || type === 'call');
  conversation.endsMidTurn ||= last?.type === 'call' ? last.tool !== COMPLETE_TASK : last?.type !== 'message';
}

/** An edit that was asked for by a relative path is displayed with its whole path. */
function workspaceShownBy(messages: ChatMessage[]): string | null {
  for (const { record } of messages) {
    for (const { args, resultDisplay } of objectsOf(record.toolCalls)) {
      const [whole, asked] = [folderOf(fieldsOf(resultDisplay).filePath), folderOf(fieldsOf(args).file_path)];
      if (asked && whole?.endsWith(`/${asked}`)) return whole.slice(0, -asked.length - 1);
    }
  }
  return null;
}
