import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './support/folder.ts';

test('the packed command line runs with nothing else installed', () => {
  const folder = folderWith();
  const pack = ['pack', '--silent', '--offline', '--ignore-scripts', '--pack-destination', folder];
  const tarball = execFileSync('npm', pack, { encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', tarball], { cwd: folder });

  const args = ['check', resolve('examples/transcripts/clean.jsonl'), '--config', resolve('examples/configs/team.yml')];
  const { status, stdout } = spawnSync(join(folder, 'package/dist/cli.js'), args, { cwd: folder, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Passed')]);
});
