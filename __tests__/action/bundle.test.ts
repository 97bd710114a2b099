import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bytesOf, reachableFrom, watchLoading } from '../support/bundle.ts';
import { folderWith } from '../support/folder.ts';
import { gitHubWith, ROOT, runGate } from '../support/github/gate.ts';

const ENTRY = join(ROOT, 'dist/index.js');

const sourcesOf = (files) =>
  files.flatMap((file) => [...new Set(readFileSync(file, 'utf8').match(/(?<=^\/\/ )(?:src|node_modules)\/.+/gm))]);

test('a run loads no library that it has no use for', async () => {
  const watch = watchLoading(folderWith());
  const { verdict } = await runGate(await gitHubWith({ pulls: [{ files: [] }] }), {}, { env: watch.env });

  expect(verdict).toBe('pass');
  expect(watch.loaded()).toContain(ENTRY);
  const unused = /^node_modules\/(?:undici|@babel|re2js|yaml|zod|saxes|yauzl)\//;
  expect(sourcesOf(watch.loaded()).filter((source) => unused.test(source))).toEqual([]);
});

test('all that a run can load is under 3 MB, with each module once and nothing of the other shells', () => {
  const files = reachableFrom(ENTRY);
  const sources = sourcesOf(files);
  const own = sources.filter((source) => source.startsWith('src/'));

  expect(bytesOf(files)).toBeLessThan(3e6);
  expect(own).toEqual([...new Set(own)]);
  expect(sources).toContain('node_modules/undici/');
  const foreign = /^src\/(?:cli|live|opencode|setup)\/|@modelcontextprotocol/;
  expect(sources.filter((source) => foreign.test(source))).toEqual([]);
});

test('each bundled library has its licence', () => {
  const licences = readFileSync(join(ROOT, 'dist/licences.txt'), 'utf8');
  const names = sourcesOf(reachableFrom(ENTRY)).flatMap((source) => /.*node_modules\/(.+)\/$/.exec(source)?.[1] ?? []);

  expect(names).toContain('@babel/parser');
  expect(names.filter((name) => !licences.includes(`${name} (`))).toEqual([]);
});
