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

test.each([
  ['agent-governance', ['defineRule', 'evaluate', 'render']],
  ['agent-governance/opencode', ['AgentGovernance']],
])('Node itself finds the named exports of %s', (name, exports) => {
  const source = `import { ${exports} } from '${name}'; console.log([${exports}].map((each) => typeof each).join());`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', source], { encoding: 'utf8' });
  expect([stdout.trim(), stderr]).toEqual([exports.map(() => 'function').join(), '']);
});
