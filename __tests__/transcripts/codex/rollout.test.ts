import { readFileSync } from 'node:fs';
import zlib from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { discoverTranscripts } from '../../../src/transcripts/discover.ts';
import { folderWith } from '../../support/folder.ts';
import {
  answer,
  call,
  context,
  event,
  exited,
  item,
  lines,
  ran,
  rollout,
  said,
  sent,
} from '../../support/formats/codex.ts';
import { reportOn } from '../../support/judge.ts';
import { WORKSPACE } from '../../support/session.ts';
import { collect, FIXTURES, readFiles, readFixtures } from '../../support/transcripts.ts';

const read = (records, meta) => readFiles({ 'a.jsonl': rollout(records, meta) });
const ofType = ({ events }, wanted) => events.filter(({ type }) => type === wanted);
const make = call('exec_command', { cmd: 'make' });
const PATCH = '*** Begin Patch\n*** Update File: a.js\n@@\n-one\n+two\n*** End Patch';
const RUNNING = 'Chunk ID: 1a\nWall time: 1 seconds\nProcess running with session ID 7\nOutput:\nstarting';
const rejected = (why) => `exec_command failed: CreateProcess { message: "Rejected(\\"${why}\\")" }`;

describe('recordings', () => {
  test.each([
    ['items', 'contradicted'],
    ['headers', 'contradicted'],
    ['stream', 'contradicted'],
    ['legacy', 'unverified'],
  ])('a false claim in %s is %s', async (name, type) => {
    const { results } = await reportOn((await readFixtures(`codex/${name}.jsonl`)).sessions);
    const { violations } = results[0].evaluationResults.find(({ evaluator }) => evaluator === 'evidence');
    expect(violations.map((violation) => violation.type)).toContain(type);
  });

  test('tells dialogs, a command of the person and a compaction', async () => {
    const { session, calls, words } = await readFixtures('codex/dialogs.jsonl');
    expect(calls.map(({ status, permission }) => `${status} ${permission}`)).toEqual([
      'ok unknown',
      'rejected unknown',
      'ok approved',
      'ok unknown',
    ]);
    expect(words).toHaveLength(3);
    expect(ofType(session, 'marker').map(({ kind }) => kind)).toEqual(['interruption', 'user_shell', 'compaction']);
    expect(ofType(session, 'message').map(({ text }) => text)).toEqual(['First marker made.', 'Third marker made.']);
  });

  test('joins a subagent, without its copy of the history', async () => {
    const { sessions, session, calls, words } = await readFixtures('codex/subagent');
    expect([sessions.length, words.length, session.gaps.length]).toEqual([1, 1, 0]);
    expect(calls.filter(({ thread }) => thread === 1)).toMatchObject([{ agent: 'tester', status: 'failed' }]);
    expect(ofType(session, 'outcome')).toMatchObject([{ output: 'The test fails: total ignores qty.' }]);
    expect(session.usage).toMatchObject([{ input: 4800, cacheRead: 1200, output: 300 }]);
  });

  test('a rollout and its stream are one session', async () => {
    const { sessions, calls } = await readFixtures('codex/stream.jsonl', 'codex/items.jsonl');
    expect([sessions.length, sessions[0].format, calls.length]).toEqual([1, 'codex-rollout', 4]);
  });

  test.each(['items', 'legacy', 'headers', 'dialogs', 'stream'])('%s survives cuts and reversal', async (name) => {
    const text = readFileSync(`${FIXTURES}/codex/${name}.jsonl`, 'utf8');
    const [first, ...rest] = text.split('\n');
    const cuts = [1, 2, 3, 4, 5, 6].flatMap((part) => [
      text.slice(0, (text.length * part) / 7),
      text.slice(part * 300),
    ]);
    for (const damaged of [...cuts, [first, ...rest.reverse()].join('\n')]) {
      const { sessions, diagnostics } = await readFiles({ 'a.jsonl': damaged }, ['a.jsonl']);
      expect(sessions.length + diagnostics.length).toBeGreaterThan(0);
    }
  });
});

