import type { DatabaseSync } from 'node:sqlite';
import { InputError } from '../../input/diagnostic.ts';
import type { Head } from '../head.ts';
import type { DamageReport } from '../json/damage.ts';
import { type Fields, folderOf, isFields, numberOf, parseJson, stringOf, textOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import type { SourceFile } from '../source-file.ts';
import { WHOLE_SESSION } from './export.ts';
import type { StoredMessage, StoredSession } from './stored.ts';

export const DATABASE = 'opencode-database';

// The same file holds credentials. These are the only tables and columns that are ever read.
const TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name IN ('session', 'message', 'part')";
const OPENING = `SELECT CASE WHEN json_valid(data) THEN data ->> '$.time.created' END FROM message
  WHERE session_id = session.id ORDER BY time_created, id LIMIT 1`;
const SESSIONS = `SELECT id, parent_id, directory, time_updated, (${OPENING}) opening FROM session
  ORDER BY time_created, id`;
const PERMISSION = 'SELECT permission FROM session WHERE id = ?';
const MESSAGES = 'SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id';
const PARTS = 'SELECT id, message_id, data FROM part WHERE session_id = ? ORDER BY id';

const REMEDY =
  'export each session with `opencode export <id> > session.json` and give those files, without the database';
const WITHOUT_SQLITE =
  `It may hold sessions that no other file has. Use Node 24, or ${REMEDY}. ` +
  'If the exports are already beside it, give a glob such as "<folder>/*.json" instead of the folder.';

export function identifyDatabase({ file, text }: Head): Piece[] | null {
  if (!text.startsWith('SQLite format 3\0')) return null;
  const pieceOf = (row: Fields): Piece => ({
    file,
    format: DATABASE,
    id: textOf(row.id),
    parent: stringOf(row.parent_id),
    opening: numberOf(row.opening)?.toString(),
    richness: WHOLE_SESSION,
    order: numberOf(row.time_updated) ?? 0,
    workspace: folderOf(row.directory),
    activeAt: numberOf(row.time_updated) ?? 0,
  });
  return querying(file, (database) =>
    database.prepare(TABLES).all().length === 3 ? database.prepare(SESSIONS).all().map(pieceOf) : null,
  );
}

export function readDatabase({ file, id }: Piece, damaged: DamageReport): StoredSession {
  const place = { file: file.name, line: null };
  const dataOf = (row: Fields): Fields => {
    const data = parseJson(textOf(row.data), { file: file.name });
    if (!isFields(data)) damaged(place, 'A message of the session is not JSON, and was skipped.');
    return isFields(data) ? { ...data, id: row.id } : {};
  };
  return querying(file, (database) => {
    const messages = new Map<unknown, StoredMessage>();
    for (const row of database.prepare(MESSAGES).all(id)) messages.set(row.id, { info: dataOf(row), parts: [] });
    for (const row of database.prepare(PARTS).all(id)) {
      messages.get(row.message_id)?.parts.push({ part: dataOf(row), place });
    }
    const permission = parseJson(textOf(database.prepare(PERMISSION).get(id)?.permission));
    return { info: { permission }, messages: [...messages.values()] };
  });
}

function querying<T>(file: SourceFile, query: (database: DatabaseSync) => T): T {
  const sqlite: typeof import('node:sqlite') | undefined = process.getBuiltinModule('node:sqlite');
  if (!sqlite) {
    const cause = `Node ${process.versions.node} cannot read a SQLite database such as OpenCode's.`;
    throw new InputError(`${cause} ${WITHOUT_SQLITE}`, { file: file.name });
  }
  let database: DatabaseSync | undefined;
  try {
    database = new sqlite.DatabaseSync(file.path, { readOnly: true });
    return query(database);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'ERR_SQLITE_ERROR')) throw error;
    throw new InputError(`The database cannot be read (${error.message}). Instead, ${REMEDY}.`, { file: file.name });
  } finally {
    database?.close();
  }
}
