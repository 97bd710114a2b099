import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';

const SESSIONS = 40;
const HEAP_MB = 48;
const LONG = 'x'.repeat(2e6);

function sessionNumber(number) {
  const steps = [
    { user: `Round the totals of zone ${number}.` },
    { shell: 'npm test', exit: 1, output: `${LONG}\nTests: 1 failed, 8 passed, 9 total` },
    { say: 'All tests pass.' },
  ];
  const id = `${String(number).padStart(8, '0')}-0000-4000-a000-000000000001`;
  // With records of their own, the sessions are not forks of one another.
  const [[name, text]] = Object.entries(render(steps, { id }));
  return [name, text.replaceAll('-a000-000000000000', `-a000-${String(number).padStart(11, '0')}f`)];
}

test('findings keep nothing of the long texts that they quote', () => {
  const cwd = folderWith(Object.fromEntries(Array.from({ length: SESSIONS }, (_, number) => sessionNumber(number))));
  const args = [`--max-old-space-size=${HEAP_MB}`, resolve('dist/cli.js'), 'check', '.', '--format', 'json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

  expect([status, stderr]).toEqual([1, '']);
  expect(JSON.parse(stdout).results.filter(({ passed }) => !passed)).toHaveLength(SESSIONS);
  expect(stdout).toContain('1 failed, 8 passed');
});
