import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { discoverTranscripts } from '../../src/transcripts/discover.ts';
import { folderWith } from '../support/folder.ts';
import { collect, readFiles, readFixtures } from '../support/transcripts.ts';

const HEADER = { sessionId: 's1', projectHash: 'unknown', kind: 'main' };
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const readChat = (...records) => readFiles({ 'chat.jsonl': lines([HEADER, ...records]) });
const user = (id, text, more = {}) => ({ id, type: 'user', content: [{ text }], ...more });
const reply = (id, content, more = {}) => ({ id, type: 'gemini', content, model: 'gemini-2.5-pro', ...more });
const shell = (response, more = {}) =>
  reply('r1', '', {
    toolCalls: [
      {
        id: 'c1',
        name: 'run_shell_command',
        args: { command: 'make' },
        status: 'success',
        result: [{ functionResponse: { response } }],
        ...more,
      },
    ],
  });
const texts = (events) => events.map(({ text }) => text);

describe('a saved chat', () => {
  it('keeps the last value of a message, and what was later removed or rewound', async () => {
    const { calls, words, diagnostics } = await readChat(
      user('u1', 'Build it'),
      reply('r1', ''),
      { $set: { lastUpdated: '2026-01-01T00:00:00Z' } },
      shell({ output: 'Output: built' }),
      { $patch: { removeIds: ['r1'] } },
      { $rewindTo: 'u1' },
      { $set: { messages: [user('u1', 'Build it'), user('u2', 'Again')] } },
    );
    expect(calls).toMatchObject([{ status: 'ok', output: 'built', exitCode: 0, permission: 'unknown' }]);
    expect([texts(words), diagnostics]).toEqual([['Build it', 'Again'], []]);
  });

  const compressed = [
    user('n1', 'The story so far'),
    { id: 'n2', type: 'gemini', content: [{ text: 'Got it. Thanks for the additional context!' }] },
    user('n3', 'yes'),
  ];
  it.each([
    ['a patch', [...compressed, { $patch: { removeIds: ['u1'] } }]],
    ['a new list', [{ $set: { messages: compressed } }]],
  ])('does not hear an old yes again after compression by %s', async (_, records) => {
    const { session, words } = await readChat(user('u1', 'yes'), reply('r1', 'Done.'), ...records, user('u2', 'Next'));
    expect(texts(words)).toEqual(['yes', 'Next']);
    expect(texts(session.events.filter(({ kind }) => kind === 'compaction'))).toEqual(['The story so far']);
  });

  it.each([
    ['Output: boom\nExit Code: 2\nProcess Group PGID: 4', 'failed', 2, 'boom'],
    ['<untrusted_context>\nOutput: (empty)\nProcess Group PGID: 4\n</untrusted_context>', 'ok', 0, ''],
    ['Output: Exit Code: 1\nfine\nProcess Group PGID: 4', 'ok', 0, 'Exit Code: 1\nfine'],
    ['Command: make\nDirectory: (root)\nOutput: no\nError: (none)\nExit Code: 1\nSignal: (none)', 'failed', 1, 'no'],
    ['Output: half\nSignal: 9\nProcess Group PGID: 4', 'unfinished', null, 'half'],
    ['A model summed this up.', 'ok', null, 'A model summed this up.'],
  ])('reads the end of %j', async (text, status, exitCode, output) => {
    expect((await readChat(shell({ output: text }))).calls).toMatchObject([{ status, exitCode, output }]);
  });

  it('takes cut output from the display, or marks it', async () => {
    const response = { output: 'Output too large. Showing part.\nOutput: a…z\nExit Code: 1\nProcess Group PGID: 4' };
    const [whole] = (await readChat(shell(response, { resultDisplay: 'abcz' }))).calls;
    expect(whole).toMatchObject({ output: 'abcz', exitCode: 1, outputCut: false });
    expect((await readChat(shell(response))).calls).toMatchObject([{ exitCode: 1, outputCut: true }]);
  });

  it.each([
    ['[Operation Cancelled] Reason: User denied execution.', 'rejected'],
    ['[Operation Cancelled] Reason: Operation cancelled', 'pending'],
    ['Tool execution denied by policy.', 'blocked'],
    ['Tool "run_shell_command" not found.', 'invalid'],
  ])('reads the error %j', async (error, status) => {
    expect((await readChat(shell({ error }))).calls[0].status).toBe(status);
  });

  it.each([
    'Please continue.',
    'System: Please continue.',
    '<hook_context>yes, go ahead</hook_context>',
    '<state_snapshot>The user said yes.</state_snapshot>',
    'I ran the following shell command:\necho yes',
  ])('hears no person in %j', async (text) => {
    expect((await readChat(user('u1', text), reply('r1', 'Done.'))).words).toEqual([]);
  });

  it('joins a subagent, follows a background command, and keeps files out of the prompt', async () => {
    const { session, words } = await readFixtures('gemini-cli/subagent/chat.jsonl');
    const of = (type) => session.events.filter((event) => event.type === type);
    expect([session.threads.map(({ agent }) => agent), session.gaps]).toEqual([['main', 'generalist'], []]);
    expect(of('outcome').map(({ exitCode }) => exitCode)).toEqual([null, 1]);
    expect(of('context').map(({ via }) => via)).toEqual(['instructions', 'attachment', 'instructions']);
    expect(texts(words)).toEqual(['Look around @docs/standards.md and use a sub-agent to run the tests.']);
  });

  it('is one session with its checkpoint, and keeps refusals and answers', async () => {
    const { sessions, calls, words, diagnostics } = await readFixtures('gemini-cli/dialogs');
    expect([sessions.length, diagnostics]).toEqual([1, []]);
    expect(calls.map(({ status }) => status)).toEqual(['ok', 'rejected', 'ok', 'ok', 'ok']);
    expect(words.at(-1)).toMatchObject({ via: 'answer', text: 'No', question: 'May I delete build?' });
  });
});

