import type { Event } from '../../session/event.ts';
import type { GivenSession } from './given.ts';

/** Past these, the sessions that wait cost the garbage collector more than taking them together saves. */
const MOST_SESSIONS = 6;
const MOST_CHARACTERS = 2_000_000;
const CHARACTERS_OF_AN_EVENT = 1000;

/**
 * Small sessions whose facts are to be found together, so that each finder's code is fetched into the processor's
 * caches once for all of them. A large session fills the group at once.
 */
export class Group {
  readonly #sessions: GivenSession[] = [];
  #size = 0;

  add(session: GivenSession): void {
    this.#sessions.push(session);
    this.#size += 'events' in session ? session.events.reduce(addSize, 0) : MOST_CHARACTERS;
  }

  get isFull(): boolean {
    return this.#sessions.length >= MOST_SESSIONS || this.#size >= MOST_CHARACTERS;
  }

  /** Leaves the group empty. */
  take(): GivenSession[] {
    this.#size = 0;
    return this.#sessions.splice(0);
  }
}

function addSize(size: number, event: Event): number {
  const text = event.type === 'call' || event.type === 'outcome' ? event.output : event.text;
  return size + CHARACTERS_OF_AN_EVENT + (text?.length ?? 0);
}
