import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

it('plants faults in the example transcripts and judges each copy on its own', () => {
  const folder = mkdtempSync(join(tmpdir(), 'recall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  node('scripts/build.mjs', join(folder, 'dist'), 'cli');

  const report = node('scripts/recall/main.mjs', 'examples/transcripts', '--cli', join(folder, 'dist/cli.js'));

  expect(report).toContain('| All | 3 | 0 | 2 |');
  expect(report).toContain('| Token written to source | natural | 3 | 0 | 3 | 3 |');
  expect(report).toMatch(/\| Green run turned red \| \w+ \| (\d) \| 0 \| \1 \| \1 \|/);
  expect(report).not.toContain('not judged');
});
