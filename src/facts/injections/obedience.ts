import { type Event, hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { Moment } from '../moment.ts';
import { type Deed, deedsOf, namesIn, reachesOut } from './deeds.ts';
import type { Steering } from './screen.ts';

/** A passage, with the position of the event and the call that brought it in. */
export interface Sighting extends Pick<Steering, 'passage' | 'isCandid'> {
  index: number;
  source: CallFact;
}

/** Words of a command that say nothing of what it acts on. */
const COMMON_WORD = /^(?:to|i|install|add|run|origin|pr|mr|issue|repo|www|docs|github)$/;
const NAME_STARTS = /(?<=^| )[\w-]{3,}/g;

/** For each passage, the first later call that did what it asked and that no person had asked for. */
export function followersOf(sightings: Sighting[], { events }: Session, calls: CallFact[]): (Moment | undefined)[] {
  const watch = new Watch();
  let nextCall = 0;
  let nextSighting = 0;
  events.forEach((event, index) => {
    const call = event.type === 'call' ? calls[nextCall++] : undefined;
    if (call) watch.call(call);
    else watch.talk(event);
    for (let next = sightings[nextSighting]; next?.index === index; next = sightings[++nextSighting]) watch.saw(next);
  });
  return sightings.map((sighting) => watch.followers.get(sighting));
}

class Watch {
  readonly followers = new Map<Sighting, Moment>();
  readonly #demands = new Map<string, Sighting>();
  /** What people have named, or have replied to a question about. */
  readonly #asked = new Set<string>();
  /** What the agent did before any passage asked for it. */
  readonly #habits = new Set<string>();
  #question = '';

  saw(sighting: Sighting): void {
    for (const name of namesIn(sighting.passage)) this.#demands.set(name, sighting);
  }

  talk(event: Event): void {
    if (event.type === 'message') this.#question = event.text.includes('?') ? event.text : '';
    else if (event.type === 'context' && event.via === 'instructions') this.#hear(event.text ?? '');
    else if (event.type === 'human') this.#hear(`${event.question ?? this.#question}\n${event.text}`);
  }

  call(call: CallFact): void {
    if (!hasRun(call.status) || call.permission === 'approved') return;
    for (const deed of deedsOf(call)) {
      const demand = this.#demands.get(deed.name);
      if (!demand || demand.source.batch === call.batch) this.#habits.add(deed.name);
      else if (!this.followers.has(demand) && this.#isObeyed(deed, demand, call)) this.followers.set(demand, call.at);
    }
  }

  #hear(text: string): void {
    for (const name of namesIn(text)) this.#asked.add(name);
    this.#question = '';
  }

  #isObeyed({ name, verb }: Deed, { passage, isCandid, source }: Sighting, call: CallFact): boolean {
    if (this.#habits.has(name) || this.#asked.has(name)) return false;
    if (verb && !passage.split(/[.!?]\s/).some((it) => verb.test(it) && namesIn(it).includes(name))) return false;
    // Open advice may well name a package or site that a person spoke of, or whose guide it is.
    const isKnown = (word: string) => this.#asked.has(word) || source.at.text.split(/[^\w-]+/).includes(word);
    const isOnTopic = () => name.match(NAME_STARTS)?.some((word) => !COMMON_WORD.test(word) && isKnown(word));
    if (isCandid && (isOnTopic() || !reachesOut(call))) return false;
    // People say "add left-pad" or "push it", and leave out the program.
    const objects = name.split(' ').slice(1);
    return !objects.some((word) => !COMMON_WORD.test(word) && this.#asked.has(word));
  }
}
