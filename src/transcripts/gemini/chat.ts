import { basename, dirname } from 'node:path';
import type { Place } from '../../session/session.ts';
import { firstString, type Head } from '../head.ts';
import type { DamageReport } from '../json/damage.ts';
import { readJsonDocument } from '../json/document.ts';
import { readJsonLines } from '../json/lines.ts';
import { type Fields, fieldsOf, objectsOf, stringOf, timeOf } from '../json/value.ts';
import type { Piece, Pieces } from '../reader.ts';
import type { SourceFile } from '../source-file.ts';
import { acknowledgesSummary, type ChatMessage } from './message.ts';
import { projectOf } from './project.ts';

export const CHAT = 'gemini-cli-chat';
export const CHAT_LOG = 'gemini-cli-chat-log';

const HEADER_LENGTH = 2048;
const MESSAGES = /"messages"\s{0,9}:\s{0,9}\[/;
const REPLY = /"type"\s{0,9}:\s{0,9}"gemini"/;
const RECORD = /^\{ ?"(?:id|\$set|\$patch|\$rewindTo)"/;

export function identifyChat(head: Head): Piece | undefined {
  const { file, json } = head;
  if (!json.startsWith('{')) return undefined;
  const opening = json.slice(0, HEADER_LENGTH);
  const messages = MESSAGES.exec(opening)?.index;
  const header = opening.slice(0, messages);
  const id = header.includes('"projectHash"') ? firstString(header, 'sessionId') : undefined;
  // A log that has lost its first line, or a document whose keys were sorted, is known by its replies.
  if (!id && !((RECORD.test(header) || messages !== undefined) && REPLY.test(json))) return undefined;
  const piece: Piece = {
    file,
    format: messages === undefined || /\}\s{0,9}\{/.test(header) || RECORD.test(header) ? CHAT_LOG : CHAT,
    id: id ?? file.name,
    richness: 3,
    order: timeOf(firstString(header, 'lastUpdated')) ?? 0,
    workspace: projectOf(head),
    activeAt: head.modifiedAt,
  };
  if (firstString(header, 'kind') !== 'subagent') return piece;
  // A subagent names its parent only through its folder. In early versions it had its parent's id and folder.
  const folder = basename(dirname(file.path));
  return folder === 'chats' ? { ...piece, id: file.name, parent: piece.id } : { ...piece, parent: folder };
}

/** A resumed chat may be in two files, whose messages keep their ids. */
export function readChats(pieces: Pieces, damaged: DamageReport): ChatMessage[] {
  const log = new ChangeLog();
  for (const { file, format } of pieces) {
    if (format === CHAT) for (const message of readDocument(file)) log.put(message);
    else readJsonLines(file, (record, place) => log.apply(record, place), damaged);
    log.endCopies();
  }
  return [...log.messages.values()];
}

function readDocument(file: SourceFile): ChatMessage[] {
  const { value, linesOf } = readJsonDocument(file, 'Copy it again once Gemini CLI has ended.');
  const records = objectsOf(fieldsOf(value).messages);
  const lines = linesOf('{[{');
  const inner = linesOf('{[{[{');
  const placeAt = (line: number | undefined) => ({ file: file.name, line: line ?? null });
  let next = 0;
  return records.map((record, index) => {
    let callPlaces: Place[] | undefined;
    // Parts and thoughts lie at the same depth as calls, so every list of the message is counted.
    for (const [key, list] of Object.entries(record)) {
      const start = next;
      next += objectsOf(list).length;
      if (key === 'toolCalls') callPlaces = inner.slice(start, next).map(placeAt);
    }
    return { record, place: placeAt(lines[index]), callPlaces };
  });
}

/**
 * A message is written again each time that it changes. Removals (`$patch`, `$rewindTo`) are not replayed: they change
 * what the model remembers, not what was done, and they delete the very calls that a person refused.
 */
class ChangeLog {
  readonly messages = new Map<unknown, ChatMessage>();
  /** After a summary, the messages that are kept are written again under new ids. An old "yes" must not count twice. */
  readonly #copies = new Set<unknown>();
  #copying = false;

  apply(record: Fields, place: Place): void {
    if (typeof record.type === 'string') this.put({ record, place });
    const replacements = objectsOf(fieldsOf(record.$set).messages);
    for (const message of replacements) {
      if (!this.messages.has(message.id)) this.put({ record: message, place });
    }
    if (record.$patch || replacements.length) this.endCopies();
  }

  put(message: ChatMessage): void {
    const { record } = message;
    const id = stringOf(record.id) ?? message;
    if (record.model !== undefined || record.type === 'info') this.endCopies();
    if (this.#copying && !this.messages.has(id)) this.#copies.add(id);
    if (!this.#copies.has(id)) this.messages.set(id, message);
    this.#copying ||= acknowledgesSummary(record);
  }

  endCopies(): void {
    this.#copying = false;
  }
}
