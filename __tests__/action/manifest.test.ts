import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.ts';
import { gitHubWith, ROOT, runGate } from '../support/github/gate.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const manifest = parse(read('action.yml'));

/** The rows of the table under a heading of the manual, as lists of cells without backticks. */
function documented(heading) {
  const section = read('docs/action.md').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replaceAll('`', '').trim()),
  );
}

test('the manual has the inputs and defaults of action.yml', () => {
  const declared = Object.entries(manifest.inputs).map(([name, input]) => [name, input.default ?? '']);
  expect(documented('Inputs').map((cells) => cells.slice(0, 2))).toEqual(declared);
});

test('the code reads the inputs of action.yml, and an empty one means its default', () => {
  const asked = new Set();
  const declared = readInputs((name) => {
    asked.add(name);
    return manifest.inputs[name].default ?? '';
  }, ROOT);
  expect(asked).toEqual(new Set(Object.keys(manifest.inputs)));
  expect(declared.problems).toEqual([]);
  expect(readInputs(() => '', ROOT).inputs).toEqual({ ...declared.inputs, githubToken: '' });
});

test('the code sets, and the manual lists, the outputs of action.yml', async () => {
  const { outputs } = await runGate(await gitHubWith());
  expect(Object.keys(outputs)).toEqual(Object.keys(manifest.outputs));
  expect(documented('Outputs').map(([name]) => name)).toEqual(Object.keys(manifest.outputs));
});

test.each(['claude-code', 'opencode'])('the %s example gives the gate what it needs', (name) => {
  const [job] = Object.values(parse(read(`examples/workflows/${name}.yml`)).jobs);
  const step = job.steps.find(({ uses }) => uses?.startsWith('org/agent-governance@'));
  expect(step.if).toBe('always()');
  expect(Object.keys(manifest.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
  expect(job.permissions).toEqual({ contents: 'read', checks: 'write', 'pull-requests': 'write' });
});
