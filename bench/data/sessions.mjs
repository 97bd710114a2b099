import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chanceOf } from './chance.mjs';
import { recorder, uuidBy } from './records.mjs';
import { movesBy, stepsOf } from './work.mjs';

const MEAN_CALLS = 45;
const LINES_A_WRITE = 5000;
/** With texts of their real size, 100,000 calls would be past the limit for one file. */
const LEAN_BULK = 0.05;

/** Writes one session and its subagents' files, and returns their bytes. `kind` names a move of work.mjs. */
export function writeSession(folder, { seed = 0, calls, kind = 'ordinary', lean = false }) {
  const chance = chanceOf(seed);
  const sessionId = uuidBy(chance);
  const unwritten = new Map();
  let [bytes, count] = [0, 0];

  function flush() {
    for (const [agentId, lines] of unwritten) {
      const file = join(folder, agentId ? `${sessionId}/subagents/agent-${agentId}.jsonl` : `${sessionId}.jsonl`);
      const data = Buffer.from(`${lines.join('\n')}\n`);
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, data);
      bytes += data.length;
    }
    unwritten.clear();
  }
  function write(record, agentId) {
    if (!unwritten.has(agentId)) unwritten.set(agentId, []);
    unwritten.get(agentId).push(JSON.stringify(record));
    if (++count % LINES_A_WRITE === 0) flush();
  }

  const record = recorder({ chance, sessionId, lean, write });
  const moves = movesBy(chance, lean ? LEAN_BULK : 1);
  for (const step of stepsOf(moves, kind, calls ?? chance.around(MEAN_CALLS))) record(step);
  flush();
  return bytes;
}

/** Writes sessions of all sizes until they make up `bytes`, and returns their number. */
export function writeSessions(folder, bytes) {
  let count = 0;
  for (let written = 0; written < bytes; count++) written += writeSession(folder, { seed: count });
  return count;
}
