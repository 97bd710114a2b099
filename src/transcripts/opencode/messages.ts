import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, folderOf, numberOf, objectsOf, stringOf, textOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import { addCall, addChangedFiles, showsDialog } from './calls.ts';
import { addPrompt, isUserShell } from './prompts.ts';
import type { StoredMessage, StoredPart, StoredSession } from './stored.ts';

/** The finishes after which the host goes back to the model. */
const UNFINISHED = new Set<unknown>(['tool-calls', 'unknown']);

export function addSession(session: StoredSession, piece: Piece, conversation: Conversation): void {
  const { messages, isStream = false } = session;
  const isSubagent = piece.parent !== undefined;
  const headless = conversation.unattended || isStream || (!isSubagent && beganHeadless(session));
  conversation.keepsHumanWords = !isStream;
  conversation.workspace = workspaceOf(session, piece);
  conversation.startsMidway = session.resumed === true || messages[0]?.info.role === 'assistant';

  let byUser = false;
  for (const message of messages) {
    const { info } = message;
    if (info.summary !== true) conversation.agent = stringOf(info.agent ?? info.mode) ?? conversation.agent;
    const originOf = (stored: StoredPart) => originOfPart(stored, info);
    if (info.role === 'user') addPrompt(message, conversation, { originOf, isSubagent });
    else if (byUser) addUserShell(message, conversation);
    else addReply(message, conversation, { headless, piece });
    byUser = isUserShell(message);
  }
}

/** `opencode run` denies the tool that asks questions. A person may have taken the session over since. */
/** A session keeps the folder in which it was made, though the project may since have moved or be reached by a link. */
function workspaceOf({ messages }: StoredSession, { workspace }: Piece): string | null {
  const cwd = folderOf(fieldsOf(messages.find(({ info }) => info.path)?.info.path).cwd);
  return cwd === null || `${cwd}/`.startsWith(`${workspace}/`) ? workspace : cwd;
}

function beganHeadless({ info, messages }: StoredSession): boolean {
  const cannotAsk = objectsOf(info.permission).some((rule) => rule.permission === 'question' && rule.action === 'deny');
  return cannotAsk && !messages.some(({ parts }) => parts.some(({ part }) => showsDialog(part)));
}

function originOfPart({ part, place }: StoredPart, info: Fields): Origin {
  const started = fieldsOf(fieldsOf(part.state).time ?? part.time).start;
  return { key: textOf(part.id), place, time: numberOf(started ?? fieldsOf(info.time).created) };
}

function addReply(message: StoredMessage, conversation: Conversation, setting: { headless: boolean; piece: Piece }) {
  const { info, parts } = message;
  addUsage(info, conversation);
  if (info.summary === true) return addSummary(message, conversation);

  const first = conversation.events.length;
  const cwd = folderOf(fieldsOf(info.path).cwd) ?? conversation.workspace;
  // Where a tool has blanked the ids, the position still tells one reply from another.
  const step = { ...setting, cwd, batch: `${textOf(info.id)}@${first}` };
  for (const stored of parts) {
    const { part } = stored;
    const origin = originOfPart(stored, info);
    if (part.type === 'tool') addCall(part, origin, conversation, step);
    else if (part.type === 'patch') addChangedFiles(part, conversation.events.slice(first));
    else if (part.type === 'text' && part.synthetic === true)
      conversation.marker(origin, 'injected', textOf(part.text));
    else if (part.type === 'text') conversation.message(origin, textOf(part.text));
  }
  noteEnding(message, conversation);
}

function noteEnding({ info, parts }: StoredMessage, conversation: Conversation): void {
  const last = parts.at(-1);
  if (last && fieldsOf(info.error).name === 'MessageAbortedError') {
    conversation.marker({ ...originOfPart(last, info), key: textOf(info.id) }, 'interruption');
  }
  const lastPart = parts.findLast(({ part }) => part.type === 'text' || part.type === 'tool')?.part;
  // Early versions record no finish, only the time at which the reply was complete.
  const ended = info.finish === undefined ? fieldsOf(info.time).completed !== undefined : !UNFINISHED.has(info.finish);
  conversation.endsMidTurn = info.error !== undefined || !ended || lastPart?.type === 'tool';
}

function addSummary({ info, parts }: StoredMessage, conversation: Conversation): void {
  const texts = parts.filter(({ part }) => part.type === 'text');
  const text = texts.map(({ part }) => textOf(part.text)).join('\n');
  if (texts[0]) conversation.marker(originOfPart(texts[0], info), 'compaction', text);
}

/** A command that the person ran is stored as if the agent had. */
function addUserShell({ info, parts }: StoredMessage, conversation: Conversation): void {
  for (const stored of parts.filter(({ part }) => part.type === 'tool')) {
    const { input, output } = fieldsOf(stored.part.state);
    const text = `$ ${textOf(fieldsOf(input).command)}\n${textOf(output)}`;
    conversation.marker(originOfPart(stored, info), 'user_shell', text);
  }
}

function addUsage(info: Fields, conversation: Conversation): void {
  const cost = numberOf(info.cost);
  // A model with no known price costs 0, which is not the same as free.
  if (cost) conversation.cost = (conversation.cost ?? 0) + cost;
  const count = (value: unknown) => numberOf(value) ?? 0;
  const { input, output, reasoning, cache } = fieldsOf(info.tokens);
  if (input === undefined) return;
  conversation.usage.push({
    model: stringOf(info.modelID) ?? 'unknown',
    input: count(input),
    output: count(output) + count(reasoning),
    cacheRead: count(fieldsOf(cache).read),
    cacheWrite: count(fieldsOf(cache).write),
  });
}
