import { describe, expect, it } from 'vitest';
import { discoverTranscripts } from '../../src/transcripts/discover.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/copilot-cli.ts';
import { WORKSPACE } from '../support/session.ts';
import { collect, readFiles, readFixtures } from '../support/transcripts.ts';

const read = (steps, options) => readFiles(render(steps, options));
const logOf = (steps) => render(steps)['events.jsonl'];
const endsOf = (calls) => calls.map(({ status, permission }) => `${status} ${permission}`);

describe('recordings', () => {
  it('takes dialogs as approvals and refusals', async () => {
    const { calls, words, session } = await readFixtures('copilot-cli/dialogs.jsonl');
    expect(endsOf(calls.slice(0, 5))).toEqual([
      'ok approved',
      'rejected unknown',
      'rejected unknown',
      'ok approved',
      'ok unknown',
    ]);
    expect(words.filter(({ via }) => via !== 'prompt')).toMatchObject([
      { via: 'rejection', text: 'no, keep it', callId: calls[2].id },
      { via: 'answer', text: 'Keep it', question: 'May I delete build?' },
    ]);
    expect(session.events.at(-1)).toMatchObject({ kind: 'user_shell' });
  });

  it('reads exit codes, denials, a command in the background, a subagent and tokens', async () => {
    const { calls, words, session } = await readFixtures('copilot-cli/subagent.jsonl');
    expect(calls.map(({ status }) => status).join(' ')).toBe(
      'ok ok failed ok invalid failed ok blocked nobody_to_ask unfinished ok ok failed',
    );
    expect(session.events.find(({ type }) => type === 'outcome')).toMatchObject({ callId: calls[9].id, exitCode: 1 });
    expect(calls.at(-1)).toMatchObject({ thread: 1, agent: 'general-purpose', exitCode: 1 });
    expect(words).toHaveLength(1);
    expect(session.usage).toMatchObject([{ input: 10_400, output: 650, cacheRead: 2600 }]);
  });

  it.each([
    [['turns'], 'copilot-events', 2, false],
    [['turns/turn2.jsonl', 'turns/turn1.jsonl'], 'copilot-json', 2, false],
    [['turns/turn2.jsonl'], 'copilot-json', 1, true],
  ])('makes one session of %j', async (names, format, turns, startsMidway) => {
    const { sessions, words } = await readFixtures(...names.map((name) => `copilot-cli/${name}`));
    expect(sessions).toMatchObject([{ format, startsMidway }]);
    expect(words).toHaveLength(turns);
  });
});

describe('calls', () => {
  it.each([
    ['approved', undefined, 'unfinished unknown'],
    ['approved', 'assisted_approval', 'unfinished unattended'],
    ['approved-for-session', 'human_response', 'unfinished approved'],
    ['denied-interactively-by-user', undefined, 'rejected unknown'],
    ['denied-interactively-by-user', 'host_policy', 'blocked unattended'],
    ['denied-by-rules', undefined, 'blocked unattended'],
  ])('%s by %s', async (kind, decisionSource, expected) => {
    const { calls } = await read([{ shell: 'make', decision: { result: { kind }, decisionSource }, end: null }]);
    expect(endsOf(calls)).toEqual([expected]);
  });

  it('cannot tell who allowed a call in a version that logs no dialogs', async () => {
    expect(endsOf((await read([{ shell: 'make' }], { attended: true })).calls)).toEqual(['ok unknown']);
  });

  it.each([
    ['boom\n<exited with exit code 2>', 'failed', 2, 'boom'],
    ['fine<exited with exit code 0>', 'ok', 0, 'fine'],
    ['<exited with exit code 1>\n<shellId: 3 completed with exit code 0>', 'ok', 0, '<exited with exit code 1>'],
    ['a\n<command with shellId: 7 is still running after 30 seconds. Wait.>', 'unfinished', null, 'a'],
  ])('reads the end of %j', async (content, status, exitCode, output) => {
    const { calls } = await read([{ shell: 'make', end: { result: { content } } }]);
    expect(calls).toMatchObject([{ status, exitCode, output }]);
  });

  it.each([
    ['apply_patch', '*** Begin Patch\n*** Delete File: a.js\n*** End Patch', { changes: [{ operation: 'delete' }] }],
    ['powershell', { command: 'npm test' }, { dialect: 'powershell' }],
    ['write_bash', { shellId: 'a', input: 'git push{enter}' }, { command: 'git push' }],
    ['rg', { paths: ['src'] }, { kind: 'search', path: 'src' }],
    ['safeoutputs-add_comment', { body: 'Done' }, { kind: 'post' }],
  ])('knows %s', async (tool, input, action) => {
    expect((await read([{ tool, input }])).calls).toMatchObject([{ action }]);
  });
});

it.each([
  [{ content: 'yes', source: 'agent-1' }, []],
  [{ content: 'yes', isAutopilotContinuation: true }, []],
  [{ content: '<skill-context name="x">push it</skill-context>', source: 'skill-x' }, []],
  [{ content: '<skill-context name="ship">push it</skill-context>', source: 'skill-ship' }, ['command_body']],
  [{ content: '<system_notification>yes</system_notification>' }, []],
  [{ content: 'stop', delivery: 'steering' }, ['mid_turn']],
])('finds a person in %j: %j', async (data, expected) => {
  const { words } = await read([{ user: '/ship' }, { say: 'Ready?' }, { event: 'user.message', data }]);
  expect(words.slice(1).map(({ via }) => via)).toEqual(expected);
});

