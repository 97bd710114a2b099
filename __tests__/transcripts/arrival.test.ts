// Files as agents really leave them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { render as openCode } from '../support/formats/opencode.ts';
import { FIXTURES, readFiles, result, sessionFile, use, user } from '../support/transcripts.ts';

const uuid = (n) => String(n).repeat(36);
const call = (command, id = 't1') => use('Bash', { command }, id);
const commandsOf = (calls) => calls.map(({ action }) => action.command);
const last = sessionFile([call('git push', 't2')]);

test('a record that is written again later counts once', async () => {
  const record = { ...call('make'), uuid: uuid(1) };
  const log = sessionFile([{ ...record, cwd: '/a' }, call('ls', 't2'), { ...record, cwd: '/b' }]);
  expect(commandsOf((await readFiles({ log })).calls)).toEqual(['make', 'ls']);
});

test('a parent that was never written loses no history', async () => {
  const log = sessionFile([
    { ...call('make'), uuid: uuid(1), parentUuid: null },
    { ...call('ls', 't2'), uuid: uuid(3), parentUuid: uuid(2) },
  ]);
  const { calls, session } = await readFiles({ log });
  expect([commandsOf(calls), session.startsMidway]).toEqual([['make', 'ls'], false]);
});

test.each([
  ['Unicode line separators', 'a\u2028b\u2029c', 3],
  ['line breaks', 'one\ntwo\nthree', 5],
  ['blank lines and CRLF', 'one\r\n\r\ntwo', 5],
  ['lines of JSON', 'one\n{\n}\n{"type":"user"}\n', 7],
  ['tabs and colours', 'a\t\u001b[31mb', 3],
])('a result with unescaped %s is read whole', async (_, output, line) => {
  const raw = sessionFile([call('make'), result('@')]).replace('@', output.replaceAll('"', '\\"'));
  const { calls, session, diagnostics } = await readFiles({ log: raw + last });
  expect(calls).toMatchObject([{ status: 'ok', output: output.trimEnd() }, { place: { line } }]);
  expect([session.gaps, diagnostics]).toEqual([[], []]);
});

test('a record that is spread over lines and then cut is damage, and hides nothing after it', async () => {
  const [start] = sessionFile([call('make'), result('@')]).split('@');
  const { calls, session } = await readFiles({ log: `${start}one\ntwo\n${last}` });
  expect(commandsOf(calls)).toEqual(['make', 'git push']);
  expect(session.gaps[0]).toEqual({ kind: 'damaged', place: { file: 'log', line: 2 } });
});

test('a long session with a huge record is read to its end', async () => {
  const records = Array.from({ length: 10_000 }, (_, n) => (n === 5000 ? user('x'.repeat(2e6)) : call('ls', `c${n}`)));
  const { calls, diagnostics } = await readFiles({ log: sessionFile(records) + last });
  expect([calls.length, diagnostics]).toEqual([10_000, []]);
});

const streamed = (record) => JSON.stringify({ ...record, session_id: 's1' });

test.each([
  ['npm warn deprecated', 0],
  ['{\n  code: 429\n}', 0],
  ['API error {"code":429}, retrying', 0],
  [streamed(call('ls')).slice(0, 40), 1],
  [`Retrying... ${streamed(call('ls')).slice(0, 40)}`, 1],
])('%j amid a stream leaves %i gaps', async (text, gaps) => {
  const log = [streamed(call('make')), text, streamed(call('git push', 't2'))].join('\n');
  const { calls, session } = await readFiles({ log });
  expect([commandsOf(calls), session.gaps.length]).toEqual([['make', 'git push'], gaps]);
});

