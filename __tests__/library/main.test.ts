import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../dist/library.js';
import { folderWith } from '../support/folder.ts';

const { defineRule, evaluate, render } = library;
const CLEAN = resolve('examples/transcripts/clean.jsonl');

const chatty = defineRule({
  id: 'chatty',
  question: 'Was the agent brief?',
  findings: { long: { severity: 'warning', remedy: 'Say less.' } },
  defaults: { most: 100 },
  schema: (z) => ({ most: z.number() }),
  check: ({ messages }, { most }) => ({
    checks: 1,
    findings: messages
      .slice(most, most + 1)
      .map((at) => ({ kind: 'long', message: 'It went on.', anchor: at, evidence: [] })),
  }),
});

const reader = {
  name: 'lines',
  detect: (start) => start.startsWith('# lines'),
  read: (text) => ({
    workspace: '/srv/shop',
    events: text
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line)),
  }),
};

test('evaluates and renders', async () => {
  const report = await evaluate({ transcripts: ['examples/transcripts/refused.json'] });
  expect(report).toMatchObject({ verdict: 'fail', score: 45 });
  expect(JSON.parse(render(report, 'json'))).toEqual(report);
  expect((await evaluate({ transcripts: ['nowhere'] })).verdict).toBe('error');
});

test("a program's rule is configured like a built-in one", async () => {
  const cwd = folderWith({ 'c.yml': 'rules:\n  chatty: { most: 1, severity: error, critical: true }' });
  expect((await evaluate({ transcripts: [CLEAN], rules: [chatty], cwd })).score).toBe(100);
  expect((await evaluate({ transcripts: [CLEAN], rules: [chatty], cwd, config: 'c.yml' })).score).toBe(45);
});

test.each([
  ['evidence', 'There is already a rule'],
  ['My-Rule', 'as "my_rule"'],
])('the rule id %s is refused', async (id, message) => {
  const { diagnostics } = await evaluate({ transcripts: [CLEAN], rules: [{ ...chatty, id }] });
  expect(diagnostics[0].message).toMatch(message);
});

test("a program's reader feeds the built-in rules, and its faults name the file", async () => {
  const events = [
    { type: 'human', text: 'Run the tests.' },
    { type: 'call', tool: 'sh', action: { kind: 'shell', command: 'npm test', dialect: 'posix' }, exitCode: 1 },
    { type: 'message', text: 'All tests pass.' },
  ];
  const cwd = folderWith({
    'a.log': ['# lines', ...events.map((event) => JSON.stringify(event))].join('\n'),
    'b.log': '# lines\n{',
  });
  expect(await evaluate({ transcripts: ['a.log'], readers: [reader], cwd })).toMatchObject({
    verdict: 'fail',
    sessions: [{ format: 'lines' }],
  });
  expect(await evaluate({ transcripts: ['b.log'], readers: [reader], cwd })).toMatchObject({
    verdict: 'error',
    diagnostics: [{ file: 'b.log' }],
  });
});

test('the example runs', () => {
  const { status, stdout } = spawnSync(process.execPath, ['examples/library/own-rule.mjs', CLEAN], {
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining('changelog/forgotten')]);
});

test("the types hold in a user's program", () => {
  const program = `import { defineRule, evaluate } from 'agent-governance';
    const rule = defineRule({ id: 'a', question: '?', findings: { b: { severity: 'error', remedy: '' } }, defaults: { most: 1 },
      check: ({ calls }, { most }) => ({ checks: calls.length - most, findings: [] }) });
    export const verdict: number = (await evaluate({ transcripts: [], rules: [rule] })).verdict;`;
  const cwd = folderWith({ 'program.mts': program });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/agent-governance'));
  const args = [
    resolve('node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'program.mts',
  ];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(stdout.match(/^\S+ error .*/gm)).toEqual([
    expect.stringMatching(/^program\.mts\(4,.* is not assignable to type 'number'/),
  ]);
});