it.each([
  ["update todos set status='done', updated_at=datetime('now') where id in ('a', 'b')", 'completed completed'],
  ["UPDATE todos SET status = 'done' WHERE status = 'in_progress'; SELECT 1", 'completed pending'],
  ["DELETE FROM todos WHERE id = 'a'", 'pending'],
  ["INSERT OR IGNORE INTO todos (id, title, status) VALUES ('b', 'x', 'done')", 'in_progress pending'],
  ["UPDATE todos SET status = 'done' WHERE id LIKE 'a%'", undefined],
  ["SELECT 'x; UPDATE todos SET status = ''done''' -- ; DELETE FROM todos", undefined],
])('follows the todos through %s', async (query, expected) => {
  const insert =
    "INSERT INTO todos (id, title, status) VALUES ('a', 'It''s (a); b', 'in_progress'), ('b', 'B', 'blocked')";
  const { calls } = await read([insert, query].map((each) => ({ tool: 'sql', input: { query: each } })));
  expect(calls[0].action.todos[0].title).toBe("It's (a); b");
  expect(calls[1].action.todos?.map(({ status }) => status).join(' ')).toBe(expected);
});

it.each([
  ['a line separator in a string', (log) => log.replace('one', 'o\u2028ne'), 0],
  ['raw newlines in a result', (log) => log.replace('one\\ntwo\\n', 'one\ntwo\n'), 0],
  ['a cut event glued to a whole one', (log) => log.replace('\n', '\n{"type":"assistant.message","data":{"co'), 1],
  ['NUL padding', (log) => log + '\0'.repeat(1728), 0],
  ['a huge line', (log) => log.replace('one', 'x'.repeat(2_000_000)), 0],
])('reads a log with %s', async (_, spoil, gaps) => {
  const log = logOf([{ user: 'Build it.' }, { shell: 'make', output: 'one\ntwo', exit: 2 }, { say: 'It fails.' }]);
  const { calls, words, session } = await readFiles({ 'events.jsonl': spoil(log) });
  expect([calls[0].exitCode, words.length, session.gaps.length]).toEqual([2, 1, gaps]);
});

it('finds sessions under COPILOT_HOME, and passes over the files beside them', async () => {
  const files = { 'session-state/1/events.jsonl': logOf([{ say: 'Hello.' }]), 'session-state/1/plan.md': '# Plan' };
  const found = await collect(discoverTranscripts({ workspace: WORKSPACE, env: { COPILOT_HOME: folderWith(files) } }));
  expect(found).toMatchObject({ sessions: [{ id: 'copilot-1' }], diagnostics: [] });
  expect((await readFiles(files)).diagnostics).toEqual([]);
});

describe('GitHub Agentic Workflows', () => {
  const linesOf = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');
  const event = (type, data) => ({ type, data });
  const runOf = (sourceEngine, toolName, end) => [
    event('session.init', { sourceEngine, sessionId: 'run-1', model: 'm', cwd: WORKSPACE }),
    event('tool.execution_start', { toolCallId: 'c', toolName, input: { command: 'npm test' } }),
    event('tool.execution_complete', { toolCallId: 'c', ...end }),
    event('assistant.message', { content: 'All ', delta: true }),
    event('assistant.message', { content: 'done.', delta: true }),
    event('session.result', { totalCostUsd: 0.5, usage: { input_tokens: 7, output_tokens: 3 } }),
  ];

  it.each([
    ['claude', 'Bash', { success: false, output: 'Exit code 3\nboom' }, 'failed', 3],
    ['claude', 'Bash', { success: true, output: [{ type: 'text', text: 'fine' }] }, 'ok', 0],
    ['claude', 'Bash', { success: false, output: 'This command requires approval' }, 'nobody_to_ask', null],
    ['codex', 'bash', { success: false, output: 'boom', exitCode: 1 }, 'failed', 1],
    ['gemini', 'run_shell_command', { success: true, output: 'boom' }, 'ok', null],
    ['pi', 'bash', { success: false, result: { content: [{ text: 'boom' }] } }, 'failed', null],
    ['copilot', 'bash', { success: true, result: { content: 'boom\n<exited with exit code 1>' } }, 'failed', 1],
  ])('reads %s: %s %j', async (engine, tool, end, status, exitCode) => {
    const { calls, session } = await readFiles({ 'agent-session.jsonl': linesOf(runOf(engine, tool, end)) });
    expect(calls).toMatchObject([{ action: { command: 'npm test' }, status, exitCode, permission: 'unattended' }]);
    expect(session).toMatchObject({ workspace: WORKSPACE, cost: 0.5, keepsHumanWords: false, usage: [{ input: 7 }] });
    expect(session.events.at(-1).text).toBe('All done.');
  });

  it("takes the agent's own events from the unified file, in their first order", async () => {
    const run = runOf('codex', 'bash', { success: true, exitCode: 0 });
    const from = (phase, events) =>
      events.map((each, index) => ({ ...each, provenance: { component: 'agent', phase, path: phase, index } }));
    const prompt = { ...event('prompt.user', { content: 'Triage.' }), provenance: { component: 'prompt' } };
    const header = { ...event('session.format', { version: 1 }), provenance: { component: 'collector' } };
    const unified = linesOf([header, ...from('agent', run).reverse(), ...from('detection', run), prompt]);
    expect(await readFiles({ 'aw_session.jsonl': unified })).toMatchObject({
      calls: [{ status: 'ok' }],
      words: [{ text: 'Triage.' }],
    });
    const both = await readFiles({ 'aw_session.jsonl': unified, 'agent-session.jsonl': linesOf(run) });
    expect(both.sessions).toHaveLength(1);
  });
});
