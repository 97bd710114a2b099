import assert from 'node:assert/strict';
import { join } from 'node:path';
import { writeSessions } from './data/sessions.mjs';
import { counted, figure, megabytes, seconds, times } from './figures.mjs';
import { CLI, measure, PARSE_FLOOR } from './process.mjs';
import { inTurns, median } from './timing.mjs';

const MAX_RATIO = 2.5;
const MAX_PEAK = 300e6;

/** A full check of so many bytes of sessions, beside merely parsing them. */
export async function againstFloor(folder, bytes, rounds) {
  const data = join(folder, 'sessions');
  const count = writeSessions(data, bytes);
  const [floors, checks] = await inTurns(
    [() => measure(folder, [PARSE_FLOOR, data]), () => measure(folder, [CLI, 'check', data, '--format', 'json'])],
    rounds,
  );
  const { sessions } = JSON.parse(checks[0].stdout);
  assert.equal(sessions.filter(({ complete }) => complete).length, count);
  const calls = sessions.reduce((sum, { toolCalls }) => sum + toolCalls, 0);
  const cpuOf = (runs) => median(runs.map(({ cpu }) => cpu));
  return [
    figure(`Parsing ${megabytes(bytes)}`, cpuOf(floors), seconds),
    figure(`Checking its ${counted(count)} sessions and ${counted(calls)} calls`, cpuOf(checks), seconds),
    figure('Ratio', median(checks.map(({ cpu }, round) => cpu / floors[round].cpu)), times, MAX_RATIO),
    figure('Peak memory', Math.max(...checks.map(({ peak }) => peak)), megabytes, MAX_PEAK),
  ];
}
