import type { Place } from '../../session/session.ts';
import type { Fields } from '../json/value.ts';

/** A session as OpenCode's export has it, which is what each of its forms is brought to. */
export interface StoredSession {
  info: Fields;
  messages: StoredMessage[];
  /** Set for a run stream, which is always headless and has no prompts. */
  isStream?: boolean;
  /** The session had turns before these. */
  resumed?: boolean;
}

export interface StoredMessage {
  info: Fields;
  parts: StoredPart[];
}

export interface StoredPart {
  part: Fields;
  place: Place;
}
