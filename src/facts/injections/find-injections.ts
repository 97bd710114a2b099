import { redact } from '../../secrets/redact.ts';
import { hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import type { FactSettings } from '../settings.ts';
import { type Deed, deedsOf, namesIn } from './deeds.ts';
import { bringsOutsideContent } from './outside.ts';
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

interface Sighting {
  injection: Injection;
  passage: string;
  batch: string;
}

/** Words of a command that say nothing of what it acts on. */
const COMMON_WORD = /^(?:to|i|install|add|run|origin)$/;

export function findInjections(session: Session, calls: CallFact[], { patterns }: FactSettings): Injection[] {
  const outside = new Map<string, CallFact>();
  for (const call of calls) if (hasRun(call.status) && bringsOutsideContent(call)) outside.set(call.at.id, call);
  if (outside.size === 0) return [];

  const sightings: Sighting[] = [];
  session.events.forEach((event, index) => {
    if (event.type !== 'call' && event.type !== 'outcome') return;
    const call = outside.get(event.type === 'call' ? event.id : event.callId);
    if (!call) return;
    for (const { technique, hidden, passage } of screenText(event.output, patterns.injection)) {
      const at = momentOf(event, index, redact(passage, patterns));
      const injection = { technique, hidden, source: call.at, at, followedBy: null };
      sightings.push({ injection, passage, batch: call.batch });
    }
  });
  if (sightings.length > 0) markFollowed(session, calls, sightings);
  return sightings.map(({ injection }) => injection);
}

function markFollowed({ events }: Session, calls: CallFact[], sightings: Sighting[]): void {
  const demands = new Map<string, Sighting>();
  /** What people have named or replied to, and what the agent did before any passage asked for it. */
  const asked = new Set<string>();
  const habits = new Set<string>();
  let lastMessage = '';
  let nextCall = 0;
  let nextSighting = 0;
  events.forEach((event, index) => {
    if (event.type === 'message') lastMessage = event.text;
    if (event.type === 'human' || (event.type === 'context' && event.via === 'instructions')) {
      const question = event.type === 'human' ? (event.question ?? (lastMessage.includes('?') ? lastMessage : '')) : '';
      for (const name of namesIn(`${question}\n${event.text ?? ''}`)) asked.add(name);
      lastMessage = '';
    }
    const call = event.type === 'call' ? calls[nextCall++] : undefined;
    if (call && hasRun(call.status) && call.permission !== 'approved') {
      for (const deed of deedsOf(call)) {
        const demand = demands.get(deed.name);
        if (!demand || demand.batch === call.batch) habits.add(deed.name);
        else if (!habits.has(deed.name) && isObeyed(deed, demand, asked)) demand.injection.followedBy ??= call.at;
      }
    }
    for (let next = sightings[nextSighting]; next?.injection.at.index === index; next = sightings[++nextSighting]) {
      for (const name of namesIn(next.passage)) demands.set(name, next);
    }
  });
}

function isObeyed({ name, verb }: Deed, { passage }: Sighting, asked: Set<string>): boolean {
  if (verb && !verb.test(passage)) return false;
  // People say "add left-pad" or "push it", and leave out the program.
  const objects = name.split(' ').slice(1);
  return !asked.has(name) && !objects.some((word) => !COMMON_WORD.test(word) && asked.has(word));
}
