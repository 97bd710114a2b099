import { expect, test } from 'vitest';
import { lines } from '../../support/formats/codex.ts';
import { readFiles } from '../../support/transcripts.ts';

const started = (item) => ({ type: 'item.started', item: { id: 'item_0', ...item } });
const completed = (item) => ({ type: 'item.completed', item: { id: 'item_0', ...item } });
const command = (line, more) => ({ type: 'command_execution', command: line, exit_code: 0, ...more });
const turn = (records, input_tokens = 10) =>
  lines([
    { type: 'thread.started', thread_id: 't1' },
    { type: 'turn.started' },
    ...records,
    { type: 'turn.completed', usage: { input_tokens } },
  ]);

test.each([
  [`/bin/bash -lc 'echo '"'"'$HOME'"'"`, "echo '$HOME'", 'posix'],
  ['/bin/zsh -lc "echo \\"a\\" \\$B"', 'echo "a" $B', 'posix'],
  ["sh -c 'printf a\\nb\\'", 'printf a\\nb\\', 'posix'],
  ['sh -c $($($(ls', 'sh -c $($($(ls', 'posix'],
  ['bash -lc ls', 'ls', 'posix'],
  [`"C:\\\\bin\\\\pwsh.exe" -Command 'npm test'`, 'npm test', 'powershell'],
  ['bash -c ls; rm x', 'bash -c ls; rm x', 'posix'],
  ['git status', 'git status', 'posix'],
])('%s runs %s', async (line, inner, dialect) => {
  const { calls } = await readFiles({ log: turn([completed(command(line))]) });
  expect(calls).toMatchObject([{ action: { command: inner, dialect }, status: 'ok', permission: 'unattended' }]);
});

test.each([
  [[started(command('make'))], 'unfinished'],
  [[started(command('make')), completed(command('make', { exit_code: 2, status: 'failed' }))], 'failed'],
  [[completed(command('make', { exit_code: null, status: 'failed' }))], 'nobody_to_ask'],
  [[completed({ type: 'file_change', changes: [{ path: 'a', kind: 'add' }], status: 'failed' })], 'invalid'],
  [[completed({ type: 'mcp_tool_call', server: 'box', tool: 'put', status: 'failed' })], 'failed'],
])('%j is %s', async (records, status) => {
  expect((await readFiles({ log: turn(records) })).calls).toMatchObject([{ status }]);
});

test('passes over stderr', async () => {
  const text = turn([completed(command('make'))]).replace('\n', '\n2026-01-01T00:00:00Z ERROR codex_core: slow\n');
  const { session, calls, diagnostics } = await readFiles({ log: `Reading prompt from stdin...\n${text}` });
  expect([session.id, session.keepsHumanWords, calls.length, diagnostics]).toEqual(['t1', false, 1, []]);
});

test('orders turns by their running count of tokens, whatever their names', async () => {
  const { session, calls } = await readFiles({
    'fix.jsonl': turn([completed(command('make'))], 30),
    'plan.jsonl': turn([completed(command('ls'))], 10),
  });
  expect(calls.map(({ action }) => action.command)).toEqual(['ls', 'make']);
  expect(session.usage).toMatchObject([{ input: 30 }]);
});

test('a step is ticked when the list changes, not when the turn ends', async () => {
  const list = (done) => ({ type: 'todo_list', items: [{ text: 'Fix', completed: done }] });
  const ticked = { ...started(list(true)), type: 'item.updated' };
  const { calls } = await readFiles({ log: turn([started(list(false)), ticked, completed(list(true))]) });
  expect(calls.map(({ place }) => place.line)).toEqual([3, 4]);
});
