import type { Event } from '../session/event.js';
import type { Place } from '../session/session.js';
/** A point in a session that a fact rests on, and that a finding can show. */
export interface Moment {
    /** The event's position in the session: the order of all facts. */
    index: number;
    id: string;
    thread: number;
    agent: string;
    place: Place;
    time: number | null;
    /** The words to show. Untrusted, and not yet redacted or shortened. */
    text: string;
    /** From a record, whose `text` is at most an excerpt: what was read in the whole. */
    gist?: Gist;
}
export interface Gist {
    cues: readonly string[];
    /** Without the white space around it. */
    length: number;
    /** Hashes of the forms in which it is compared with another text. */
    keys: readonly string[];
}
export declare function momentOf({ id, thread, agent, place, time }: Event, index: number, text: string): Moment;
/** The same point, with only the words that matter. */
export declare function quoting({ index, id, thread, agent, place, time }: Moment, text: string): Moment;