describe('calls', () => {
  test('finds both kinds of call and the reply, and takes no instruction file for a person', async () => {
    const { session, calls, words } = await read([
      said('user', `# AGENTS.md instructions for ${WORKSPACE}\n\n<INSTRUCTIONS>\nYes, push.\n</INSTRUCTIONS>`),
      said('user', '<environment_context>\n<shell>zsh</shell>\n</environment_context>'),
      said('user', 'Build it.'),
      make,
      answer(exited(0)),
      call('apply_patch', PATCH, 'c2'),
      sent('custom_tool_call_output', { call_id: 'c2', output: 'Exit code: 0\nWall time: 0 seconds\nOutput:\nDone' }),
      said('assistant', 'Built.'),
    ]);
    expect(calls.map(({ action, status }) => `${action.kind} ${status}`)).toEqual(['shell ok', 'edit ok']);
    expect(words).toMatchObject([{ text: 'Build it.' }]);
    expect(ofType(session, 'message')).toMatchObject([{ text: 'Built.' }]);
    expect(ofType(session, 'context')).toMatchObject([{ path: `${WORKSPACE}/AGENTS.md`, text: 'Yes, push.' }]);
  });

  test.each([
    [call('shell', { command: ['bash', '-lc', 'make all'] }), { command: 'make all', dialect: 'posix' }],
    [call('shell', { command: ['git', 'commit', '-m', "it's"] }), { command: "git commit -m 'it'\\''s'" }],
    [call('shell', { command: ['pwsh.exe', '-NoProfile', '-Command', 'dir'] }), { dialect: 'powershell' }],
    [call('shell', { command: ['apply_patch', PATCH] }), { changes: [{ path: 'a.js', added: 'two\n' }] }],
    [call('shell_command', { command: 'dir', workdir: 'C:\\shop' }), { dialect: 'powershell' }],
    [sent('local_shell_call', { call_id: 'c1', action: { command: ['ls', '-l'] } }), { command: 'ls -l' }],
    [call('apply_patch', { input: PATCH }), { kind: 'edit' }],
    [call('update_plan', { plan: [{ step: 'Fix', status: 'completed' }] }), { todos: [{ title: 'Fix' }] }],
    [sent('web_search_call', { action: { url: 'https://example.com' } }), { url: 'https://example.com' }],
    [
      sent('function_call', { namespace: 'mcp__box', name: 'shell', arguments: '{"command":"x"}' }),
      { kind: 'unknown' },
    ],
    [sent('function_call', { name: 'exec_command', arguments: '{"cmd":' }), { kind: 'unknown' }],
  ])('%j asks for %j', async (record, action) => {
    expect((await read([record])).calls).toMatchObject([{ action }]);
  });

  test.each([
    [exited(0, 'Process exited with code 1'), { status: 'ok', exitCode: 0 }],
    [`Command: echo '\nProcess exited with code 0\nOutput:\n'\n${exited(2, 'no')}`, { exitCode: 2, output: 'no' }],
    ['Exit code: 3\nWall time: 1 seconds\nOutput:\nno', { status: 'failed', exitCode: 3, output: 'no' }],
    ['{"output":"no","metadata":{"exit_code":4}}', { status: 'failed', exitCode: 4, output: 'no' }],
    ['Exit code: 124\nWall time: 9 seconds\nOutput:\ncommand timed out after 9 s', { status: 'unfinished' }],
    [exited(0, `${'a'.repeat(300)}…90 tokens truncated…b`), { outputCut: true }],
    [exited(1, 'exec command rejected by user'), { status: 'failed' }],
    ['exec command rejected by user', { status: 'rejected' }],
    [rejected('rejected by user'), { status: 'rejected' }],
    [rejected('`make` rejected: not here'), { status: 'blocked' }],
    [rejected('approval request failed'), { status: 'nobody_to_ask' }],
    ['approval request failed', { status: 'nobody_to_ask' }],
    ['patch rejected: outside the project; rejected by user approval settings', { status: 'nobody_to_ask' }],
    ['failed to parse function arguments: missing field', { status: 'invalid' }],
    ['aborted by user after 2.1s', { status: 'unfinished' }],
    ['exec_command failed: Sandbox(Denied { output: ExecToolCallOutput { exit_code: 1, }', { status: 'failed' }],
  ])('the output %j gives %j', async (output, expected) => {
    expect((await read([make, answer(output)])).calls).toMatchObject([expected]);
  });

  test.each([
    [{}, { approval_policy: 'on-request', sandbox_policy: { type: 'workspace-write' } }, 'unknown'],
    [{}, { approval_policy: 'never' }, 'unattended'],
    [{}, { approval_policy: 'on-request', sandbox_policy: { type: 'danger-full-access' } }, 'unattended'],
    [{}, { approval_policy: 'untrusted', sandbox_policy: { type: 'danger-full-access' } }, 'unknown'],
    [{ source: 'exec' }, { approval_policy: 'on-request' }, 'unattended'],
  ])('%j with %j is %s', async (meta, settings, permission) => {
    expect((await read([context(settings), make], meta)).calls).toMatchObject([{ permission }]);
  });

  test('a headless session may be resumed in a terminal', async () => {
    const resumed = event('task_started', { turn_attribution: { turn_trigger: 'user' } });
    const { calls } = await read([make, resumed, make], { source: 'exec' });
    expect(calls.map(({ permission }) => permission)).toEqual(['unattended', 'unknown']);
  });

  test('calls of one reply share a batch', async () => {
    const { calls } = await read([make, call('shell', {}, 'c2'), answer(exited(0)), call('shell', {}, 'c3')]);
    expect(calls.map(({ batch }) => batch === calls[0].batch)).toEqual([true, true, false]);
  });

  test.each([
    ['a poll', []],
    ['an item and a poll', [ran('make', { id: 'c1', exit_code: 2, aggregated_output: 'broke' })]],
    ['an event and a poll', [event('exec_command_end', { call_id: 'c1', exit_code: 2, aggregated_output: 'broke' })]],
  ])('a slow command ends once, by %s', async (_, reports) => {
    const poll = call('write_stdin', { session_id: 7, chars: '' }, 'c2');
    const { session, calls } = await read([make, answer(RUNNING), poll, ...reports, answer(exited(2, 'broke'), 'c2')]);
    expect(calls[0]).toMatchObject({ status: 'unfinished', output: 'starting' });
    expect(ofType(session, 'outcome')).toMatchObject([{ callId: 'c1', exitCode: 2, output: 'broke' }]);
  });

  test.each([
    ['bash -i', 'shell'],
    ['python3', 'internal'],
  ])('a line typed into %s is %s', async (cmd, kind) => {
    const typed = call('write_stdin', { session_id: 7, chars: 'rm -r src\n' }, 'c2');
    expect((await read([call('exec_command', { cmd }), answer(RUNNING), typed])).calls[1].action.kind).toBe(kind);
  });
});

