import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { usesColour } from '../../src/cli/terminal/colour.ts';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const CLEAN = 'examples/transcripts/clean.jsonl';
const ERASE = '\r\u001b[K';

test.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [true, { FORCE_COLOR: '0' }, false],
  [true, { FORCE_COLOR: 'false' }, false],
  [false, { FORCE_COLOR: '1' }, true],
  [false, { FORCE_COLOR: '' }, false],
  [false, { FORCE_COLOR: '1', NO_COLOR: '1' }, true],
])('terminal %s with %j has colour: %s', (isTTY, env, expected) => {
  expect(usesColour({ isTTY }, env)).toBe(expected);
});

test.each([
  [['check', CLEAN], true],
  [['explain', 'evidence'], true],
  [['--help'], true],
  [['check', CLEAN, '--format', 'json'], false],
  [['check', CLEAN, '--format', 'markdown'], false],
])('%j is plain in a pipe, and with FORCE_COLOR has colour: %s', (args, expected) => {
  const runs = [{}, { FORCE_COLOR: '1' }].map((env) => cli(args, { env }));
  expect(runs.map(({ stdout }) => stdout.includes('\u001b['))).toEqual([false, expected]);
  expect(runs.map(({ stderr }) => stderr)).toEqual(['', '']);
});

/** Passes a file off as a terminal, and holds the main thread at the transcript until something is drawn there. */
const STALL = `
const fs = require('node:fs');
const { openSync } = fs;
process.stderr.isTTY = true;
fs.openSync = (path, ...rest) => {
  while (String(path).endsWith('.jsonl') && fs.fstatSync(2).size === 0)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  return openSync(path, ...rest);
};`;

test.each([
  ['check', () => []],
  ['inspect usage', () => []],
  ['export', (folder) => ['--output', folder]],
])('%s shows progress while the main thread is busy, and clears it before its output', (command, more) => {
  const folder = folderWith({ 'stall.cjs': STALL });
  const args = [...command.split(' '), CLEAN, ...more(folder)];
  const screen = openSync(join(folder, 'screen'), 'a');
  const options = { stdio: ['ignore', screen, screen], env: { HOME: folder, NO_COLOR: '1' }, timeout: 20_000 };
  spawnSync(process.execPath, ['--require', join(folder, 'stall.cjs'), 'dist/cli.js', ...args], options);
  closeSync(screen);
  const frames = readFileSync(join(folder, 'screen'), 'utf8').split(ERASE);
  expect(frames.slice(0, 2)).toEqual(['', expect.stringMatching(/^. \d+s, sessions read: 0$/)]);
  expect(frames.at(-1)).toBe(cli(args).stdout);
});
