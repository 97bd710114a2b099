import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { folderWith } from '../support/folder.ts';
import { collect, FIXTURES, readFiles, readFixtures } from '../support/transcripts.ts';

const sqlite = process.getBuiltinModule('node:sqlite');
const REJECTED = 'The user rejected permission to use this specific tool call';
const HEADLESS = { permission: [{ permission: 'question', action: 'deny' }] };
const bash = (state) => ({ type: 'tool', tool: 'bash', callID: 'c1', state: { input: { command: 'make' }, ...state } });
const built = bash({ status: 'completed', metadata: { exit: 0 } });
const exportOf = (part, info) =>
  JSON.stringify({ info: { id: 'ses_1', ...info }, messages: [{ info: { role: 'assistant' }, parts: [part] }] });

test.each([
  [{ status: 'completed', metadata: { exit: 2 } }, {}, 'failed'],
  [{ status: 'completed', metadata: { exit: null } }, {}, 'unfinished'],
  [{ status: 'error', error: `${REJECTED}.` }, {}, 'rejected'],
  [{ status: 'error', error: `${REJECTED}.` }, HEADLESS, 'nobody_to_ask'],
  [{ status: 'error', error: `${REJECTED} with the following feedback: no` }, HEADLESS, 'rejected'],
  [{ status: 'error', error: 'The user has specified a rule which prevents you' }, {}, 'blocked'],
  [{ status: 'pending' }, {}, 'pending'],
])('%j in %j is %s', async (state, info, status) => {
  expect((await readFiles({ log: exportOf(bash(state), info) })).calls).toMatchObject([{ status }]);
});

test('joins a child export, and places each call on its line', async () => {
  const { sessions, calls, words } = await readFixtures('opencode/subagent');
  expect([sessions.length, words.length, calls[1].agent]).toEqual([1, 1, 'validator']);
  expect(calls[0].changedFiles).toContain('/home/runner/work/shop/shop/src/cart.js');
  const { file, line } = calls[1].place;
  expect(readFileSync(`${FIXTURES}/${file}`, 'utf8').split('\n')[line + 2]).toContain(calls[1].id);
});

test('says when a parent or a child is absent', async () => {
  expect((await readFixtures('opencode/subagent/export.json')).session.gaps).toMatchObject([
    { kind: 'missing_subagent' },
  ]);
  expect((await readFixtures('opencode/subagent/export-child-1.json')).session.startsMidway).toBe(true);
});

test('reads the storage tree', async () => {
  const { session, calls } = await readFiles({
    'session/p/ses_1.json': '{"id":"ses_1","projectID":"p"}',
    'message/ses_1/msg_1.json': '{"id":"msg_1","role":"assistant"}',
    'part/msg_1/prt_1.json': JSON.stringify(built),
  });
  expect([session.format, calls[0].status]).toEqual(['opencode-storage', 'ok']);
});

test.skipIf(!sqlite)('reads the database', async () => {
  const folder = folderWith();
  const database = new sqlite.DatabaseSync(`${folder}/data`);
  database.exec(`
    CREATE TABLE session AS SELECT 's' id, NULL parent_id, '/w' directory, NULL permission, 1 time_created, 2 time_updated;
    CREATE TABLE message AS SELECT 'm' id, 's' session_id, 1 time_created, '{"role":"assistant"}' data;
    CREATE TABLE part AS SELECT 'p' id, 'm' message_id, 's' session_id, '${JSON.stringify(built)}' data;`);
  database.close();
  const { calls } = await collect(openTranscripts(['data'], folder));
  expect(calls).toMatchObject([{ status: 'ok', place: { file: 'data', line: null } }]);
});

test.each([
  [exportOf(built, { directory: '[redacted:directory]' }), /sanitized/],
  [exportOf(built, {}).slice(0, 90), /cut short/],
  ['SQLite format 3\0', sqlite ? /database cannot be read/ : /Use Node 24/],
])('refuses %j', async (log, message) => {
  expect((await readFiles({ log })).diagnostics).toEqual([
    { severity: 'error', file: 'log', message: expect.stringMatching(message) },
  ]);
});

test('reads past a status message', async () => {
  expect((await readFiles({ log: `Exporting session: ses_1${exportOf(built, {})}` })).calls).toHaveLength(1);
});

test.each([
  [3000, false],
  [3_600_000, true],
])('a stream that starts %i ms after its session was made is resumed: %s', async (age, startsMidway) => {
  const made = Date.UTC(2026, 0);
  const sessionID = `ses_${(2 ** 36 - 1 - (made % 2 ** 36)).toString(16).padStart(9, '0')}ffe`;
  const log = JSON.stringify({ type: 'tool_use', timestamp: made + age, sessionID, part: built });
  expect((await readFiles({ log })).session).toMatchObject({ startsMidway });
});
