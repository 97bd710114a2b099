import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { beforeTodos } from '../../src/guard/evidence/todos.ts';
import { blockFor, callFor, EDIT, GREEN, gistOf, liveWith, RED, TOKEN } from '../support/enforcement.ts';
import { findingsOf } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';
import { readFiles, reply, result, sessionFile, use, user } from '../support/transcripts.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

const ASK = { user: 'Make the cart count quantities.' };
const DONE = { todos: { 'Count quantity': 'completed', 'Update the manual': 'pending' } };
const BOTH = { todos: { 'Count quantity': 'completed', 'Update the manual': 'completed' } };
const MISSING = 'deny: block_missing';
const say = (...block) => ({ say: blockFor(...block) });
const waiting = (step) => ({ ...step, call: { id: 'now', status: 'pending' } });

const rulingOn = (steps, step = DONE, options = {}) =>
  beforeTodos(liveWith([ASK, ...steps, waiting(step)], { level: '2', ...options }), callFor(step));

test.each([
  [{ level: '0' }, null],
  [{ level: undefined }, null],
  [{ level: '1' }, 'remind: block_missing'],
  [{ level: '2' }, MISSING],
  [{ level: undefined, config: { extends: 'strict' } }, MISSING],
  [{ level: '1', config: { extends: 'strict' } }, 'remind: block_missing'],
  [{ level: '0', config: { extends: 'strict' } }, null],
  [{ level: '2', config: { rules: { evidence: 'off' } } }, null],
  [{ level: undefined, config: { agents: { build: { rules: { evidence: { enforcement: 2 } } } } } }, MISSING],
  [{ level: undefined, config: { extends: 'strict', agents: { build: { rules: { evidence: 'off' } } } } }, null],
  [
    {
      level: undefined,
      config: { extends: 'strict', rules: { evidence: { severity: { block_missing: 'warning' } } } },
    },
    'remind: block_missing',
  ],
])('a todo with no block, under %j: %s', async (options, expected) => {
  expect(gistOf(await rulingOn([GREEN], DONE, options))).toBe(expected);
});

describe.each([
  ['on record', (steps, step) => [ASK, ...steps, waiting(step)]],
  ['not on record yet', (steps) => [ASK, ...steps]],
])('with the call %s', (_, transcriptOf) => {
  test.each([
    ['a block by position', [GREEN, say('1')], DONE, null],
    ['a block by title', [GREEN, say('Count quantity')], DONE, null],
    ['an id in brackets', [GREEN, say('[todo-1]')], DONE, null],
    ['a block in a later part of the reply', [GREEN, { say: 'Done.' }, say('1'), { say: 'Closing.' }], DONE, null],
    ['a todo that was completed earlier, with a block', [GREEN, say('1'), DONE], DONE, null],
    ['an earlier fault', [DONE, GREEN, say('2')], BOTH, null],
    [
      'an earlier false claim',
      [RED, { say: 'All tests pass.' }, { shell: 'ls' }, say('1', { ran: '`ls`' })],
      DONE,
      null,
    ],
    ['a block after a denial', [GREEN, { ...DONE, blocked: true }, say('1')], DONE, null],
    ['a sound block after a false one', [say('1'), { ...DONE, blocked: true }, GREEN, say('1')], DONE, null],
    ['a green run after a false block', [RED, say('1'), GREEN], DONE, null],
    ['nothing completed', [], { todos: { 'Count quantity': 'in_progress', Deploy: 'cancelled' } }, null],
    ['a bare retry', [GREEN, { ...DONE, blocked: true }], DONE, MISSING],
    ['a bare retry after a thrown error', [GREEN, { ...DONE, call: { status: 'failed' } }], DONE, MISSING],
    ['a block for another todo', [GREEN, say('todo-99')], BOTH, MISSING],
    ['one block for two todos', [GREEN, say('1')], BOTH, MISSING],
    ['a line of keywords', [GREEN, { say: 'Evidence for 1 Execution Verification [x] Trust HIGH' }], DONE, MISSING],
    ["a block in the person's words", [GREEN, { user: blockFor('1') }], DONE, MISSING],
    ['an item left open', [GREEN, say('1', { ticks: 4 })], DONE, 'deny: block_incomplete'],
    ['an assumption', [GREEN, say('1', { trust: '🔴 LOW | ❌ Assumption' })], DONE, 'deny: low_trust'],
    ['ticks after a failed run', [RED, say('1')], DONE, 'deny: contradicted'],
    ['ticks with nothing run', [say('1')], DONE, 'deny: fabricated'],
    ['code changed since the run', [GREEN, EDIT, say('1')], DONE, 'remind: stale'],
  ])('%s', async (_name, steps, step, expected) => {
    const live = liveWith(transcriptOf(steps, step), { level: '2', endsMidTurn: true });
    expect(gistOf(await beforeTodos(live, callFor(step)))).toBe(expected);
  });
});

test('with no level, only what would fail the gate is raised', async () => {
  const step = { todos: { 'Make all tests pass': 'completed' } };
  expect(gistOf(await rulingOn([RED], step, { level: undefined }))).toBe('remind: contradicted');
  expect(await rulingOn([GREEN], step, { level: undefined })).toBeNull();
});

