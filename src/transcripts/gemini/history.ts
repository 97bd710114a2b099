// What `/chat share` and `/chat save` write: the conversation as the model sees it.
import { attempt } from '../../input/diagnostic.ts';
import { readBytes } from '../../input/files.ts';
import { firstString, type Head } from '../head.ts';
import { readJsonDocument } from '../json/document.ts';
import { fieldsOf, folderOf, objectsOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import type { SourceFile } from '../source-file.ts';
import type { ChatMessage } from './message.ts';
import { folderInContext } from './project.ts';

export const HISTORY = 'gemini-cli-history';

const LIST = String.raw`(?:\{\s*(?:"authType"\s*:\s*"[\w-]*"\s*,\s*)?"history"\s*:\s*)?\[\s*\{\s*`;
const ROLE = String.raw`(?:"role"\s*:\s*"(?:user|model)"\s*,\s*)?`;
const OPENING = new RegExp(String.raw`^${LIST}${ROLE}"parts"\s*:\s*\[`);

export function identifyHistory({ file, json, modifiedAt }: Head): Piece | undefined {
  if (!OPENING.test(json)) return undefined;
  // There is no session id, but the host's id for a call holds the time, and so tells one conversation from another.
  const firstCall = firstString(json, 'id') ?? '';
  const id = /\d{13}/.test(firstCall) ? firstCall : file.name;
  const workspace = folderOf(folderInContext(json));
  return { file, format: HISTORY, id, richness: 2, order: modifiedAt, workspace, activeAt: modifiedAt };
}

/** Gives each history the id of the chat or stream that has its first call. */
export function matchHistories(pieces: readonly Piece[]): readonly Piece[] {
  const unmatched = new Set(pieces.filter(({ format, id, file }) => format === HISTORY && id !== file.name));
  const ids = new Map<Piece, string>();
  for (const { format, file, id } of pieces) {
    if (format === HISTORY || !unmatched.size) continue;
    // A file that cannot be read is reported by its reader.
    const bytes = attempt([], () => readBytes(file.path, file.name));
    for (const history of unmatched) {
      if (!bytes?.includes(`"${history.id}"`)) continue;
      ids.set(history, id);
      unmatched.delete(history);
    }
  }
  return pieces.map((piece) => ({ ...piece, id: ids.get(piece) ?? piece.id }));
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
