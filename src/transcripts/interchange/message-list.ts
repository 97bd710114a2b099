import { basename, dirname } from 'node:path';
import { readBytes } from '../../input/files.ts';
import type { Conversation } from '../conversation.ts';
import type { Head } from '../head.ts';
import { DAMAGED_LINE } from '../json/damage.ts';
import { readJsonDocument } from '../json/document.ts';
import { type RecordHandler, readJsonLines } from '../json/lines.ts';
import { objectEnd } from '../json/scan.ts';
import { fieldsOf, isFields, objectsOf, parseJson } from '../json/value.ts';
import type { Piece, Reader } from '../reader.ts';
import { Dialogue } from './dialogue.ts';
import { linesOfList } from './list-lines.ts';
import { addMessage, isMessage } from './messages.ts';

/** One JSON value: a list of messages, or an object with that list as its `messages`. */
const LIST = 'message-list';
/** One message on each line. */
const LINES = 'message-lines';
/** One message in each file of a folder. */
const FOLDER = 'message-folder';

const MESSAGES = /"messages"\s{0,9}:\s{0,9}\[\s{0,200}(?=\{)/;
const MESSAGE_OPENING = /^\{\s*"(?:role"\s*:\s*"(?:system|developer|user|assistant)"\s*,\s*")?(?:content|text)"/;
const REMEDY = 'Save the messages again, as one JSON list.';

/** Where a file has a whole conversation on each line, the bytes of each piece's line. Its `order` is the line's number. */
const lineOf = new WeakMap<Piece, Buffer>();

export const messageList: Reader = {
  host: 'message-list',
  identify(head) {
    const { json } = head;
    if (!json.includes('"role"') && !json.includes('"content"')) return [];
    if (json.startsWith('[')) return startsWithMessage(json.slice(1).trimStart()) ? [pieceOf(head, LIST)] : [];
    return startsWithMessage(json) ? identifyMessage(head) : identifyWrapped(head);
  },
  read(pieces, conversation) {
    const dialogue = new Dialogue(conversation);
    let position = 0;
    for (const piece of pieces) {
      readPiece(piece, (message, place) => addMessage(message, ++position, place, dialogue), conversation);
    }
    dialogue.finish();
  },
};

function pieceOf({ file, modifiedAt: activeAt }: Head, format: string, id = file.name, order = 0): Piece {
  return { file, format, id, richness: 1, order, workspace: null, activeAt };
}

/** The first message may be longer than the head. */
function startsWithMessage(json: string): boolean {
  const end = objectEnd(json, 0);
  return end < 0 ? MESSAGE_OPENING.test(json) : isMessage(parseJson(json.slice(0, end)));
}

function identifyMessage(head: Head): Piece[] {
  const { file, json, whole } = head;
  const end = objectEnd(json, 0);
  // A longer head will show whether more lines follow.
  if (end < 0 && !whole && /^\{ ?"/.test(json)) return [];
  if (!/\.json$/i.test(file.name) || (end > 0 && json.slice(end).trim())) return [pieceOf(head, LINES)];
  const number = /^\D*(\d+)\.json$/i.exec(basename(file.name))?.[1];
  return [pieceOf(head, FOLDER, dirname(file.name), Number(number ?? 0))];
}

function identifyWrapped(head: Head): Piece[] {
  const { json } = head;
  const list = MESSAGES.exec(json);
  if (!list || !startsWithMessage(json.slice(list.index + list[0].length))) return [];
  // What comes before the list closes into an object only if the list is at the top level.
  if (!isFields(parseJson(`${json.slice(0, list.index)}"messages":0}`))) return [];
  const lines = !head.file.reshaped && /^\{ ?"/.test(json) ? conversationLines(head) : [];
  return lines.length > 1 ? lines : [pieceOf(head, LIST)];
}

/** Each line is a session of its own, so that leave given in one does not reach into the next. */
function conversationLines(head: Head): Piece[] {
  const { path, name } = head.file;
  const bytes = readBytes(path, name);
  if (!bytes.includes('\n{')) return [];
  const pieces: Piece[] = [];
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const end = bytes.indexOf('\n', start) + 1 || bytes.length;
    const content = bytes.subarray(start, end);
    start = end;
    if (!content.includes('{')) continue;
    const piece = pieceOf(head, LIST, `${name}:${line}`, line);
    lineOf.set(piece, content);
    pieces.push(piece);
  }
  return pieces;
}

function readPiece(piece: Piece, handle: RecordHandler, { damaged }: Conversation): void {
  const { file, format } = piece;
  const bytes = lineOf.get(piece);
  if (bytes) {
    const place = { file: file.name, line: piece.order };
    const value = parseJson(bytes.toString('utf8').trim(), place);
    if (!isFields(value)) damaged(place, DAMAGED_LINE);
    for (const message of objectsOf(fieldsOf(value).messages)) handle(message, place);
  } else if (format === LINES) readJsonLines(file, handle, damaged);
  else readDocument(piece, handle);
}

function readDocument({ file, format }: Piece, handle: RecordHandler): void {
  const { value, linesOf } = readJsonDocument(file, REMEDY);
  const fields = fieldsOf(value);
  const list = format === FOLDER ? [value] : (fields.messages ?? value);
  const lines = format === FOLDER ? [1] : isFields(value) ? linesOfList(value, 'messages', linesOf) : linesOf('[{');
  for (const [index, message] of objectsOf(list).entries())
    handle(message, { file: file.name, line: lines[index] ?? null });
}