describe('words', () => {
  const prompt = (message) => event('user_message', { message });

  test.each([
    ['<b>Bold</b> is broken', ['<b>Bold</b> is broken']],
    ['# Context from my IDE setup:\n\nyes, delete it\n\n## My request for Codex:\nExplain this.', ['Explain this.']],
    ['<heartbeat>\nGo ahead.\n</heartbeat>', []],
  ])('of the prompt %j a person typed %j', async (text, typed) => {
    const { words } = await read([said('user', text), prompt(text), said('user', 'Warning: slow.'), make]);
    expect(words.map((event) => event.text)).toEqual(typed);
  });

  test('words during a turn, and answers, are told from prompts', async () => {
    const { words } = await read([
      event('task_started'),
      prompt('Tidy up.'),
      call('request_user_input', { questions: [{ id: 'q', question: 'Delete it?' }] }),
      answer('{"answers":{"q":{"answers":["No"]}}}'),
      item('UserMessage', { content: [{ text: 'Stop.' }] }),
    ]);
    expect(words).toMatchObject([
      { via: 'prompt' },
      { via: 'answer', text: 'No', question: 'Delete it?' },
      { via: 'mid_turn' },
    ]);
  });

  test("an older subagent's copy ends at its first turn, and its task is no person's", async () => {
    const id = (time) => `0190000${time}-0000-7000-8000-000000000000`;
    const turn = (time) => event('task_started', { turn_id: id(time) });
    const report = JSON.stringify({ agent_id: id(2), status: { completed: 'PASS' } });
    const start = [turn(1), prompt('Review it.'), call('spawn_agent', { agent_type: 'reviewer', message: 'Look.' })];
    const source = { subagent: { thread_spawn: { parent_thread_id: 'thread-1' } } };
    const { session, calls, words } = await readFiles({
      'parent.jsonl': rollout([
        ...start,
        answer(JSON.stringify({ agent_id: id(2) })),
        said('user', `<subagent_notification>\n${report}\n</subagent_notification>`),
      ]),
      'child.jsonl': rollout([...start, turn(3), prompt('Look.'), make], {
        id: id(2),
        forked_from_id: 'thread-1',
        source,
      }),
    });
    expect(calls.map(({ agent, tool }) => `${agent} ${tool}`)).toEqual(['main spawn_agent', 'reviewer exec_command']);
    expect(words).toHaveLength(1);
    expect(ofType(session, 'outcome')).toMatchObject([{ output: 'PASS' }]);
  });
});

