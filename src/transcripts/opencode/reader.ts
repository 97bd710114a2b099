import { join } from 'node:path';
import type { Conversation } from '../conversation.ts';
import type { Pieces, Reader } from '../reader.ts';
import { DATABASE, identifyDatabase, readDatabase } from './database.ts';
import { identifyExport, readExport } from './export.ts';
import { addSession } from './messages.ts';
import { identifyRunStream, RUN_STREAM, readRunStreams } from './run-stream.ts';
import { mergeSnapshots } from './snapshots.ts';
import { identifyStorage, readStorage, STORAGE } from './storage.ts';
import type { StoredSession } from './stored.ts';

const SAVED_OUTPUT = /tool-output[\\/]tool_\w+$/;

export const openCode: Reader = {
  host: 'opencode',
  identify: (head) =>
    identifyDatabase(head) ?? identifyExport(head) ?? identifyStorage(head) ?? identifyRunStream(head) ?? [],
  read(pieces, conversation) {
    addSession(load(pieces, conversation), pieces[0], conversation);
  },
  isSideFile: ({ file }) => SAVED_OUTPUT.test(file.path),
  locations(env, home) {
    const data = join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'opencode');
    return [join(data, 'opencode.db'), join(data, 'storage', 'session')];
  },
};

function load(pieces: Pieces, { damaged }: Conversation): StoredSession {
  // A stream holds one turn. Each of the other forms holds the whole session, as it was when it was saved.
  if (pieces[0].format === RUN_STREAM) return readRunStreams(pieces, damaged);
  return mergeSnapshots(pieces, (piece) => {
    if (piece.format === DATABASE) return readDatabase(piece, damaged);
    return piece.format === STORAGE ? readStorage(piece, damaged) : readExport(piece.file);
  });
}
