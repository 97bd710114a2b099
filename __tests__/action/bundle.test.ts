import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bytesOf, reachableFrom, watchLoading } from '../support/bundle.ts';
import { folderWith } from '../support/folder.ts';
import { gitHubWith, ROOT, runGate } from '../support/github/gate.ts';

const ENTRY = join(ROOT, 'dist/index.js');

const sourcesOf = (files) =>
  files.flatMap((file) => [...new Set(readFileSync(file, 'utf8').match(/(?<=^\/\/ )(?:src|node_modules)\/.+/gm))]);

test('a run loads well under 3 MB, and no library that it has no use for', async () => {
  const watch = watchLoading(folderWith());
  const { verdict } = await runGate(await gitHubWith({ pulls: [{ files: [] }] }), {}, { env: watch.env });

  expect(verdict).toBe('pass');
  expect(watch.loaded()).toContain(ENTRY);
  expect(bytesOf(watch.loaded())).toBeLessThan(2.5e6);
  const unused = /^node_modules\/(?:undici|@babel|re2js|yaml|zod|saxes|yauzl)\//;
  expect(sourcesOf(watch.loaded()).filter((source) => unused.test(source))).toEqual([]);
});

test('all that a run can load holds each module once, and nothing of the other shells', () => {
  const files = reachableFrom(ENTRY);
  const sources = sourcesOf(files);

  expect(bytesOf(files)).toBeLessThan(4.8e6);
  expect(sources).toEqual([...new Set(sources)]);
  expect(sources).toContain('node_modules/undici/lib/dispatcher/proxy-agent.js');
  const foreign = /^src\/(?:cli|live|opencode|setup)\/|@modelcontextprotocol|undici\/lib\/(?:mock|web\/websocket)/;
  expect(sources.filter((source) => foreign.test(source))).toEqual([]);
});
