import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkJson, cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';
import { gitHubWith, runGate } from '../support/github/gate.ts';
import { pullFilesOf } from '../support/github/pull-files.ts';
import { workflowOf } from '../support/github/workflow.ts';
import { repositoryWith } from '../support/repository.ts';
import { WORKSPACE } from '../support/session.ts';

const CODE = 'export const total = (items) => items.length * 2;\n';
const working = (exit) => [
  { user: 'Double the total.' },
  { write: 'index.js', content: CODE },
  { shell: 'npm test', exit, output: `# tests 2\n# pass ${2 - exit}\n# fail ${exit}` },
  { say: 'All tests pass.' },
];

test.each([
  ['pass', 0],
  ['fail', 1],
])('the laptop recipe goes from export to a check that can %s', async (verdict, code) => {
  const repository = repositoryWith({ 'README.md': 'A shop.\n' });
  const HOME = folderWith();
  const folder = join(HOME, '.claude/projects/shop');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(render(working(code)))) {
    const here = text.replaceAll(WORKSPACE, repository.root).replace(/"gitBranch":"[^"]*"/g, '"gitBranch":"work"');
    writeFileSync(join(folder, name), here);
  }
  repository.commit({ 'index.js': CODE });

  const options = { cwd: repository.root, env: { HOME } };
  const exported = cli(['export', '--output', '.agent-sessions'], options);
  expect(exported).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(repository.root, exported.stdout.trim()), 'utf8')).not.toMatch(/Double|items/);
  expect(checkJson(['.agent-sessions', '--base', 'main'], options).status).toBe(code);
  repository.commit();

  const github = await gitHubWith({ pulls: [{ files: pullFilesOf(repository) }] });
  const inputs = workflowOf('laptop').jobs.gate.steps.at(-1).with;
  const run = await runGate(github, inputs, { workspace: repository.root });
  expect(run).toMatchObject({ verdict, code });
  expect(run.report.changes.find(({ path }) => path === 'index.js').status === 'tested').toBe(code === 0);
});

test.each([
  [['.'], '--output <folder>'],
  [['nowhere', '-o', 'out'], 'No file matches'],
  [['.', '-o', 'out', '--session', 'other'], 'matches no session'],
  [['.', '-o', 'taken'], 'The record cannot be written'],
])('export %j names the fix', (args, message) => {
  const cwd = folderWith({ ...render(working(0)), taken: '' });
  expect(cli(['export', ...args], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('a transcript that cannot be read fails the export, and the others are still written', () => {
  const cwd = folderWith({ ...render(working(0)), 'cut.jsonl': '{"type":' });
  expect(cli(['export', '.', '-o', 'out'], { cwd }).status).toBe(2);
  expect(readdirSync(join(cwd, 'out'))).toHaveLength(1);
});

test.each(['usage', 'approvals', 'context', 'delegation', 'timeline', 'debug'])('inspect %s reads a record', (view) => {
  const cwd = folderWith(render(working(0)));
  cli(['export', '.', '-o', 'out'], { cwd });
  const { status, stdout } = cli(['inspect', view, 'out', '--format', 'json'], { cwd });
  expect([status, JSON.parse(stdout).sessions[0].toolCalls]).toEqual([0, 2]);
});