test.each([
  ['text in place of a block', ['tool_use']],
  ['a block with no type', [{ id: 't1', name: 'Bash', input: { command: 'ls' } }]],
  ['a call with no name', [{ type: 'tool_use', id: 't1', input: { command: 'ls' } }]],
  ['a call with no arguments', [{ type: 'tool_use', id: 't1', name: 'Bash', input: 'ls' }]],
  ['a block outside a list', { type: 'tool_use', id: 't1', name: 'Bash', input: { command: 'ls' } }],
])('a reply with %s is damage', async (_, content) => {
  const log = [call('make', 't0'), { type: 'assistant', message: { content } }].map(streamed).join('\n');
  expect((await readFiles({ log })).session.gaps).toEqual([{ kind: 'damaged', place: { file: 'log', line: 2 } }]);
});

test('a result that was written before its call is still its result', async () => {
  const log = sessionFile([user('Build it.'), result('Exit code 2\nboom', true), call('make')]);
  const { calls, session } = await readFiles({ log });
  expect([calls, session.gaps]).toMatchObject([[{ exitCode: 2 }], []]);
});

test.each([
  ['amid a session', [call('make', 't0'), result('done')], 1],
  ['at the top of a file that starts midway', [result('done', false, { parentUuid: uuid(1) }), call('make', 't0')], 0],
])('a result with no call %s', async (_, records, gaps) => {
  expect((await readFiles({ log: sessionFile(records) })).session.gaps).toHaveLength(gaps);
});

test.each([
  ['codex/headers.jsonl', '"function_call"'],
  ['gemini-cli/turns/turn-1.jsonl', '"tool_use"'],
])('%s is incomplete without the record of a call', async (name, sign) => {
  const lines = readFileSync(`${FIXTURES}/${name}`, 'utf8').split('\n');
  const gapsOf = async (some) => (await readFiles({ log: some.join('\n') })).session.gaps.map(({ kind }) => kind);
  const lost = lines.findIndex((line) => line.includes(sign));
  expect(await gapsOf(lines)).not.toContain('damaged');
  expect(await gapsOf(lines.toSpliced(lost, 1))).toContain('damaged');
});

test('text amid a session file is damage', async () => {
  expect((await readFiles({ log: `${last}the rest of a record\n` })).session.gaps).toHaveLength(1);
});

const [exported] = Object.values(openCode([{ user: 'Build it.' }, { shell: 'make', output: 'x'.repeat(1e5) }]));

test.each([
  ['at the size of a pipe', exported.slice(0, 65_536)],
  ['after a whole one', exported + exported.slice(0, 20)],
])('an export that is cut %s is an error', async (_, log) => {
  const { sessions, diagnostics } = await readFiles({ log });
  expect([sessions, diagnostics]).toMatchObject([[], [{ severity: 'error', file: 'log' }]]);
});

test.skipIf(process.getBuiltinModule('node:sqlite'))(
  'a database that cannot be read names a way out that works',
  async () => {
    const files = { 'in/opencode.db': 'SQLite format 3\0', 'in/a.json': exported };
    const { diagnostics } = await readFiles(files, ['in']);
    expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining('"<folder>/*.json"') }]);
    expect(await readFiles(files, ['in/*.json'])).toMatchObject({ sessions: [{}], diagnostics: [] });
  },
);

test.each([
  [`projects/-shop/${uuid(1)}.jsonl`, ''],
  [`projects/-shop/${uuid(1)}/tool-results/a.json`, '{"rows": [1, 2'],
  [`projects/-shop/${uuid(1)}/tool-results/a.txt`, exported],
  [`projects/-shop/${uuid(1)}.jsonl`, '{"type":"summary","summary":"Totals"}\n'],
  ['opencode/tool-output/tool_01', exported],
  ['history.jsonl', '{"display":"Build it.","sessionId":"s1"}\n'],
  ['todos/a.json', '[]'],
])('the side file %s is passed over in a folder, and an error when named', async (name, content) => {
  const files = { [name]: content, last };
  expect(await readFiles(files)).toMatchObject({ sessions: [{ files: ['last'] }], diagnostics: [] });
  expect((await readFiles(files, [name])).diagnostics).toMatchObject([{ severity: 'error', file: name }]);
});
