// What `/chat share` and `/chat save` write: the conversation as the model sees it.
import { dirname, join } from 'node:path';
import { findFiles } from '../../input/files.ts';
import { firstString, type Head, readHead } from '../head.ts';
import { readJsonDocument } from '../json/document.ts';
import { fieldsOf, folderOf, objectsOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import { type SourceFile, sourceFile } from '../source-file.ts';
import { identifyChat } from './chat.ts';
import type { ChatMessage } from './message.ts';
import { folderInContext } from './project.ts';

export const HISTORY = 'gemini-cli-history';

const CHAT_OPENING_BYTES = 256 * 1024;
const LIST = String.raw`(?:\{\s*"history"\s*:\s*)?\[\s*\{\s*`;
const ROLE = String.raw`(?:"role"\s*:\s*"(?:user|model)"\s*,\s*)?`;
const OPENING = new RegExp(String.raw`^${LIST}${ROLE}"parts"\s*:\s*\[`);

export function identifyHistory({ file, json, modifiedAt }: Head): Piece | undefined {
  if (!OPENING.test(json)) return undefined;
  // There is no session id, but the host's id for a call holds the time, and so tells one conversation from another.
  const firstCall = firstString(json, 'id') ?? '';
  const id = /\d{13}/.test(firstCall) ? (chatWith(firstCall, file) ?? firstCall) : file.name;
  const workspace = folderOf(folderInContext(json));
  return { file, format: HISTORY, id, richness: 2, order: modifiedAt, workspace, activeAt: modifiedAt };
}

/** A checkpoint lies beside the folder of chats, one of which holds the same conversation in full. */
function chatWith(callId: string, { path, cwd }: SourceFile): string | undefined {
  for (const chat of findFiles(join(dirname(path), 'chats'), cwd)) {
    const head = readHead(sourceFile(chat, cwd), CHAT_OPENING_BYTES);
    if (head.json.includes(`"${callId}"`)) return identifyChat(head)?.id;
  }
  return undefined;
}

export function readHistory(file: SourceFile): ChatMessage[] {
  const { value, linesOf } = readJsonDocument(file, 'Share or save the chat again.');
  const isBare = Array.isArray(value);
  const lines = linesOf(isBare ? '[{' : '{[{');
  return objectsOf(isBare ? value : fieldsOf(value).history).map(({ role, parts }, index) => ({
    record: { id: `turn-${index + 1}`, type: role === 'model' ? 'gemini' : role, content: parts },
    place: { file: file.name, line: lines[index] ?? null },
  }));
}
