import { spawnSync } from 'node:child_process';
import { chmodSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';

const located = (program) => spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();

/** A stand-in that gives this version whatever it is asked. */
function folderWithNode(version) {
  const folder = folderWith({ node: `#!/bin/sh\necho ${version}\n` });
  chmodSync(join(folder, 'node'), 0o755);
  return folder;
}

test.each([
  [['v24.1.0'], 0, 'Testing on Node v24.1.0'],
  [['v20.20.0', 'v24.2.0', 'v24.1.0'], 0, 'Testing on Node v24.2.0'],
  [['v20.20.0', 'v240.0.0'], 1, 'These tests need Node 24'],
  [[], 1, 'These tests need Node 24'],
])('with %j on PATH and no micromamba', (versions, exit, said) => {
  const tools = folderWith();
  for (const program of ['dirname', 'sed']) symlinkSync(located(program), join(tools, program));
  const env = { PATH: [...versions.map(folderWithNode), tools].join(delimiter) };
  const run = spawnSync(located('bash'), [resolve('.ci/test-on-node-24')], { env, encoding: 'utf8' });
  expect([run.status, run.stdout + run.stderr]).toEqual([exit, expect.stringContaining(said)]);
});
