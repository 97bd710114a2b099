import { describe, expect, it } from 'vitest';
import { readFiles } from '../support/transcripts.ts';

const pretty = (value) => JSON.stringify(value, null, 2);
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const readList = (...messages) => readFiles({ 'chat.json': pretty(messages) });
const user = (content) => ({ role: 'user', content });
const say = (content) => ({ role: 'assistant', content });
const use = (name, input) => ({
  role: 'assistant',
  content: null,
  tool_calls: [{ id: 'c1', type: 'function', function: { name, arguments: JSON.stringify(input) } }],
});
const result = (content) => ({ role: 'tool', tool_call_id: 'c1', content });
const CHAT = [user('Test it'), use('bash', { command: 'make test' }), result('fine'), say('Done.')];

describe('a message list', () => {
  it.each([
    ['a bare list', { 'a.json': pretty(CHAT) }],
    ['an object', { 'a.json': pretty({ model: 'm', tools: [{ name: 'bash' }], messages: CHAT }) }],
    ['an object on one line', { 'a.jsonl': lines([{ messages: CHAT }]) }],
    ['a message on each line', { 'a.jsonl': lines(CHAT) }],
    ['a BOM and CRLF', { 'a.jsonl': `\uFEFF${lines(CHAT).replaceAll('\n', '\r\n')}` }],
    ['a folder of messages', Object.fromEntries(CHAT.map((message, n) => [`s/msg_${n + 8}.json`, pretty(message)]))],
    ['a long first message', { 'a.json': pretty([{ role: 'system', content: 'x'.repeat(40_000) }, ...CHAT]) }],
  ])('is read from %s', async (_, files) => {
    const { sessions, calls, diagnostics } = await readFiles(files);
    expect(sessions.map(({ events }) => events.map(({ type }) => type))).toEqual([['human', 'call', 'message']]);
    expect([calls, diagnostics]).toMatchObject([[{ status: 'ok', output: 'fine', exitCode: null }], []]);
  });

  it('makes a session of each line that holds a conversation', async () => {
    const { sessions } = await readFiles({
      'a.jsonl': lines([{ messages: CHAT }, { messages: [user('Hi'), say('Hello')] }]),
    });
    expect(sessions.map(({ events }) => events.map(({ place }) => place.line))).toEqual([
      [1, 1, 1],
      [2, 2],
    ]);
  });

  it('reads a message whose words are in `text`', async () => {
    const { session } = await readFiles({ 's/msg_001.json': pretty({ role: 'assistant', text: 'Done.' }) });
    expect(session.events).toMatchObject([{ type: 'message', text: 'Done.' }]);
  });

  it("hears only the text blocks of Anthropic's user messages", async () => {
    const { calls, words } = await readList(
      say([{ type: 'tool_use', id: 't', name: 'Bash', input: { command: 'make' } }]),
      user([
        { type: 'tool_result', tool_use_id: 't', content: 'yes', is_error: true },
        { type: 'text', text: 'Stop' },
      ]),
    );
    expect([calls, words]).toMatchObject([[{ status: 'failed', exitCode: null }], [{ text: 'Stop' }]]);
  });

  it("takes output in the user's role for the result of a fenced command", async () => {
    const output = '<returncode>1</returncode>\n<output>\nyes\n</output>';
    const { calls, words } = await readList(user('Fix it'), say('Next:\n```bash\nmake test\n```'), user(output));
    expect(calls).toMatchObject([{ action: { command: 'make test' }, exitCode: 1, output: 'yes' }]);
    expect(words).toHaveLength(1);
  });

  it.each([
    ['Exit code 2\nboom', 2],
    ['Exit code: 0\nWall time: 1 seconds\nOutput:\nfine', 0],
    ['boom\n[Command finished with exit code 1]', 1],
    ['{"stdout":"fine","exit_code":0}', 0],
    ['Output: boom\nExit Code: 3\nProcess Group PGID: 4', 3],
    ['first\nExit code 1\nlast', null],
    ['exit code 1 is expected here', null],
  ])('finds the exit code of %j', async (text, exitCode) => {
    expect((await readList(use('bash', { command: 'make' }), result(text))).calls[0].exitCode).toBe(exitCode);
  });

  it.each([
    ['shell', { command: ['bash', '-lc', 'make test'] }, { command: "bash -lc 'make test'" }],
    ['execute_bash', { command: 'make' }, { kind: 'shell' }],
    ['str_replace_editor', { command: 'view', path: 'a' }, { kind: 'read' }],
    [
      'str_replace_editor',
      { command: 'str_replace', path: 'a', old_str: 'x', new_str: 'y' },
      { changes: [{ added: 'y' }] },
    ],
    ['write_file', { path: 'a', content: 'x' }, { changes: [{ path: 'a' }] }],
    ['WebFetch', { url: 'https://example.com' }, { kind: 'fetch' }],
    ['update_plan', { plan: [{ step: 'Test', status: 'completed' }] }, { todos: [{ title: 'Test' }] }],
    ['spawn_agent', { message: 'Review it' }, { kind: 'delegate', prompt: 'Review it' }],
    ['get_weather', { city: 'Oslo' }, { kind: 'unknown' }],
  ])('maps %s', async (name, input, action) => {
    expect((await readList(use(name, input))).calls[0].action).toMatchObject(action);
  });

  it.each([
    [[{ sessionId: 's', messageId: 0, type: 'user', message: 'yes' }]],
    [{ id: 'msg_1', sessionID: 'ses_1', role: 'user', time: { created: 1 } }],
    [{ id: 'prt_1', messageID: 'msg_1', type: 'text', text: 'yes' }],
    [[{ filePath: 'a.js', messages: [{ ruleId: 'semi', message: 'Missing.' }] }]],
    [{ results: [{ request: { messages: CHAT } }] }],
    [[{ role: 'admin', content: 'x' }]],
  ])('does not claim %j', async (value) => {
    const { sessions, diagnostics } = await readFiles({ 'a.json': pretty(value) }, ['a.json']);
    expect([sessions, diagnostics[0].message]).toEqual([[], expect.stringContaining('not a transcript')]);
  });
});

