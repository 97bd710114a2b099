// What an entry costs at the start of a log and 100,000 entries in, and what it costs the gate to read them.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appendEntry } from '../../src/audit/append.ts';
import { readLog } from '../../src/audit/read-log.ts';
import { counted, figure, megabytes, milliseconds, seconds, times } from '../figures.mjs';
import { sized } from '../options.mjs';
import { medianSeconds } from '../timing.mjs';

const LONG = sized(100_000, 100);
const BATCH = 200;
const MAX_APPEND_RATIO = 1.5;
const MAX_READ_RATIO = 15;

export async function run(folder) {
  const [long, tenth] = [LONG, LONG / 10].map((count) => filled(join(folder, `${count}.jsonl`), count));
  const [readTenth, readLong] = await medianSeconds([reading(tenth, LONG / 10), reading(long, LONG)]);
  const { size } = statSync(long);
  let round = 0;
  const [early, late] = await medianSeconds([
    () => filled(join(folder, `new-${round++}.jsonl`), BATCH),
    () => filled(long, BATCH),
  ]);
  return [
    figure(`An entry among the first ${BATCH}`, early / BATCH, milliseconds),
    figure(`An entry after ${counted(LONG)}`, late / BATCH, milliseconds),
    figure('Ratio', late / early, times, MAX_APPEND_RATIO),
    figure(`Verifying ${counted(LONG / 10)} entries`, readTenth, seconds),
    figure(`Verifying ${counted(LONG)} (${megabytes(size)})`, readLong, seconds),
    figure('Ratio', readLong / readTenth, times, MAX_READ_RATIO),
  ];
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
