import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { discoverTranscripts } from '../../src/transcripts/discover.ts';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { folderWith } from '../support/folder.ts';
import { collect, readFiles, readFixtures, sessionFile, use, user } from '../support/transcripts.ts';

const call = (id) => use('Bash', { command: 'make' }, id);
const good = sessionFile([call('a'), call('b')]);
const [first, second] = good.split('\n');

test.each([
  ['a BOM and CRLF', `\uFEFF${first}\r\n\r\n${second}\r\n`, 0],
  ['a status line', `Starting\n${good}`, 0],
  ['NUL padding', `${good}\0\0\0`, 0],
  ['a huge first line', sessionFile([user('x'.repeat(3e6))]) + good, 0],
  ['a cut line', `${first}\n${first.slice(0, 30)}\n${second}`, 1],
  ['a whole line glued to a cut one', `${first}\n${second}${first.slice(0, 30)}`, 1],
  ['a cut line glued to a whole one', `${first}\n${first.slice(0, 30)}${second}`, 1],
])('loses no call to %s', async (_, log, gaps) => {
  const { session, calls, diagnostics } = await readFiles({ log });
  expect([calls.length, session.gaps.length, diagnostics.length]).toEqual([2, gaps, gaps]);
});

test('two whole records on one line are noted, and leave no gap', async () => {
  const { session, calls, diagnostics } = await readFiles({ log: first + second });
  expect([calls.length, session.gaps]).toEqual([2, []]);
  expect(diagnostics).toMatchObject([{ severity: 'warning', line: 1 }]);
});

test.each([
  [{}, 'absent/*.json', /No file matches/],
  [{ 'in/notes.txt': 'hello' }, 'in', /No transcript/],
  [{ 'notes.txt': 'hello' }, 'notes.txt', /not a transcript/],
  [{ 'in/a.json': '' }, 'in', /empty/],
  [{ 'in/a.json': '{"inf' }, 'in', /cut short/],
  [{ 'in/a': sessionFile([user('hello')], { sessionId: 's2' }) }, 'in', /nothing to judge/],
])('%j as %s is an error, and the rest is read', async (files, input, message) => {
  const { sessions, diagnostics } = await readFiles({ ...files, good }, [input, 'good']);
  expect(sessions).toHaveLength(1);
  expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringMatching(message) }]);
});

test.each(['.', '**/*.jsonl', 'l*'])('%s passes over side files and loops of links', async (input) => {
  const folder = folderWith({ 'logs/a.jsonl': good, 'logs/package.json': '{"name":"a"}' });
  symlinkSync(folder, `${folder}/logs/loop`);
  const { sessions, diagnostics } = await collect(openTranscripts([input], folder));
  expect([sessions.map(({ files }) => files), diagnostics]).toEqual([[['logs/a.jsonl']], []]);
});

test('one session in two forms is read from the richer', async () => {
  expect((await readFixtures('claude-code/turns')).sessions).toMatchObject([{ format: 'claude-code-session' }]);
});

test.each(['claude-code', 'opencode'])('the streams of %s are joined in order', async (host) => {
  const { sessions, session } = await readFixtures(`${host}/turns/turn-2.jsonl`, `${host}/turns/turn-1.jsonl`);
  const prompts = session.events.filter(({ kind }) => kind === 'unseen_prompt');
  expect(sessions).toMatchObject([{ keepsHumanWords: false, endsMidTurn: false }]);
  expect(prompts.map(({ place }) => place.file.slice(-7))).toEqual(['1.jsonl', '2.jsonl']);
});

test('takes a reader of the caller', async () => {
  const reader = {
    host: 'mine',
    identify: ({ file }) => [{ file, format: 'mine', id: 'm', richness: 1, order: 0, workspace: null, activeAt: 0 }],
    read: ([{ file }], log) => log.message({ key: 'k', place: { file: file.name, line: 1 }, time: null }, 'Hello.'),
  };
  const { session } = await collect(openTranscripts(['a'], folderWith({ a: 'x' }), [reader]));
  expect(session).toMatchObject({ host: 'mine', events: [{ text: 'Hello.' }] });
});

test.each([
  [{ cwd: '/shop/web', gitBranch: 'cart' }, true],
  [{ cwd: '/shop', gitBranch: 'HEAD' }, true],
  [{ cwd: '/shop-two' }, false],
  [{ cwd: '/shop', gitBranch: 'main' }, false],
  [{ cwd: '/shop', timestamp: '1999-01-01T00:00:00Z' }, false],
])('discovers %j: %s', async (common, found) => {
  const HOME = folderWith({ '.claude/projects/p/s1.jsonl': sessionFile([call('a')], common) });
  const discovery = { workspace: '/shop', env: { HOME }, branch: 'cart', since: Date.UTC(2001, 0) };
  const { sessions, diagnostics } = await collect(discoverTranscripts(discovery));
  expect(sessions).toHaveLength(Number(found));
  expect(diagnostics).toMatchObject(found ? [] : [{ message: expect.stringContaining(HOME) }]);
});