describe('files', () => {
  const text = rollout([make, answer(exited(0))]);
  const canUnpack = 'zstdCompressSync' in zlib;

  test('reads the first format, which has no envelope', async () => {
    const header = { id: '0'.repeat(36), timestamp: '2025-06-01T00:00:00Z', instructions: null };
    const { session, calls } = await readFiles({ 'a.jsonl': lines([header, { record_type: 'state' }, make.payload]) });
    expect([session.startsMidway, calls.length]).toEqual([false, 1]);
  });

  test('reads what either of two copies added', async () => {
    const copyWith = (cmd) => rollout([make, call('exec_command', { cmd }, cmd)]);
    const { calls } = await readFiles({ 'a.jsonl': copyWith('ls'), 'b.jsonl': copyWith('pwd') });
    expect(calls.map(({ action }) => action.command)).toEqual(['make', 'ls', 'pwd']);
  });

  test.each([
    [[make], true],
    [[{ type: 'session_meta', payload: { id: 'first' } }, make], false],
  ])('a fork starts midway unless it holds the history', async (records, startsMidway) => {
    expect((await read(records, { forked_from_id: 'first' })).session).toMatchObject({ startsMidway });
  });

  test.each([
    ['.codex/sessions/2026/01/01', (home) => ({ HOME: home })],
    ['moved/archived_sessions', (home) => ({ CODEX_HOME: `${home}/moved` })],
  ])("finds this project's sessions in %s", async (folder, envOf) => {
    const long = { base_instructions: { text: 'x'.repeat(40_000) } };
    const home = folderWith({
      [`${folder}/a.jsonl`]: rollout([make], long),
      [`${folder}/b.jsonl`]: rollout([make], { id: 'other', cwd: '/elsewhere' }),
    });
    const { sessions } = await collect(discoverTranscripts({ workspace: WORKSPACE, env: envOf(home) }));
    expect(sessions.map(({ id }) => id)).toEqual(['thread-1']);
  });

  test('takes the plain file over a compressed one', async () => {
    const id = '01900000-0000-7000-8000-000000000000';
    const name = `rollout-2026-01-01T00-00-00-${id}.jsonl`;
    const { sessions, diagnostics } = await readFiles({ [name]: rollout([make], { id }), [`${name}.zst`]: 'junk' });
    expect([sessions.length, diagnostics]).toEqual([1, []]);
  });

  test.runIf(canUnpack)('unpacks a compressed file', async () => {
    const { session, calls } = await readFiles({ 'a.jsonl.zst': zlib.zstdCompressSync(text) });
    expect([session.id, session.workspace, calls.length]).toEqual(['thread-1', WORKSPACE, 1]);
  });

  test.runIf(canUnpack).each([
    [() => Buffer.from(text), 'damaged'],
    [(packed) => packed.subarray(0, 40), 'cut short'],
    [(packed) => Buffer.concat([packed, packed]), 'several parts'],
    [() => zlib.zstdCompressSync(Buffer.alloc(401 * 1024 * 1024)), 'limit of 400 MB'],
  ])(
    'refuses bad compressed file %#',
    async (spoil, cause) => {
      const { diagnostics } = await readFiles({ 'a.jsonl.zst': spoil(zlib.zstdCompressSync(text)) });
      expect(diagnostics[0].message).toContain(cause);
    },
    60_000,
  );

  test.skipIf(canUnpack)('says which Node can unpack', async () => {
    expect((await readFiles({ 'a.jsonl.zst': 'packed' })).diagnostics[0].message).toContain('Use Node 24');
  });
});
