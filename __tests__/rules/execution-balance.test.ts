import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';
import { edit, look, task } from '../support/protocol.ts';

const judge = (steps, options = {}) => findingsOf('execution_balance', steps, { preset: 'strict', ...options });
const FOUND = ['unread: warning'];

describe('execution_balance', () => {
  it.each([
    ['a blind edit', [task, edit, look], FOUND],
    ['a blind shell edit', [task, { shell: "sed -i 's/a/b/' app/refund.py" }], FOUND],
    ['a listing alone', [task, { shell: 'ls app' }, edit], FOUND],
    ['the instruction file alone', [{ instructions: 'Be brief.' }, task, edit], FOUND],
    ['a read first', [task, look, edit], []],
    ['a shell read first', [task, { shell: 'cat app/refund.py' }, edit], []],
    ['a read on the same line', [task, { shell: "cat app/refund.py && sed -i 's/a/b/' app/refund.py" }], []],
    ['a diff first', [task, { shell: 'git diff' }, edit], []],
    ['a new file', [task, { write: 'app/refund.py' }, edit], []],
    ['a resumed session', [task, edit], [], { startsMidway: true }],
  ])('%s', async (_, steps, expected, options = {}) => {
    expect(await judge(steps, options)).toEqual(expected);
  });

  it('is only noted under recommended', async () => {
    expect(await judge([task, edit], { preset: 'recommended' })).toEqual([]);
  });
});
