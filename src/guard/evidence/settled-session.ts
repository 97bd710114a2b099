import { setTimeout } from 'node:timers/promises';
import type { Session } from '../../session/session.ts';
import type { LiveSession } from '../live.ts';

/** A host writes its transcript in the background, a little after the event that it tells a hook of. */
const PAUSES = [120, 280];

/** The session once it `hasCaughtUp`, or as it is after a short wait. Null if there is none, or it cannot be read. */
export async function readSettled(
  live: LiveSession,
  hasCaughtUp: (session: Session) => boolean,
): Promise<Session | null> {
  const read = () => live.read().catch(() => null);
  let session = await read();
  for (const pause of PAUSES) {
    if (session && hasCaughtUp(session)) break;
    await setTimeout(pause);
    session = (await read()) ?? session;
  }
  return session;
}
