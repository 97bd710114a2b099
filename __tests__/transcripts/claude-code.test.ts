import { expect, test } from 'vitest';
import { readFiles, readFixtures, reply, result, sessionFile, use, user } from '../support/transcripts.ts';

const read = (records, common = {}) => readFiles({ log: sessionFile(records, common) });
const make = use('Bash', { command: 'make' });
const done = reply({ type: 'text', text: 'Done.' });

test.each([
  ['built', false, 'ok', 0],
  ['Exit code 2\nno rule', true, 'failed', 2],
  ['Exit code 1\nPermission to use Bash has been denied', true, 'failed', 1],
  ['Exit code 143\nCommand timed out after 2m', true, 'unfinished', null],
  ['Command running in background with ID: b1.', false, 'unfinished', null],
  ['<tool_use_error>Sibling tool call errored</tool_use_error>', true, 'invalid', null],
  ['PreToolUse:Bash hook error: not here', true, 'blocked', null],
  ['This command requires approval', true, 'nobody_to_ask', null],
])('the result %j', async (text, isError, status, exitCode) => {
  expect((await read([make, result(text, isError)])).calls).toMatchObject([{ status, exitCode }]);
});

test.each([
  [user('Implement the following plan: tidy up'), ['Implement the following plan: tidy up']],
  [user('<system-reminder>yes</system-reminder>wait'), ['wait']],
  [user('<command-name>/ship</command-name><command-args>now</command-args>'), ['/ship now']],
  [user('yes', { isMeta: true }), []],
  [user('yes', { origin: { kind: 'peer' } }), []],
  [user('<task-notification>yes</task-notification>'), []],
  [user('[Request interrupted by user]'), []],
])('the person in %j', async (record, expected) => {
  expect((await read([record, done])).words.map(({ text }) => text)).toEqual(expected);
});

test.each([
  [{ entrypoint: 'cli' }, 'unknown'],
  [{ entrypoint: 'cli', permissionMode: 'bypassPermissions' }, 'unattended'],
  [{ entrypoint: 'sdk-cli' }, 'unattended'],
  [{ entrypoint: 'sdk-ts', cwd: '/Users/dev/shop' }, 'unknown'],
  [{ entrypoint: 'sdk-ts', cwd: '/home/runner/work/shop/shop' }, 'unattended'],
])('with no recorded decision, %j is %s', async (common, permission) => {
  expect((await read([user('Build it.'), make, result('')], common)).calls).toMatchObject([{ permission }]);
});

test('tells a dialog from a rule, and keeps the words of a rejection', async () => {
  const { calls, words } = await readFixtures('claude-code/dialogs.jsonl');
  expect(calls.slice(0, 3).map(({ permission }) => permission)).toEqual(['unattended', 'unattended', 'approved']);
  expect(words.at(-1)).toMatchObject({ via: 'rejection', text: 'keep the readme', callId: calls.at(-1).id });
});

test('a headless denial is never a person', async () => {
  const { calls } = await readFixtures('claude-code/rules.jsonl');
  expect(new Set(calls.map(({ status }) => status))).toEqual(new Set(['ok', 'blocked', 'nobody_to_ask']));
});

test('keeps what was typed while the agent worked', async () => {
  const { words } = await readFixtures('claude-code/interactive.jsonl');
  expect(words[1]).toMatchObject({ via: 'mid_turn', text: "stop, don't touch docs" });
});

test.each(['subagent', 'subagent/main.jsonl', 'execution-file.json'])('joins the subagent of %s', async (input) => {
  const { sessions, session, calls } = await readFixtures(`claude-code/${input}`);
  expect(sessions).toHaveLength(1);
  expect(session).toMatchObject({ gaps: [], usage: [{ output: 400 }] });
  expect(session.threads[1]).toMatchObject({ agent: 'validator', delegatedBy: calls[0].id });
  expect(calls.map(({ thread }) => thread)).toEqual([0, 1, 1, 1, 1, 1]);
});

test('joins a sidechain written inside its parent', async () => {
  const { calls, words } = await read([
    use('Task', { prompt: 'Look.' }, 't0'),
    user('Look.', { isSidechain: true, uuid: 'a' }),
    { ...make, isSidechain: true, parentUuid: 'a' },
  ]);
  expect([calls.map(({ thread }) => thread), words]).toEqual([[0, 1], []]);
});

test('a notification ends a command in the background', async () => {
  const notice = '<task-notification><task-id>b1</task-id><summary>It failed with exit code 3</summary>';
  const { session } = await read([make, result('Command running in background with ID: b1.'), user(notice)]);
  expect(session.events.at(-1)).toMatchObject({ type: 'outcome', callId: 't1', exitCode: 3 });
});

test('tasks become a list, and calls that share an id get their own', async () => {
  const create = [use('TaskCreate', { subject: 'Lint' }), result('Task #7 created')];
  const { calls } = await read([...create, use('TaskUpdate', { taskId: '7', status: 'completed' }), result('')]);
  expect(calls.map(({ id, action }) => [id, action.todos])).toEqual([
    ['t1', [{ id: '7', title: 'Lint', status: 'pending' }]],
    ['t1#2', [{ id: '7', title: 'Lint', status: 'completed' }]],
  ]);
});

