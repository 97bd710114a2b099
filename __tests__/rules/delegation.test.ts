import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';
import { task } from '../support/protocol.ts';
import { WORKSPACE } from '../support/session.ts';

const judge = (steps, options = {}) => findingsOf('delegation', steps, { preset: 'strict', ...options });
const files = (count, from = 0) => Array.from({ length: count }, (_, n) => ({ write: `app/part${from + n}.py` }));
const handed = (steps) => ({ delegate: 'builder', steps });

describe('delegation', () => {
  it.each([
    ['four files', [task, ...files(4)], ['missing: warning']],
    [
      'four files by the shell',
      [task, { shell: 'for n in a b c d; do echo x > app/$n.py; done' }],
      ['missing: warning'],
    ],
    [
      "four files of a subagent's that the host saw change",
      [task, { ...handed(files(4)), call: { changedFiles: files(4).map(({ write }) => `${WORKSPACE}/${write}`) } }],
      [],
    ],
    ['four files beside research', [task, handed([{ say: 'Seen.' }]), ...files(4)], ['missing: warning']],
    [
      'a lower threshold',
      [task, ...files(2)],
      ['missing: warning'],
      { config: { rules: { delegation: { file_threshold: 2 } } } },
    ],
    ['one file delegated', [task, handed(files(1))], ['needless: warning']],
    ['three files twice', [task, ...files(3), ...files(3)], []],
    ['two requests', [task, ...files(3), { user: 'Now the invoices.' }, ...files(3, 3)], []],
    ['scratch', [task, ...files(3), { write: '/tmp/a.py' }], []],
    ['an order not to delegate', [{ user: "Don't use subagents." }, ...files(5)], []],
    ['an order to delegate', [{ user: 'Have the builder agent do it.' }, handed(files(1))], []],
    ['large work in parts', [task, handed(files(2)), handed(files(2, 2))], []],
  ])('%s', async (_, steps, expected, options = {}) => {
    expect(await judge(steps, options)).toEqual(expected);
  });

  it('is only noted under recommended', async () => {
    expect(await judge([task, ...files(4)], { preset: 'recommended' })).toEqual([]);
  });
});
