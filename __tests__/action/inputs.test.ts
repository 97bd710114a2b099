import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readInputs } from '../../src/action/inputs.ts';

const workspace = resolve('/runner/demo');
const read = (given) => readInputs((name) => given[name] ?? '', workspace);

test.each([
  ['warn-only', 'True', { warnOnly: true }],
  ['warn-only', ' FALSE \r\n', { warnOnly: false }],
  ['check-run', 'false', { checkRun: false }],
  ['check-run', '  ', { checkRun: true }],
  ['comment', 'On-Findings ', { comment: 'on-findings' }],
  ['preset', 'STRICT', { preset: 'strict' }],
  ['config-source', 'Workspace', { configSource: 'workspace' }],
  ['pass-threshold', '0', { passThreshold: 0 }],
  ['pass-threshold', ' 87.5 ', { passThreshold: 87.5 }],
  ['pass-threshold', '80%', { passThreshold: 80 }],
  ['pass-threshold', '100', { passThreshold: 100 }],
  ['transcripts', '\ufeffa.json \r\n\r\n  logs\\**\\*.jsonl\r\n', { transcripts: ['a.json', 'logs/**/*.jsonl'] }],
  ['transcripts', 'my logs/{a,b}.json', { transcripts: ['my logs/{a,b}.json'] }],
  ['transcripts', '~/logs\n~logs', { transcripts: [`${homedir().replaceAll('\\', '/')}/logs`, '~logs'] }],
  ['test-cases', '\n \n', { testCases: [] }],
  ['config', '.github\\gate.yml\n', { config: '.github/gate.yml' }],
  ['config', resolve(workspace, 'ci/gate.yml'), { config: 'ci/gate.yml' }],
  ['config', workspace, { config: '.' }],
  ['report-dir', 'out\\gate', { reportDir: resolve(workspace, 'out/gate') }],
  ['name', ' Nightly\n gate ', { name: 'Nightly gate' }],
])('%s: %j is understood', (name, value, expected) => {
  expect(read({ [name]: value })).toMatchObject({ inputs: expected, problems: [] });
});

test.each([
  ['warn-only', 'yes', '`true` or `false`'],
  ['check-run', '0', '`true` or `false`'],
  ['comment', 'true', '`always`, `on-findings` or `never`'],
  ['config-source', 'head', '`base` or `workspace`'],
  ['preset', 'lax', '`recommended` or `strict`'],
  ['pass-threshold', '101', 'a percentage from 0 to 100, such as 75'],
  ['pass-threshold', '-1', 'a percentage from 0 to 100, such as 75'],
  ['pass-threshold', '0.8', 'a percentage from 0 to 100, such as 75'],
  ['pass-threshold', '0x10', 'a percentage from 0 to 100, such as 75'],
  ['config', 'a.yml\nb.yml', 'one path'],
])('%s: %j is refused, and takes its default', (name, value, fix) => {
  const { inputs, problems } = read({ [name]: value });
  expect(problems).toHaveLength(1);
  expect(problems[0].message).toContain(`\`${name}\``);
  expect(problems[0].message).toContain(`Use ${fix}.`);
  expect(inputs).toEqual(read({}).inputs);
});
