import { homedir } from 'node:os';
import type { Session } from '../session/session.ts';
import { familiesOf } from '../transcripts/family.ts';
import { Joiner } from '../transcripts/join.ts';
import { type Fields, fieldsOf, folderOf, numberOf, objectsOf, stringOf, textOf } from '../transcripts/json/value.ts';
import { WHOLE_SESSION } from '../transcripts/opencode/export.ts';
import { addSession } from '../transcripts/opencode/messages.ts';
import { openCode } from '../transcripts/opencode/reader.ts';
import type { StoredSession } from '../transcripts/opencode/stored.ts';
import type { Piece, Reader } from '../transcripts/reader.ts';
import { dataOf } from './client.ts';
import type { Client } from './host.ts';

const FORMAT = 'opencode-live';

export async function infoOf(client: Client, id: string): Promise<Fields> {
  return fieldsOf(await dataOf(client.session.get({ path: { id } }), `find session ${id}`));
}

export async function messagesOf(client: Client, id: string): Promise<Fields[]> {
  return objectsOf(await dataOf(client.session.messages({ path: { id } }), `give the messages of session ${id}`));
}

/** The client gives what an export holds, so the export's reader reads it. */
export async function readSession(client: Client, id: string, workspace: string): Promise<Session | null> {
  const sessions = await withSubagents(client, await infoOf(client, id));
  const stored = new Map(sessions.map((session) => [session.info.id, session]));
  const reader: Reader = {
    ...openCode,
    read: ([piece], conversation) => addSession(stored.get(piece.id) as StoredSession, piece, conversation),
  };
  const pieces = sessions.map(({ info }) => pieceOf(info, workspace));
  const [family] = familiesOf(reader, pieces);
  const session = family?.members[0] && new Joiner(family).join(family.members[0]).session;
  return session?.events.length ? session : null;
}

async function withSubagents(client: Client, info: Fields): Promise<StoredSession[]> {
  const id = textOf(info.id);
  const [messages, children] = await Promise.all([
    messagesOf(client, id),
    dataOf(client.session.children({ path: { id } }), `list the subagents of session ${id}`),
  ]);
  const below = await Promise.all(objectsOf(children).map((child) => withSubagents(client, child)));
  const place = { file: id, line: null };
  const stored = messages.map((message) => ({
    info: fieldsOf(message.info),
    parts: objectsOf(message.parts).map((part) => ({ part, place })),
  }));
  return [{ info, messages: stored }, ...below.flat()];
}

function pieceOf(info: Fields, workspace: string): Piece {
  const id = textOf(info.id);
  const updated = numberOf(fieldsOf(info.time).updated) ?? 0;
  return {
    // Long output is saved beside the database.
    file: { path: openCode.locations?.(process.env, homedir())[0] ?? id, name: id, cwd: workspace },
    format: FORMAT,
    id,
    parent: stringOf(info.parentID),
    richness: WHOLE_SESSION,
    order: updated,
    workspace: folderOf(info.directory),
    activeAt: updated,
  };
}
