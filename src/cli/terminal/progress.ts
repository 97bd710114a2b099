import type { Transcripts } from '../../transcripts/transcripts.ts';
import { isTerminal } from './colour.ts';

/** Gives the same transcripts, with their sessions counted as they are read. */
export type Counted = (transcripts: Transcripts) => Transcripts;

/** Shows that long work is going on, if standard error is a terminal. The work itself must print nothing. */
export async function withProgress<Result>(work: (counted: Counted) => Promise<Result>): Promise<Result> {
  if (!isTerminal(process.stderr)) return work((transcripts) => transcripts);
  const { startProgressLine } = await import('./progress-line.ts');
  const line = startProgressLine();
  async function* counting(sessions: Transcripts['sessions']) {
    for await (const session of sessions) {
      line.countSession();
      yield session;
    }
  }
  try {
    return await work((transcripts) => ({ ...transcripts, sessions: counting(transcripts.sessions) }));
  } finally {
    await line.clear();
  }
}
