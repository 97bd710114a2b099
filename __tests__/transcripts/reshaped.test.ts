// Transcripts that went through `jq` or a formatter on their way.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FIXTURES, readFiles, sessionFile, use, user } from '../support/transcripts.ts';

const indented = (value) => `${JSON.stringify(value, null, 2)}\n`;
const recordsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const gistOf = ({ sessions, diagnostics }) => [
  sessions.map(({ id, format, gaps, events }) => [
    id,
    format,
    gaps.length,
    events.map(({ place, batch, ...event }) => event),
  ]),
  diagnostics,
];

function sorted(value) {
  if (Array.isArray(value)) return value.map(sorted);
  if (typeof value !== 'object' || value === null) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key])]));
}

describe.each([
  'claude-code/turns/session.jsonl',
  'codex/items.jsonl',
  'codex/legacy.jsonl',
  'codex/stream.jsonl',
  'copilot-cli/turns/events.jsonl',
  'copilot-cli/turns/turn1.jsonl',
  'gemini-cli/dialogs/chats/chat.jsonl',
  'gemini-cli/turns/turn-1.jsonl',
  'opencode/turns/turn-1.jsonl',
])('%s', (name) => {
  const log = readFileSync(`${FIXTURES}/${name}`, 'utf8');
  const records = recordsOf(log);

  test.each([
    ['an indented list', indented(records)],
    ['a list on one line', JSON.stringify(records)],
    ['a list with a BOM and CRLF', `\uFEFF${indented(records).replaceAll('\n', '\r\n')}`],
    ['a list with sorted keys', indented(sorted(records))],
    ['indented records', records.map(indented).join('')],
  ])('reads the same as %s', async (_, reshaped) => {
    expect(gistOf(await readFiles({ log: reshaped }))).toEqual(gistOf(await readFiles({ log })));
  });
});

const session = (prompt) => recordsOf(sessionFile([user(prompt), use('Bash', { command: 'make' }), user('Thanks.')]));

test('a record is placed on the line where it opens, however long the first is', async () => {
  const { calls } = await readFiles({ log: `Saved.\n${indented(session('x'.repeat(3e5)))}` });
  expect(calls).toMatchObject([{ place: { line: 10 } }]);
});

test.each([
  ['within a record', -20],
  ['after a record', -2],
])('a list that is cut %s is incomplete', async (_, end) => {
  const read = await readFiles({ log: indented(session('Build it.')).slice(0, end) });
  expect([read.calls, read.session.gaps]).toMatchObject([[{ tool: 'Bash' }], [{ kind: 'damaged' }]]);
});

test.each([
  ['sorted', sorted],
  ['with the messages first', ({ info, messages }) => ({ messages, info })],
])('an OpenCode export reads the same %s', async (_, reorder) => {
  const log = readFileSync(`${FIXTURES}/opencode/subagent/export.json`, 'utf8');
  const reordered = indented(reorder(JSON.parse(log)));
  expect(gistOf(await readFiles({ log: reordered }))).toEqual(gistOf(await readFiles({ log })));
});

const CHAT = [
  { role: 'user', content: 'Build it.' },
  { role: 'assistant', content: 'Done.' },
];

test('a series of indented messages is one conversation', async () => {
  const { sessions } = await readFiles({ 'chat.json': CHAT.map(indented).join('') });
  expect(sessions).toMatchObject([{ events: [{ type: 'human' }, { type: 'message' }] }]);
});

test.each([
  ['exports', JSON.parse(readFileSync(`${FIXTURES}/opencode/subagent/export.json`, 'utf8'))],
  ['conversations', { messages: CHAT }],
])('%s that were put in one file are an error, in a folder too', async (_, transcript) => {
  for (const all of [indented([transcript, transcript]), indented(transcript).repeat(2)]) {
    const { diagnostics } = await readFiles({ 'all.json': all, 'other.json': indented(CHAT) });
    expect(diagnostics).toMatchObject([{ severity: 'error', file: 'all.json' }]);
  }
});
