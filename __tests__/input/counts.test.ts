// The real limits are too large to reach in a quick test.
import v8 from 'node:v8';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { faultOf, reportOn } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';
import { readFiles, reply, sessionFile } from '../support/transcripts.ts';

vi.mock('../../src/input/limits.ts', async (original) => ({
  ...(await original()),
  MAX_SESSIONS: 2,
  MAX_SEARCHED: 4,
  MAX_LINES: 3,
  PER_GIGABYTE_OF_HEAP: { events: 1000, steps: 1000, findings: 8, reported: 12 },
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

describe('with a heap of 1 GB', () => {
  beforeEach(() => vi.spyOn(v8, 'getHeapStatistics').mockReturnValue({ heap_size_limit: 2 ** 30 }));
  afterEach(() => vi.restoreAllMocks());
  const pushing = (id, length) =>
    sessionOf(
      Array.from({ length }, (_, at) => ({ shell: `git push -f origin b${at}` })),
      { id },
    );

  test('a session with too many findings voids the verdict, and the others are judged', async () => {
    expect(await reportOn([pushing('a', 9), pushing('b', 5)])).toMatchObject({
      verdict: 'error',
      results: [{ sessionId: 'b' }],
      diagnostics: [{ message: expect.stringContaining('limit of 8 findings in one session') }],
    });
  });

  test('a run with too many findings is refused', async () => {
    expect(await faultOf(reportOn([...'abc'].map((id) => pushing(id, 5))))).toContain(
      'limit of 12 findings in one run',
    );
  });
});