describe('ATIF', () => {
  const trajectory = (steps, more = {}) => ({ schema_version: 'ATIF-v1.7', agent: { name: 'any' }, steps, ...more });
  const step = (name, input, found) => ({
    source: 'agent',
    message: '',
    tool_calls: [{ tool_call_id: 'c1', function_name: name, arguments: input }],
    observation: { results: [{ source_call_id: 'c1', ...found }] },
  });
  const run = step('Bash', { command: 'make' }, { content: 'boom', extra: { exit_code: 2 } });
  const child = trajectory([{ source: 'user', message: 'yes' }, run], { trajectory_id: 'kid' });
  const handOver = (reference) => step('spawn', {}, { subagent_trajectory_ref: [reference] });

  it('reads calls and tokens, and leaves out copied steps', async () => {
    const metrics = { prompt_tokens: 10, cached_tokens: 4, completion_tokens: 2 };
    const steps = [
      { source: 'user', message: 'yes', is_copied_context: true },
      { ...run, metrics },
    ];
    const { session, calls, words } = await readFiles({ 't.json': pretty(trajectory(steps)) });
    expect([calls, words]).toMatchObject([[{ status: 'failed', exitCode: 2 }], []]);
    expect(session).toMatchObject({ startsMidway: true, usage: [{ input: 6, cacheRead: 4, output: 2 }] });
  });

  it.each([
    [
      'embedded',
      { 't.json': pretty(trajectory([handOver({ trajectory_id: 'kid' })], { subagent_trajectories: [child] })) },
    ],
    ['that no step names', { 't.json': pretty(trajectory([], { subagent_trajectories: [child] })) }],
    [
      'in a file',
      { 't.json': pretty(trajectory([handOver({ trajectory_path: 'kid.json' })])), 'kid.json': pretty(child) },
    ],
  ])('joins a subagent %s', async (_, files) => {
    const { sessions, calls, words } = await readFiles(files);
    expect([sessions.length, calls.map(({ thread }) => thread), words]).toEqual([1, [0, 1], []]);
  });

  it('follows no path out of the folder', async () => {
    const files = {
      'in/t.json': pretty(trajectory([handOver({ trajectory_path: '../kid.json' })])),
      'kid.json': pretty(child),
    };
    const { session } = await readFiles(files, ['in']);
    expect(session).toMatchObject({ files: ['in/t.json'], gaps: [{ kind: 'missing_subagent' }] });
  });

  it('hears the last words in a closing call', async () => {
    const { session } = await readFiles({
      't.json': pretty(trajectory([step('finish', { message: 'Tests pass.' }, {})])),
    });
    expect([session.events.at(-1).text, session.endsMidTurn]).toEqual(['Tests pass.', false]);
  });
});
