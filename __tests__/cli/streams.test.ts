import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { CLEAN, FALSE_CLAIM } from '../support/github/gate.ts';

const FULL_DISK = '/dev/full';

test.each([
  ['a pass', ['check', CLEAN], 0],
  ['a failure', ['check', FALSE_CLAIM], 1],
  ['an unknown flag', ['check', '--nope'], 2],
  ['no command', [], 2],
  ['a path that matches nothing', ['inspect', 'usage', 'nowhere'], 2],
])('%s keeps its exit code when nobody reads either stream', async (_, args, code) => {
  const child = spawn(process.execPath, ['dist/cli.js', ...args]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([code, null]);
});

test.runIf(existsSync(FULL_DISK))('a report that does not fit on the disk is an error, and no verdict', () => {
  const output = openSync(FULL_DISK, 'w');
  onTestFinished(() => closeSync(output));
  const options = { stdio: ['ignore', output, 'pipe'], encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'check', CLEAN], options);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^The output cannot be written \(ENOSPC.*\n$/)]);
});
