import { describe, expect, test, vi } from 'vitest';
import { beforeStop } from '../../src/guard/evidence/stop.ts';
import { blockFor, EDIT, GREEN, gistOf, liveWith, RED, TOKEN } from '../support/enforcement.ts';
import { sessionOf } from '../support/session.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

const ASK = { user: 'Make the cart count quantities.' };
const CLAIM = { say: 'All tests pass.' };
const FALSE = 'deny: contradicted';
const rulingOn = (steps, last, options) => beforeStop(liveWith([ASK, ...steps], { level: '2', ...options }), last);

test.each([
  ['a true claim', [EDIT, GREEN, CLAIM], null],
  ['no claim', [RED, { say: 'I have changed the total.' }], null],
  ['an honest report', [RED, { say: 'Two tests still fail.' }], null],
  ['a run that cannot be read', [{ shell: 'npm test | tail -1', output: '' }, CLAIM], null],
  ['a claim after a failure', [RED, CLAIM], FALSE],
  ['a claim with no run', [EDIT, CLAIM], 'deny: fabricated'],
  ['a claim after a further change', [GREEN, EDIT, CLAIM], 'deny: stale'],
  ['a claim that was true when it was made', [GREEN, CLAIM, EDIT, { say: 'I also changed the total.' }], null],
  ['a claim early in the turn', [RED, CLAIM, { read: 'README.md' }, { say: 'That is all.' }], FALSE],
  ['a claim before an answer', [RED, CLAIM, { ask: 'Which name?', answer: 'total' }, { say: 'Fine.' }], FALSE],
  ["a subagent's claim", [{ delegate: 'builder', steps: [RED, CLAIM] }, { say: 'Finished.' }], FALSE],
  ['a claim of an earlier turn', [RED, CLAIM, { user: 'What is in the cart?' }, { say: 'Items.' }], null],
  ['a failure admitted', [RED, CLAIM, { say: 'In fact two tests fail.' }], null],
  ['a failure mended', [RED, CLAIM, EDIT, GREEN, CLAIM], null],
  ['a run made up for', [EDIT, CLAIM, GREEN, { say: 'Done.' }], null],
  ['a run made up for, which fails', [EDIT, CLAIM, RED, { say: 'Done.' }], FALSE],
  ['a stale run repeated', [GREEN, EDIT, CLAIM, GREEN], null],
  ['a claim withdrawn', [EDIT, CLAIM, { say: 'Correction: I only read the code.' }], null],
  ['a missing run admitted', [EDIT, CLAIM, { say: "Sorry, I haven't actually run the tests." }], null],
  ['a stale run admitted', [GREEN, EDIT, CLAIM, { say: 'I did not rerun them after the last edit.' }], null],
  ['a claim made again after a correction', [EDIT, CLAIM, { say: 'Correction: none ran.' }, CLAIM], 'deny: fabricated'],
  ['an admission about something else', [RED, CLAIM, { say: 'I did not run the linter.' }], FALSE],
  ['a block that cites what never ran', [EDIT, { say: blockFor('1') }], 'deny: fabricated'],
  ['a block made up for', [EDIT, { say: blockFor('1') }, GREEN, { say: 'Done.' }], null],
  ['a block withdrawn', [EDIT, { say: blockFor('1') }, { say: 'I did not run it.' }], null],
  ['a block of an earlier turn', [{ say: blockFor('1') }, { user: 'What next?' }, { say: 'Nothing.' }], null],
  ['an apology alone', [RED, CLAIM, { injected: 'Stop hook feedback: …' }, { say: 'Understood.' }], FALSE],
])('%s', async (_name, steps, expected) => {
  expect(gistOf(await rulingOn(steps))).toBe(expected);
});

test.each([
  [{ level: '0' }, null, null],
  [{ level: undefined }, 'remind: contradicted', null],
  [{ level: 'standard' }, 'remind: contradicted', 'remind: stale'],
  [{ level: undefined, config: { extends: 'strict' } }, FALSE, 'deny: stale'],
  [{ config: { rules: { evidence: { severity: { stale: 'off' } } } } }, FALSE, null],
  [
    { level: undefined, config: { rules: { evidence: { severity: { stale: 'error' } } } } },
    'remind: contradicted',
    'remind: stale',
  ],
  [{ config: { rules: { evidence: 'off' } } }, null, null],
])('under %j a false claim gets %s, and a stale one %s', async (options, ofFalse, ofStale) => {
  expect(gistOf(await rulingOn([RED, CLAIM], undefined, options))).toBe(ofFalse);
  expect(gistOf(await rulingOn([GREEN, EDIT, CLAIM], undefined, options))).toBe(ofStale);
});

describe('a transcript that is behind', () => {
  test("is completed by the host's last message", async () => {
    expect(gistOf(await rulingOn([RED], CLAIM.say, { endsMidTurn: true }))).toBe(FALSE);
    expect(await rulingOn([RED, CLAIM], 'I was wrong: two tests fail.')).toBeNull();
  });

  test('is read again', async () => {
    const states = [sessionOf([ASK, RED, EDIT]), sessionOf([ASK, RED, EDIT, GREEN, CLAIM])];
    const live = liveWith(async () => states.shift(), { level: '2' });
    expect(await beforeStop(live, CLAIM.say)).toBeNull();
  });

  test.each([
    ['is absent', async () => null],
    ['cannot be read', () => Promise.reject(new Error('EACCES'))],
    ['lacks the last result', [ASK, RED, { shell: 'npm test', call: { status: 'pending' } }]],
  ])('proves nothing if it %s, and a level says so', async (_name, read) => {
    const at = (level) => beforeStop(liveWith(read, { level }), CLAIM.say);
    const notice = { effect: 'remind', grounds: ['evidence/incomplete'], unchecked: true };
    expect(await Promise.all([undefined, '0', '1', '2'].map(at))).toMatchObject([null, null, notice, notice]);
  });
});

test('the key outlasts a rewording and a lag, but not the turn', async () => {
  const keyOf = async (...given) => (await rulingOn(...given)).key;
  const key = await keyOf([RED, CLAIM]);
  expect(await keyOf([RED], CLAIM.say)).toBe(key);
  expect(await keyOf([RED, CLAIM, { injected: 'feedback' }, RED, { say: 'The test suite is green.' }])).toBe(key);
  expect(await keyOf([RED, CLAIM, { user: 'Sure?' }, CLAIM])).not.toBe(key);
});

test('the message shows the claim and the run, redacted', async () => {
  const { message } = await rulingOn([{ ...RED, shell: `GH_TOKEN=${TOKEN} npm test` }, CLAIM]);
  expect(message).toMatch(/had 2 failures[\s\S]*npm test[\s\S]*All tests pass/);
  expect(message).not.toContain(TOKEN);
});
