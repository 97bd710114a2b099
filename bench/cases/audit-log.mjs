// What an entry costs at the start of a log and 100,000 entries in, and what it costs the gate to read them.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appendEntry } from '../../src/audit/append.ts';
import { readLog } from '../../src/audit/read-log.ts';
import { medianSeconds } from '../timing.mjs';

const LONG = 100_000;
const BATCH = 200;
const MAX_APPEND_RATIO = 1.5;
const MAX_READ_RATIO = 15;

export async function run(folder) {
  const [long, tenth] = [LONG, LONG / 10].map((count) => filled(join(folder, `${count}.jsonl`), count));
  const [readTenth, readLong] = await medianSeconds([reading(tenth, LONG / 10), reading(long, LONG)]);
  const megabytes = statSync(long).size / 1e6;
  let round = 0;
  const [early, late] = await medianSeconds([
    () => filled(join(folder, `new-${round++}.jsonl`), BATCH),
    () => filled(long, BATCH),
  ]);
  const each = (seconds) => `${((seconds / BATCH) * 1000).toFixed(3)} ms`;
  return {
    figures: {
      [`an entry among the first ${BATCH}`]: each(early),
      [`an entry after ${LONG}`]: each(late),
      [`verifying ${LONG / 10}`]: `${readTenth.toFixed(2)} s`,
      [`verifying ${LONG} (${megabytes.toFixed(0)} MB)`]: `${readLong.toFixed(2)} s`,
    },
    goal: `a late entry costs under ${MAX_APPEND_RATIO} times an early one, and 10 times the entries under ${MAX_READ_RATIO} times as much to verify`,
    met: late / early < MAX_APPEND_RATIO && readLong / readTenth < MAX_READ_RATIO,
  };
}

function filled(path, count) {
  for (let index = 0; index < count; index++) {
    const about = { host: 'opencode', session: `ses_${index >> 7}`, call: `call_${index}`, tool: 'bash' };
    const entry = { time: new Date().toISOString(), ...about, event: 'answer', answer: 'yes', subject: 'npm publish' };
    appendEntry({ path, isDefault: false }, entry);
  }
  return path;
}

function reading(path, count) {
  return () => assert.equal(readLog(readFileSync(path, 'utf8'), path).testimony.length, count);
}
