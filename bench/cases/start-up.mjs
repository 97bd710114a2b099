// `check` on one small transcript, beside the start of a Node process that does nothing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure, milliseconds, times } from '../figures.mjs';
import { CLI, ROOT } from '../process.mjs';
import { leastSeconds } from '../timing.mjs';

const MAX_RATIO = 3;

export async function run(folder) {
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };
  const node = (args) => () => assert.equal(spawnSync(process.execPath, args, options).status, 0);
  writeFileSync(join(folder, 'empty.js'), '');
  const [empty, check] = await leastSeconds([
    node(['empty.js']),
    node([CLI, 'check', join(ROOT, 'examples/transcripts/clean.jsonl')]),
  ]);
  return [
    figure('Empty Node process', empty, milliseconds),
    figure('`check`', check, milliseconds),
    figure('Ratio', check / empty, times, MAX_RATIO),
  ];
}
