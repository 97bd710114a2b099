import type { Facts } from '../facts/facts.ts';
import type { Moment } from '../facts/moment.ts';
import type { FactSettings } from '../facts/settings.ts';
import type { Place, Session } from '../session/session.ts';
import type { StoredMoment } from './format/values.ts';
import type { Cleaner } from './privacy.ts';

/** What a record is made from. */
export interface Source {
  session: Session;
  facts: Facts;
  settings: FactSettings;
  clean: Cleaner;
  /** The excerpt that may be kept of these words: empty unless they prove a finding. */
  excerpt(at: Pick<Moment, 'place' | 'text'>, isShown?: boolean): string;
  /** Each text that a finding shows of this place. */
  shownAt(place: Place): ReadonlySet<string>;
}

export function storedMoment({ excerpt }: Source, at: Moment): StoredMoment {
  const text = excerpt(at);
  return text ? [at.index, text] : at.index;
}
