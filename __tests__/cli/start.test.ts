import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startOf } from '../../src/cli/start.ts';

const folder = mkdtempSync(join(tmpdir(), 'small-check-'));
const [short, long] = [join(folder, 'short.jsonl'), join(folder, 'long.jsonl')];
writeFileSync(short, '{}\n');
writeFileSync(long, '{}\n'.repeat(200_000));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['one short file', ['check', short, '--format', 'json'], 'small'],
  ['a long file beside it', ['check', short, long], 'large'],
  ['a folder', ['check', folder], 'large'],
  ['a glob', ['check', short, join(folder, '*.jsonl')], 'large'],
  ['no path', ['check'], 'large'],
  ['a diff', ['check', short, '--base=main'], 'large'],
  ['another command that reads sessions', ['export', short], 'large'],
  ['the hook', ['hook'], 'brief'],
  ['help', ['--help'], 'brief'],
])('%s', (_, args, expected) => {
  expect(startOf(args).workload).toBe(expected);
});
