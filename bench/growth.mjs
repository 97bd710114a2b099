import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeSession } from './data/sessions.mjs';
import { figure, seconds, times } from './figures.mjs';
import { sized } from './options.mjs';
import { CLI, measure } from './process.mjs';

const CALLS = sized([10_000, 100_000], [5, 50]);
const MAX_RATIO = 12;

/** How much longer each command takes on a session of this kind with ten times the calls. `commands` are by label. */
export function growthOf(folder, kind, commands) {
  const sessions = CALLS.map((calls) => join(folder, `${kind}-${calls}`));
  for (const [index, calls] of CALLS.entries()) writeSession(sessions[index], { kind, calls, lean: true });
  const rows = Object.entries(commands).map(([label, args]) => {
    const [short, long] = sessions.map((session) => measure(folder, [CLI, ...args, session]).cpu);
    return figure(`${label}: ${seconds(short)}, ${seconds(long)}`, long / short, times, MAX_RATIO);
  });
  for (const session of sessions) rmSync(session, { recursive: true });
  return rows;
}
