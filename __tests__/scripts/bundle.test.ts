import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { bundle } from '../../scripts/bundle.mjs';

const SOURCE = [
  "const raw = new RegExp(String.raw`^can['’]t\\s✓$`);",
  "console.log(raw.test('can’t ✓'), /^[à-ü]+—$/.test('éü—'), /^[🎉🚀]$/u.test('🚀'), `é${1}`);",
].join('\n');

it('writes ASCII, in which patterns and text mean what they did', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'bundle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'source.js'), SOURCE);
  await bundle({ built: join(folder, 'source.js') }, folder, { splitting: false });

  const built = join(folder, 'built.js');
  expect(readFileSync(built).every((byte) => byte < 128)).toBe(true);
  expect(execFileSync(process.execPath, [built], { encoding: 'utf8' })).toBe('true true true é1\n');
});
