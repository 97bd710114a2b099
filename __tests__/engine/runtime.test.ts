import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';

test('a pattern that ran before V8 was tuned still runs after it', () => {
  const preload = `const early = /a+b/; early.test('xaab');
    process.on('exit', () => console.log(early.test('x'.repeat(2000))));`;
  const folder = folderWith({ 'preload.cjs': preload });
  const args = ['--require', join(folder, 'preload.cjs'), 'dist/cli.js', 'check', '--help'];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stdout.trim().split('\n').at(-1)]).toEqual([0, 'false']);
});
