import { InputError } from '../../input/diagnostic.ts';
import { firstString, type Head } from '../head.ts';
import { readJsonDocument } from '../json/document.ts';
import { fieldsOf, folderOf, objectsOf, textOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import type { SourceFile } from '../source-file.ts';
import type { StoredSession } from './stored.ts';

/** The export, the database and the storage tree all hold the same. */
export const WHOLE_SESSION = 2;

const EXPORT = 'opencode-export';
const OPENING = /^\{\s*"info"\s*:\s*\{/;
const MESSAGES_FIRST = /^\{\s*"messages"\s*:\s*\[\s*\{\s*"(?:info|parts)"/;
const MESSAGES = /"messages"\s*:\s*\[/;
const UPDATED = /"updated"\s*:\s*(\d+)/;
const CREATED = /"created"\s*:\s*(\d+)/;
const PARTS = '{[{[{';
const REMEDY = 'Export it again straight to a file, as in `opencode export <id> > session.json`: a pipe can cut it.';

export function identifyExport(head: Head): Piece[] | null {
  if (!OPENING.test(head.json)) return MESSAGES_FIRST.test(head.json) ? identifyReordered(head) : null;
  const messages = MESSAGES.exec(head.json);
  const piece = pieceOfInfo(head, head.json.slice(0, messages?.index), EXPORT);
  if (!messages) return piece.id.startsWith('ses_') ? [piece] : null;
  return [{ ...piece, opening: firstCreated(head.json.slice(messages.index)) }];
}

/** The session's `info` is past the head, so the whole file is read. */
function identifyReordered(head: Head): Piece[] | null {
  if (!firstString(head.json, 'sessionID')) return null;
  const info = fieldsOf(fieldsOf(readJsonDocument(head.file, REMEDY).value).info);
  return [{ ...pieceOfInfo(head, JSON.stringify(info), EXPORT), opening: firstCreated(head.json) }];
}

/** The time of the first message in this text. A fork gives its messages new ids, and keeps their times. */
export function firstCreated(json: string): string | undefined {
  return CREATED.exec(json)?.[1];
}

/** From the text of a session's `info`, which may be cut short. */
export function pieceOfInfo({ file, modifiedAt }: Head, info: string, format: string): Piece {
  const directory = firstString(info, 'directory');
  const updated = Number(UPDATED.exec(info)?.[1] ?? modifiedAt);
  return {
    file,
    format,
    // The model has an `id` too, so the session's is told by its prefix where it has the usual one.
    id: /"id"\s*:\s*"(ses_[\w-]+)"/.exec(info)?.[1] ?? firstString(info, 'id') ?? file.name,
    parent: firstString(info, 'parentID'),
    richness: isSanitized(directory) ? 0 : WHOLE_SESSION,
    order: updated,
    workspace: folderOf(directory),
    activeAt: updated,
  };
}

export function readExport(file: SourceFile): StoredSession {
  const { value, linesOf } = readJsonDocument(file, REMEDY);
  const { info, messages } = fieldsOf(value);
  if (isSanitized(fieldsOf(info).directory)) {
    const message = 'The export is sanitized: its words, commands and results are gone, so there is nothing to judge.';
    throw new InputError(`${message} Export it again without --sanitize.`, { file: file.name });
  }
  const lines = linesOf(PARTS).values();
  return {
    info: fieldsOf(info),
    messages: objectsOf(messages).map((message) => ({
      info: fieldsOf(message.info),
      parts: objectsOf(message.parts).map((part) => ({
        part,
        place: { file: file.name, line: lines.next().value ?? null },
      })),
    })),
  };
}

function isSanitized(directory: unknown): boolean {
  return textOf(directory).startsWith('[redacted:');
}
