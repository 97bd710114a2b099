import { join } from 'node:path';
import type { Reader } from '../reader.ts';
import { identifyCompressed } from './compressed.ts';
import { identifyRollout } from './identify.ts';
import { readRollouts } from './rollout-files.ts';
import { identifyStream, readStreams, STREAM } from './stream.ts';

export const codex: Reader = {
  host: 'codex',
  identify: (head) => identifyCompressed(head) ?? identifyRollout(head) ?? identifyStream(head) ?? [],
  read(pieces, conversation) {
    if (pieces[0].format === STREAM) readStreams(pieces, conversation);
    else readRollouts(pieces, conversation);
  },
  locations(env, home) {
    const folder = env.CODEX_HOME || join(home, '.codex');
    return [join(folder, 'sessions'), join(folder, 'archived_sessions')];
  },
};
