import { isDeepStrictEqual } from 'node:util';
import type { Call } from '../session/event.ts';
import type { Session } from '../session/session.ts';
import type { LiveCall } from './live.ts';

/** Where the transcript has the call; -1 if it is not there yet. A call that has a result is an earlier one. */
export function positionOf({ id, tool, input }: LiveCall, { events }: Session): number {
  const isWaiting = ({ status }: Call) => status === 'pending' || status === 'unfinished';
  // A reader numbers an id that the host has used before.
  const isSame = (call: Call) =>
    id === null ? call.tool === tool && isDeepStrictEqual(call.input, input) : call.id.split('#')[0] === id;
  return events.findLastIndex((event) => event.type === 'call' && isWaiting(event) && isSame(event));
}
