import { join } from 'node:path';
import { readBytes } from '../../input/files.ts';
import type { Reader } from '../reader.ts';
import { identifyCompressed, unpack } from './compressed.ts';
import { COMPRESSED, identifyRollout } from './identify.ts';
import { readRollout } from './rollout.ts';
import { identifyStream, readStreams, STREAM } from './stream.ts';

export const codex: Reader = {
  host: 'codex',
  identify: (head) => identifyCompressed(head) ?? identifyRollout(head) ?? identifyStream(head) ?? [],
  read(pieces, conversation) {
    // A stream holds one turn. A rollout holds the whole session, so the longest will do.
    const latest = pieces.at(-1) ?? pieces[0];
    if (latest.format === STREAM) return readStreams(pieces, conversation);
    const bytes = readBytes(latest.file.path, latest.file.name);
    readRollout(latest, latest.richness === COMPRESSED ? unpack(bytes, latest.file) : bytes, conversation);
  },
  locations(env, home) {
    const folder = env.CODEX_HOME || join(home, '.codex');
    return [join(folder, 'sessions'), join(folder, 'archived_sessions')];
  },
};
