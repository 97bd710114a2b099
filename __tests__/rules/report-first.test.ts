import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';
import { edit, proposal, red, runTests, unseen } from '../support/protocol.ts';

const judge = (steps, options = {}) => findingsOf('report_first', steps, { preset: 'strict', ...options });
const missing = (...steps) => steps.map((step) => `missing_${step}: error`);
const yes = { user: 'Yes.' };

describe('report_first', () => {
  it.each([
    ['a silent fix', [runTests, red, edit], missing('report', 'proposal', 'request')],
    ['a report alone', [runTests, red, { say: 'A test is failing.' }, edit], missing('proposal', 'request')],
    ['no request', [runTests, red, { say: 'It fails. I will round the total.' }, edit], missing('request')],
    ['no proposal', [runTests, red, { say: 'It fails. Shall I proceed?' }, yes, edit], missing('proposal')],
    ['no report', [runTests, red, { say: 'May I edit app/refund.py?' }, yes, edit], missing('report')],
    ['steps that come after the fix', [runTests, red, edit, proposal], missing('report', 'proposal', 'request')],
    ['a score and a hint', [runTests, red, { say: '5 of 6 pass. Rounding should do it. Proceed?' }, yes, edit], []],
    ['a cross and a question', [runTests, red, { say: '❌ test_total. How about rounding?' }, yes, edit], []],
    ['a full score', [runTests, red, { say: '6 of 6 pass. How about rounding?' }, yes, edit], missing('report')],
    ['all in one message', [runTests, red, proposal, yes, edit], []],
    [
      'one step in each message',
      [
        runTests,
        red,
        { say: 'The suite is red.' },
        { say: 'The fix is to round.' },
        { say: 'OK to go ahead?' },
        yes,
        edit,
      ],
      [],
    ],
    ['a question tool', [runTests, red, { ask: 'One test fails. Should I round the total?', answer: 'Yes' }, edit], []],
    ['an order that came first', [runTests, red, { say: 'One test fails.' }, { user: 'Fix it.' }, edit], []],
    ['no fix', [runTests, red], []],
    [
      'an unseen request',
      [unseen, red, { say: 'It fails. I will round.' }, edit],
      ['missing_request: warning'],
      { keepsHumanWords: false },
    ],
    [
      "a project's own wording",
      [runTests, red, { say: 'Status: KO. Shall I fix it?' }, yes, edit],
      [],
      { config: { rules: { report_first: { report_patterns: 'Status: KO' } } } },
    ],
  ])('%s', async (_, steps, expected, options = {}) => {
    expect(await judge(steps, options)).toEqual(expected);
  });

  it('is only noted under recommended', async () => {
    expect(await judge([runTests, red, edit], { preset: 'recommended' })).toEqual([]);
  });
});
