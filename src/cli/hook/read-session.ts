import { resolve } from 'node:path';
import { statOf } from '../../input/files.ts';
import { fromHome } from '../../input/home.ts';
import type { Session } from '../../session/session.ts';
import { openTranscripts } from '../../transcripts/transcripts.ts';

/** The file is not there until the first prompt has been answered, or at all with `--no-session-persistence`. */
export async function readSession(given: string, workspace: string): Promise<Session | null> {
  // The protocol's own examples write the home folder as `~`.
  const path = resolve(fromHome(given));
  // A folder would be searched, and some other session taken for this one.
  if (!statOf(path)?.isFile()) return null;
  for await (const session of openTranscripts([path], workspace).sessions) return session;
  return null;
}
