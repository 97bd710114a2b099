import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryWith } from '../support/repository.ts';

test.each([
  ['the first release', { tag: 'v1.0.0' }, ''],
  ['a later one, by number', { tag: 'v1.10.0', others: ['v1', 'v1.9.0', 'v1.11.0-rc.1', 'v2.0.0'] }, ''],
  ['another version than the package has', { tag: 'v1.0.1', version: '1.0.0' }, 'package.json says 1.0.0'],
  ['a commit that is not merged', { tag: 'v1.0.0', main: 'main' }, 'not on main'],
  ['a fix to an earlier release', { tag: 'v1.0.1', others: ['v1.1.0'] }, 'latest release is v1.1.0'],
])('v1 and %s', (_, { tag, version = tag.slice(1), others = [], main = 'HEAD' }, refusal) => {
  const { root, git, commit } = repositoryWith();
  commit({ 'package.json': JSON.stringify({ version }) });
  git('update-ref', 'refs/remotes/origin/main', main);
  for (const name of [tag, ...others]) git('tag', name);
  const { status, stderr } = spawnSync('bash', [resolve('.ci/check-tag'), tag], { cwd: root, encoding: 'utf8' });
  expect([status, stderr]).toEqual(refusal ? [1, expect.stringContaining(refusal)] : [0, '']);
});