describe('the message', () => {
  test('names the todo and what it lacks', async () => {
    const { message } = await rulingOn([GREEN, say('1', { ticks: 2, trust: '' })]);
    expect(message).toMatch(/`Count quantity`.* lacks the five ticked items, a trust marker/);
  });

  test('shows a form that passes once it is filled in, and not before', async () => {
    const [form] = /\*\*Evidence for[\s\S]*\*\*Trust\*\*.*/.exec((await rulingOn([GREEN])).message);
    const values = ['`npm test`', '12 passed', 'HIGH'];
    expect(await rulingOn([GREEN, { say: form.replace(/<.*>/g, () => values.shift()) }])).toBeNull();
    expect(gistOf(await rulingOn([GREEN, { say: form }]))).toBe('deny: low_trust');
  });

  test('holds no secret, and no title where excerpts are off', async () => {
    expect((await rulingOn([], { todos: { [`Revoke ${TOKEN}`]: 'completed' } })).message).not.toContain(TOKEN);
    expect((await rulingOn([], DONE, { config: { excerpts: 'none' } })).message).not.toContain('Count quantity');
  });

  test('stays short for a long list', async () => {
    const todos = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`Port module ${n}`, 'completed']));
    expect((await rulingOn([], { todos })).message).toMatch(/^(?:.*\n){9}- And 492 more\./);
  });

  test.each([[[GREEN]], [[GREEN, say('1')]]])('tells of a wrong level, with or without a fault', async (steps) => {
    expect((await rulingOn(steps, DONE, { level: 'stirct' })).message).toContain('ENFORCEMENT_LEVEL names no level');
  });
});

describe('a host that changes one item at a time', () => {
  const created = (id, subject) => [use('TaskCreate', { subject }), result(`Task #${id} created`)];
  const work = [use('Read', { file_path: 'README.md' }), result('A shop.')];
  const records = [user('Go.'), ...work, ...created(1, 'Count quantity'), ...created(2, 'Update the manual')];
  const update = (id) => ({
    ...callFor(DONE),
    agent: 'main',
    action: { kind: 'todos', todos: [{ id, title: '', status: 'completed' }] },
  });
  const block = (name) => reply({ type: 'text', text: blockFor(name, { ran: 'the Read tool' }) });
  const closed = [use('TaskUpdate', { taskId: '2', status: 'completed' }), result('Updated task #2')];

  test.each([
    ['no block', [], '2', /`Update the manual`[\s\S]*Evidence for 2\*/],
    ['a block for its neighbour', [block('1')], '2', /no evidence block/],
    ['a block by id', [block('2')], '2', /^$/],
    ['a block by title', [block('Update the manual')], '2', /^$/],
    ['an id with a dot', [block('1.2')], '1.2', /^$/],
    ['an item that is not on record', [block('1')], '7', /`Task #7`/],
    ['an item that was completed before', closed, '2', /^$/],
  ])('%s', async (_name, more, id, expected) => {
    const { session } = await readFiles({ 's.jsonl': sessionFile([...records, ...more]) });
    const live = liveWith(async () => session, { level: '2' });
    expect((await beforeTodos(live, update(id)))?.message ?? '').toMatch(expected);
  });
});

test("a subagent's list is its own", async () => {
  const steps = [ASK, DONE, { delegate: 'builder', steps: [GREEN, waiting(DONE)] }];
  const ruling = await beforeTodos(liveWith(steps, { level: '2' }), { ...callFor(DONE), agent: 'builder' });
  expect(gistOf(ruling)).toBe(MISSING);
});

describe('a transcript that is behind', () => {
  const judge = (read, level = '2') =>
    beforeTodos(liveWith(read, { env: { ENFORCEMENT_LEVEL: level } }), callFor(DONE));

  test('is read again until it has the call', async () => {
    const states = [null, sessionOf([ASK, GREEN]), sessionOf([ASK, GREEN, say('1'), waiting(DONE)])];
    expect(await judge(async () => states.shift())).toBeNull();
  });

  test.each([
    ['absent', async () => null],
    ['unreadable', () => Promise.reject(new Error('EACCES'))],
    ['cut short', async () => sessionOf([ASK, GREEN], { gaps: [{ kind: 'damaged', place: { file: 'a', line: 3 } }] })],
    ["without the subagent's part", async () => sessionOf([ASK, { delegate: 'builder', call: { status: 'pending' } }])],
  ])('denies nothing when it is %s', async (_name, read) => {
    expect(gistOf(await judge(read))).toBe('remind: incomplete');
    expect(await judge(read, '')).toBeNull();
  });

  test('that is whole but for this reply gets a denial which says that a retry is enough', async () => {
    expect((await judge([ASK, GREEN])).message).toContain('only send the change again');
    expect((await judge([ASK, GREEN, waiting(DONE)])).message).not.toContain('only send the change again');
  });
});

test('the variables do not move the gate', async () => {
  vi.stubEnv('ENFORCEMENT_LEVEL', '0').stubEnv('OPENCODE_ENFORCEMENT_LEVEL', '0');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await findingsOf('evidence', [ASK, DONE], { preset: 'strict' })).toEqual(['block_missing: error']);
});
