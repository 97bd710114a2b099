import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeSession } from './data/sessions.mjs';
import { figure, megabytes, seconds, times } from './figures.mjs';
import { sized } from './options.mjs';
import { CLI, measure } from './process.mjs';

const FACTOR = 10;
const MAX_RATIO = 12;

/**
 * How much longer each command takes on a session of this kind with ten times the `calls`. `commands` are by label, and
 * run in order. Each gives its arguments for the session's folder and a folder for its records.
 */
export function growthOf(folder, kind, calls, commands) {
  const places = [1, FACTOR].map((factor) => {
    const [session, records] = ['session', 'records'].map((name) => join(folder, kind, `${name}-${factor}`));
    writeSession(session, { kind, calls: sized(calls, 5) * factor, lean: true });
    return { session, records };
  });
  const rows = Object.entries(commands).map(([label, argumentsFor]) => {
    const [short, long] = places.map((place) => measure(folder, [CLI, ...argumentsFor(place)]));
    const costs = `${seconds(short.cpu)}, ${seconds(long.cpu)}, ${megabytes(long.peak)}`;
    return figure(`${label}: ${costs}`, long.cpu / short.cpu, times, MAX_RATIO);
  });
  rmSync(join(folder, kind), { recursive: true });
  return rows;
}
