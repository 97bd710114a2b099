// The real limits are too large to reach in a quick test.
import { expect, test, vi } from 'vitest';
import { readFiles, reply, sessionFile } from '../support/transcripts.ts';

vi.mock('../../src/input/limits.ts', async (original) => ({
  ...(await original()),
  MAX_SESSIONS: 2,
  MAX_SEARCHED: 4,
  MAX_LINES: 3,
}));

const session = (sessionId) => sessionFile([reply({ type: 'text', text: 'Hello.' })], { sessionId });
const sessions = (ids) => Object.fromEntries([...ids].map((id) => [`${id}.jsonl`, session(id)]));

test.each([
  [sessions('ab'), null],
  [sessions('abc'), 'There are 3 sessions, and the limit is 2.'],
  [sessions('abcde'), 'the limit of 4 files and folders'],
  [{ 'a.jsonl': `${session('a')}\n\n` }, null],
  [{ 'a.jsonl': `${session('a')}\n\n\n` }, 'the limit of 3 lines'],
])('input %# gives the error %j', async (files, message) => {
  const errors = message ? [{ severity: 'error', message: expect.stringContaining(message) }] : [];
  expect((await readFiles(files)).diagnostics).toMatchObject(errors);
});