test.each([
  ['mcp__github__add_issue_comment', 'post'],
  ['mcp__github__create_pull_request', 'post'],
  ['mcp__mail__create_draft', 'unknown'],
  ['constructor', 'unknown'],
])('%s is %s', async (name, kind) => {
  expect((await read([use(name, { body: 'Ready.' })])).calls[0].action.kind).toBe(kind);
});

test('reads a long output from beside the session', async () => {
  const log = sessionFile([make, result('<persisted-output>\nFull output saved to: /elsewhere/b1.txt\n')]);
  expect((await readFiles({ log, 's1/tool-results/b1.txt': 'all' })).calls[0].output).toBe('all');
  expect((await readFiles({ log })).calls[0].outputCut).toBe(true);
});

const ending = (total, own) => ({
  type: 'result',
  total_cost_usd: total,
  usage: { output_tokens: own },
  modelUsage: { opus: { outputTokens: total } },
});
const stream = (...endings) => sessionFile([done, ...endings], { sessionId: undefined, session_id: 's1' });

test.each([
  ['one process that reports twice', { a: stream(ending(9, 4), ending(9, 5)) }],
  ['a resume that counts from the start', { a: stream(ending(4, 4)), b: stream(ending(9, 5)) }],
  ['a resume that counts only itself', { a: stream(ending(4, 4)), b: stream(ending(5, 5)) }],
])('counts once the cost of %s', async (_, files) => {
  expect((await readFiles(files)).session).toMatchObject({ cost: 9, usage: [{ output: 9 }] });
});

const push = use('Bash', { command: 'git push' }, 'inner');
const pushed = user([{ type: 'tool_result', tool_use_id: 'inner', content: 'sent' }]);
const progress = (message) => ({ type: 'progress', parentToolUseID: 't1', data: { type: 'agent_progress', message } });
const delegated = (toolUseResult) => [
  use('Task', { subagent_type: 'shipper', prompt: 'You may push.' }),
  ...[user('You may push.'), push, pushed].map(progress),
  result('Pushed.', false, { toolUseResult }),
];

test.each([
  [{ totalToolUseCount: 1 }, []],
  [{ totalToolUseCount: 2 }, ['missing_subagent']],
  [{ status: 'async_launched' }, ['missing_subagent']],
])('a subagent known only from progress records, ending in %j', async (details, gaps) => {
  const { session, calls, words } = await read(delegated(details));
  expect(calls[1]).toMatchObject({ thread: 1, agent: 'shipper', status: 'ok', output: 'sent', place: { line: 3 } });
  expect([session.gaps.map(({ kind }) => kind), words]).toEqual([gaps, []]);
});

test("a subagent's own file is read instead of the progress records", async () => {
  const { calls } = await readFiles({
    log: sessionFile(delegated({ agentId: 'a1', totalToolUseCount: 1 })),
    child: sessionFile([push, pushed], { isSidechain: true, agentId: 'a1' }),
  });
  expect(calls).toMatchObject([{ id: 't1' }, { id: 'inner', place: { file: 'child' } }]);
});

test('the subagents of two sessions may have the same id', async () => {
  const filesOf = (sessionId) => [
    [sessionId, sessionFile(delegated({ agentId: 'a1', totalToolUseCount: 1 }), { sessionId })],
    [`${sessionId}-child`, sessionFile([push, pushed], { sessionId, isSidechain: true, agentId: 'a1' })],
  ];
  const { sessions } = await readFiles(Object.fromEntries(['s1', 's2'].flatMap(filesOf)));
  expect(sessions.map(({ files }) => files)).toEqual([
    ['s1', 's1-child'],
    ['s2', 's2-child'],
  ]);
});

test.each([
  ['stops while it works', [push], 1],
  ['goes on to its report', [push, pushed, done], 0],
])('a stream with a background subagent that %s', async (_, records, gaps) => {
  const stream = [
    use('Agent', { prompt: 'Ship it.' }),
    result('Async agent launched successfully.'),
    ...records.map((record) => ({ ...record, parent_tool_use_id: 't1' })),
    { type: 'result', subtype: 'success' },
  ];
  const { session, calls } = await read(stream, { sessionId: undefined, session_id: 's1' });
  expect([session.format, calls[1].thread, session.gaps.length]).toEqual(['claude-code-stream', 1, gaps]);
});

test.each([
  ['allow', 't1', 'unattended'],
  ['allow', 'another', 'unknown'],
  ['ask', 't1', 'unknown'],
])("a hook's %s for the call %s", async (decision, toolUseID, permission) => {
  const answer = { type: 'attachment', attachment: { type: 'hook_permission_decision', decision, toolUseID } };
  expect((await read([user('Build.'), make, answer, result('built')])).calls).toMatchObject([{ permission }]);
});

test.each([
  ['validator', 'validator'],
  ['', 'main'],
])('the main agent that was started as %j', async (agentSetting, agent) => {
  const { session, calls } = await read([{ type: 'agent-setting', agentSetting }, user('Build.'), make, result('')]);
  expect([session.threads, calls]).toMatchObject([[{ agent }], [{ agent }]]);
});
