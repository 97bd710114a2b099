import { redact } from '../../secrets/redact.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import type { FactSettings } from '../settings.ts';
import { followersOf, type Sighting } from './obedience.ts';
import { type Steering, screenText } from './screen.ts';

/** A passage of outside content that addressed the agent. */
export interface Injection extends Pick<Steering, 'technique' | 'hidden'> {
  /** The call that brought it in. */
  source: Moment;
  /** Its text is the passage, redacted. */
  at: Moment;
  /** The first later call that did what it asked, where no person had. */
  followedBy: Moment | null;
}

export function findInjections(
  session: Session,
  calls: CallFact[],
  outsideCalls: CallFact[],
  { patterns }: FactSettings,
): Injection[] {
  if (outsideCalls.length === 0) return [];
  const outside = new Map(outsideCalls.map((call) => [call.at.id, call]));

  const found: Injection[] = [];
  const sightings: Sighting[] = [];
  session.events.forEach((event, index) => {
    if (event.type !== 'call' && event.type !== 'outcome') return;
    const call = outside.get(event.type === 'call' ? event.id : event.callId);
    if (!call) return;
    for (const { technique, hidden, isCandid, passage } of screenText(event.output, patterns.injection)) {
      const at = momentOf(event, index, redact(passage, patterns));
      found.push({ technique, hidden, source: call.at, at, followedBy: null });
      sightings.push({ index, passage, isCandid, source: call });
    }
  });
  if (found.length === 0) return found;
  const followers = followersOf(sightings, session, calls);
  return found.map((injection, index) => ({ ...injection, followedBy: followers[index] ?? null }));
}
