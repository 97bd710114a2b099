import type { Config } from '../config/config.ts';
import { EXCERPT_LENGTH, quoteOf } from '../engine/excerpt.ts';
import { nameOf } from '../engine/sessions/summary.ts';
import type { Moment } from '../facts/moment.ts';
import { redact } from '../secrets/redact.ts';

/** A moment of a session, fit to be shown. */
export interface Point {
  /** The event's position in the session: the order of everything in every view. */
  index: number;
  /** Epoch milliseconds. */
  time: number | null;
  agent: string;
  /** 0 for the main agent; each subagent has its own. */
  thread: number;
  file: string;
  line: number | null;
  excerpt: string | null;
}

/** Transcript text, paths included. Null where there is none, or the config allows none. */
export function shown(text: string | null, config: Config): string | null {
  return quoteOf(text ?? '', EXCERPT_LENGTH, config);
}

export function pointOf({ index, time, agent, thread, place, text }: Moment, config: Config): Point {
  const { file, line } = place;
  return { index, time, agent: nameOf(agent), thread, file: redact(file), line, excerpt: shown(text, config) };
}
