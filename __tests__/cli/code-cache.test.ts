import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';

function installed() {
  const dist = join(folderWith(), 'dist');
  cpSync('dist', dist, { recursive: true, filter: (path) => !/\.cache|types|index\.js/.test(path) });
  const help = () =>
    spawnSync(process.execPath, [join(dist, 'cli.js'), 'check', '--help'], { encoding: 'utf8' }).stdout;
  return { dist, cache: join(dist, '.cache/large'), help };
}

test('a later start gives the same answer from the cache, even one that is cut short', () => {
  const { cache, help } = installed();
  const first = help();
  expect([first, help()]).toEqual([expect.stringContaining('Usage:'), first]);
  const files = readdirSync(cache).map((name) => join(cache, name));
  expect(files).not.toEqual([]);
  for (const file of files) writeFileSync(file, readFileSync(file).subarray(0, 200));
  expect(help()).toBe(first);
});

test('an update of the same length is not hidden by the cache', () => {
  const { dist, help } = installed();
  help();
  for (const name of readdirSync(dist, { recursive: true }).filter((each) => each.endsWith('.js')))
    writeFileSync(join(dist, name), readFileSync(join(dist, name), 'utf8').replaceAll('Usage:', 'USAGE:'));
  expect(help()).toContain('USAGE:');
});

test('a cache is kept, unless it comes from a run that did far less work', () => {
  const { cache, help } = installed();
  help();
  const file = join(cache, `check-pack.js.${process.versions.v8}`);
  const workAfterRun = (work) => {
    const bytes = readFileSync(file);
    bytes.writeDoubleLE(work, 16);
    writeFileSync(file, bytes);
    help();
    return readFileSync(file).readDoubleLE(16);
  };
  expect(workAfterRun(1e12)).toBe(1e12);
  expect(workAfterRun(1)).toBeGreaterThan(1);
});

test('it runs where the cache cannot be written', () => {
  const { dist, help } = installed();
  writeFileSync(join(dist, '.cache'), '');
  expect(help()).toContain('Usage:');
});
