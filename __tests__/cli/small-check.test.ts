import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { isSmallCheck } from '../../src/cli/small-check.ts';

const folder = mkdtempSync(join(tmpdir(), 'small-check-'));
const [short, long] = [join(folder, 'short.jsonl'), join(folder, 'long.jsonl')];
writeFileSync(short, '{}\n');
writeFileSync(long, '{}\n'.repeat(200_000));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['one short file', ['check', short, '--format', 'json'], true],
  ['a long file beside it', ['check', short, long], false],
  ['a folder', ['check', folder], false],
  ['a glob', ['check', short, join(folder, '*.jsonl')], false],
  ['no path', ['check'], false],
  ['a diff', ['check', short, '--base=main'], false],
  ['another command', ['export', short], false],
])('%s', (_, args, expected) => {
  expect(isSmallCheck(args)).toBe(expected);
});
