import type { Config } from '../../config/config.ts';
import { type Facts, findingFacts } from '../../facts/facts.ts';
import type { Steps } from '../../input/steps.ts';
import type { RecordedSession } from '../../records/restore.ts';
import type { Shelf } from '../../records/shelf.ts';
import type { Session } from '../../session/session.ts';
import type { Transcripts } from '../../transcripts/transcripts.ts';

export type GivenSession = Session | RecordedSession;

/** Each session once, from its transcript or its record, whichever has more of it. */
export async function* sessionsOf(transcripts: Transcripts, config: Config): AsyncGenerator<GivenSession> {
  let shelf: Shelf | null | undefined;
  for await (const session of transcripts.sessions) {
    shelf ??= await openShelf(transcripts, config);
    if (!shelf?.outlasts(session)) yield session;
  }
  shelf ??= await openShelf(transcripts, config);
  if (shelf) yield* shelf.sessions();
}

export function* findingFactsIn(session: GivenSession, config: Config): Steps<Facts> {
  return 'facts' in session ? session.facts : yield* findingFacts(session, config.facts);
}

/** The format's schema is slow to load, and most runs have no record. */
async function openShelf({ records = [], diagnostics }: Transcripts, config: Config): Promise<Shelf | null> {
  if (records.length === 0) return null;
  const { Shelf } = await import('../../records/shelf.ts');
  return new Shelf(records, config, diagnostics);
}
