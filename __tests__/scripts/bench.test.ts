import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSession } from '../../bench/data/sessions.mjs';
import { folderWith } from '../support/folder.ts';

const CASES = readdirSync('bench/cases').map((file) => basename(file, '.mjs'));
const bench = (...args) => spawnSync(process.execPath, ['bench/main.mjs', ...args], { encoding: 'utf8' });

test.each(CASES)('the benchmark %s runs, and has its place in the manual', (name) => {
  const { status, stdout, stderr } = bench(name, '--tiny');

  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/\| +[\d.]+(?:×| MB) \| +[\d.]+(?:×| MB) \| (?:yes|NO) +\|/);
  expect(readFileSync('docs/performance.md', 'utf8')).toContain(`<!-- ${name} -->`);
});

test.each([
  [['speed'], 'There is no benchmark "speed"'],
  [['--tiny', '--record'], 'mean nothing'],
])('%j is refused', (args, message) => {
  expect(bench(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('a seed gives the same session each time, and another seed shares no record with it', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const folder = folderWith();
    writeSession(folder, { seed, calls: 20 });
    const name = readdirSync(folder).find((each) => each.endsWith('.jsonl'));
    const lines = readFileSync(join(folder, name), 'utf8').trim().split('\n');
    return lines.flatMap((line) => JSON.stringify(JSON.parse(line).message?.content) ?? []);
  });

  expect(again).toEqual(first);
  expect(other.filter((content) => first.includes(content))).toEqual([]);
});
