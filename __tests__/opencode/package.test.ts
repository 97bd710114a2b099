import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';

function projectWith(files) {
  const folder = folderWith(files);
  for (const name of ['package.json', 'dist'])
    cpSync(name, join(folder, 'node_modules/agent-governance', name), { recursive: true });
  return { cwd: folder, encoding: 'utf8' };
}

test('the export holds only the plugin, and needs nothing else installed', () => {
  const script = "console.log(Object.keys(await import('agent-governance/opencode')).join());";
  expect(execFileSync(process.execPath, ['load.mjs'], projectWith({ 'load.mjs': script }))).toBe('AgentGovernance\n');
});

test('its types need nothing else installed', () => {
  const source = `import { AgentGovernance } from 'agent-governance/opencode';
// @ts-expect-error: it lacks the client.
AgentGovernance({ directory: '.' });`;
  const args = [resolve('node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.mts'];
  expect(execFileSync(process.execPath, args, projectWith({ 'use.mts': source }))).toBe('');
});