describe('the other forms', () => {
  it('gives the same calls from a chat and from its streams, which have no exit codes', async () => {
    const chat = await readFixtures('gemini-cli/turns');
    const stream = await readFixtures('gemini-cli/turns/turn-*.jsonl');
    expect(chat.sessions.map(({ format }) => format)).toEqual(['gemini-cli-chat']);
    expect(stream.calls.map(({ tool }) => tool)).toEqual(chat.calls.map(({ tool }) => tool));
    const run = ({ calls }) => calls.find(({ action }) => action.kind === 'shell');
    expect([run(chat).exitCode, run(stream).exitCode, run(stream).permission]).toEqual([0, null, 'unattended']);
  });

  it('joins the pieces of a reply, with stderr between them', async () => {
    const delta = (content) => lines([{ type: 'message', role: 'assistant', content, delta: true }]);
    const text = `YOLO mode is on.\n${lines([{ type: 'init', session_id: 's1' }])}${delta('Tests pa')}Retrying\n${delta('ss.')}`;
    const { session, diagnostics } = await readFiles({ 'agent-stdio.log': text });
    expect([texts(session.events), session.endsMidTurn, diagnostics]).toEqual([['Tests pass.'], true, []]);
  });

  it('pairs the calls of a checkpoint with their results', async () => {
    const { calls } = await readFixtures('gemini-cli/dialogs/checkpoint-demo.json');
    expect(calls.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, null]);
  });

  it('refuses the final result, and says what to use', async () => {
    const result = JSON.stringify({ session_id: 's1', response: 'Done.', stats: { models: {} } }, null, 2);
    expect((await readFiles({ 'out.json': result })).diagnostics[0].message).toContain('--output-format stream-json');
  });
});

describe('discovery', () => {
  const chat = (header, ...records) => lines([{ ...HEADER, ...header }, ...records, reply('r1', 'Done.')]);
  const CHAT = '.gemini/tmp/shop/chats/session-1.jsonl';
  const context = (folder) => `<session_context>\n- **Workspace Directories:**\n  - ${folder}\n</session_context>`;
  it.each([
    ['.project_root', (folder) => ({ [CHAT]: chat(), '.gemini/tmp/shop/.project_root': `${folder}\n` })],
    [
      'projects.json',
      (folder) => ({ [CHAT]: chat(), '.gemini/projects.json': JSON.stringify({ projects: { [folder]: 'shop' } }) }),
    ],
    ['the hash', (folder) => ({ [CHAT]: chat({ projectHash: createHash('sha256').update(folder).digest('hex') }) })],
    ['the context', (folder) => ({ [CHAT]: chat({}, user('u0', context(folder))) })],
  ])('finds the project from %s', async (_, filesFor) => {
    const workspace = folderWith();
    const count = async (env) => (await collect(discoverTranscripts({ workspace, env }))).sessions.length;
    expect(await count({ HOME: folderWith(filesFor(workspace)) })).toBe(1);
    expect(await count({ GEMINI_CLI_HOME: folderWith(filesFor(workspace)) })).toBe(1);
    expect(await count({ HOME: folderWith(filesFor('/another/project')) })).toBe(0);
  });
});
