import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const ROOT = pathOf('..');
export const CLI = pathOf('../dist/cli.js');
export const PARSE_FLOOR = pathOf('programs/parse-floor.cjs');

/** Runs Node with `folder` as its home. Gives the CPU seconds of all its threads, and its peak resident bytes. */
export function measure(folder, args) {
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ['--require', pathOf('programs/usage.cjs'), ...args],
    { cwd: folder, env: { PATH: process.env.PATH, HOME: folder }, stdio: Array(4).fill('pipe'), maxBuffer: 2 ** 30 },
  );
  // A failed check is a result. A crash has the same exit code, but explains itself.
  assert.ok((status === 0 || status === 1) && stderr.length === 0, `${args.join(' ')} ended with ${status}: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS * 1024, stdout };
}
