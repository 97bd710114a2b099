import { type Gist, type Moment, quoting } from '../facts/moment.ts';
import type { SessionRecord } from './format/record.ts';
import type { StoredMoment } from './format/values.ts';
import { itemAt } from './table.ts';

/** The moment of each event of a record. */
export class Timeline {
  readonly #moments: Moment[];

  constructor({ session, events }: SessionRecord) {
    let clock = session.startedAt ?? 0;
    this.#moments = events.map((event, index) => {
      const { id = `event-${index}`, thread, agent, file, line, ms } = event;
      const { agent: threadsAgent } = itemAt(session.threads, thread);
      const place = { file: itemAt(session.files, file), line };
      clock += ms ?? 0;
      const at: Moment = {
        index,
        id,
        thread,
        agent: agent ?? threadsAgent,
        place,
        time: ms === null ? null : clock,
        text: '',
      };
      if ('cues' in event)
        return { ...at, text: event.excerpt, gist: { cues: event.cues, length: event.length, keys: event.keys } };
      return 'path' in event ? { ...at, text: event.path } : at;
    });
  }

  at(stored: StoredMoment): Moment {
    return typeof stored === 'number'
      ? itemAt(this.#moments, stored)
      : quoting(itemAt(this.#moments, stored[0]), stored[1]);
  }

  maybe(stored: StoredMoment | null): Moment | null {
    return stored === null ? null : this.at(stored);
  }

  /** A part of an event's words, with what was read in that part. */
  read(stored: StoredMoment, { cues = [], keys = [] }: Partial<Gist> = {}): Moment {
    const [index, text] = typeof stored === 'number' ? [stored, ''] : stored;
    return { ...this.at(index), text, gist: { cues, keys, length: text.length } };
  }
}
