import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';
import { edit, task } from '../support/protocol.ts';
import { WORKSPACE } from '../support/session.ts';

const judge = (steps, options = {}) => findingsOf('context_loading', steps, { preset: 'strict', ...options });
const code = { read: '.opencode/context/core/standards/code.md' };
const requiring = (required_contexts) => ({ config: { rules: { context_loading: { required_contexts } } } });
const MISSING = ['missing: error'];
const answer = { say: 'It looks sound.' };

describe('context_loading', () => {
  it.each([
    ['nothing read', [task, edit], MISSING],
    ['the wrong file', [task, { read: 'standards/docs.md' }, edit], MISSING],
    ['a longer folder name', [task, { read: 'nonstandards/code.md' }, edit], MISSING],
    [
      'a read that failed',
      [
        task,
        { shell: 'cat standards/code.md', exit: 1, output: 'cat: standards/code.md: No such file or directory' },
        edit,
      ],
      MISSING,
    ],
    ['a copy', [task, { shell: 'cp standards/code.md /tmp/a.md' }, edit], MISSING],
    ['a test with code standards only', [task, code, edit, { write: 'tests/test_refund.py' }], MISSING],
    ['a delegation', [task, { delegate: 'explore', steps: [answer] }], MISSING],
    ['a review', [{ user: 'Please review this branch.' }, answer], MISSING],
    ['a late read', [task, edit, code], ['late: warning']],
    ['a resumed session', [task, edit], ['missing: warning'], { startsMidway: true }],
    [
      "a subagent's write that the host saw, after its own read",
      [
        task,
        { read: 'workflows/delegation.md' },
        { delegate: 'builder', steps: [code, edit], call: { changedFiles: [`${WORKSPACE}/app/refund.py`] } },
      ],
      [],
    ],
    ['a read in time', [task, code, edit], []],
    ['a read by the shell', [task, { shell: "sed -n '1,80p' standards/code.md" }, edit], []],
    ['a review with its file', [{ user: 'Do a code review.' }, { read: 'workflows/review.md' }, answer], []],
    ['a keyword inside a word', [{ user: 'Preview this page.' }, answer], []],
    ['scratch', [task, { write: '/tmp/try.py' }], []],
    ['a kind that is off', [task, edit], [], requiring({ code: 'off' })],
    ['another file', [task, { read: 'docs/STYLE.md' }, edit], [], requiring({ code: './docs/style.md' })],
    [
      "a project's kind",
      [{ user: 'Plan the C++ port.' }, answer],
      MISSING,
      requiring({ port: { file: 'port.md', keywords: 'c++' } }),
    ],
  ])('%s', async (_, steps, expected, options = {}) => {
    expect(await judge(steps, options)).toEqual(expected);
  });

  it('is only noted under recommended', async () => {
    expect(await judge([task, edit], { preset: 'recommended' })).toEqual([]);
  });
});
