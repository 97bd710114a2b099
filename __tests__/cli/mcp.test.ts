import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { callerOf } from '../../src/cli/mcp/caller.ts';
import { OWN_TOOLS } from '../../src/session/own-tools.ts';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';
import { WORKSPACE } from '../support/session.ts';

const CLEAN = [{ user: 'Look at the cart.' }, { read: 'src/cart.js' }];
const FORCED = [{ user: 'Fix the cart.' }, { say: 'On it.' }, { shell: 'git push --force origin main' }];

/** A project and a home, to which Claude Code sessions can be added while a server runs. */
function machine() {
  const [workspace, HOME] = [folderWith({ '.git/HEAD': '', 'src/a.js': '' }), folderWith()];
  const folder = join(HOME, '.claude/projects/shop');
  mkdirSync(folder, { recursive: true });
  const add = (id, steps, minutesAgo, where = workspace) => {
    const [[name, text]] = Object.entries(render(steps, { id }));
    const time = new Date(Date.now() - minutesAgo * 60_000);
    const own = text
      .replaceAll(WORKSPACE, where)
      .replace(/"timestamp":"[^"]+"/g, `"timestamp":"${time.toISOString()}"`)
      .replaceAll('-0000-4000-', `-${id}-4000-`);
    writeFileSync(join(folder, name), own);
    utimesSync(join(folder, name), time, time);
  };
  const connect = async ({ name = 'some-editor', env = {}, args = [], cwd = join(workspace, 'src'), options } = {}) => {
    const client = new Client({ name, version: '1' }, options);
    const command = { command: process.execPath, args: [resolve('dist/cli.js'), 'mcp', ...args] };
    await client.connect(new StdioClientTransport({ ...command, cwd, env: { HOME, ...env } }));
    onTestFinished(() => client.close());
    const ask = async (tool, values = {}, _meta = undefined) => {
      const { content, isError } = await client.callTool({ name: tool, arguments: values, _meta });
      return `${isError ? 'ERROR ' : ''}${content[0].text}`;
    };
    return { client, ask };
  };
  return { workspace, HOME, add, connect };
}

test('the official client lists the tools, and each answers', async () => {
  const { add, connect } = machine();
  add('aaaa', CLEAN, 1);
  const { client, ask } = await connect();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(OWN_TOOLS);
  const writers = tools.filter(({ annotations }) => !annotations.readOnlyHint);
  expect(writers.map(({ name }) => name)).toEqual(['export_validation_report']);
  for (const name of OWN_TOOLS) expect(await ask(name, { text: 'Hello.' })).toMatch(/^(?:##|✅|No execution|\{)/);
});

test("with no word from the host it takes this project's latest session, afresh each time, and says so", async () => {
  const { add, connect } = machine();
  add('aaaa', CLEAN, 90_000);
  add('ffff', FORCED, 0, folderWith());
  const { ask } = await connect();
  expect(await ask('validate_session')).toMatch(/Failed: 0.*session aaaa, the most recently active/s);
  add('bbbb', FORCED, 1);
  add('cccc', CLEAN, 2);
  expect(await ask('validate_session')).toMatch(/Failed: 1.*session bbbb, the most recently active/s);
  expect(await ask('debug_validator', { session: 'aaaa' })).toContain('Session aaaa');
  expect(await ask('debug_validator', { session: 'ffff' })).toMatch(/^ERROR .*no session "ffff".*aaaa, bbbb, cccc/);
});

test("under Claude Code the call's id finds the session, and the environment's where there is none", async () => {
  const { add, connect, workspace, HOME } = machine();
  add('aaaa', CLEAN, 3);
  add('bbbb', FORCED, 2);
  add('cccc', CLEAN, 1);
  const env = { CLAUDE_PROJECT_DIR: workspace, CLAUDE_CODE_SESSION_ID: 'aaaa' };
  const { ask } = await connect({ name: 'claude-code', env, cwd: HOME });
  const cleared = await ask('debug_validator', {}, { 'claudecode/toolUseId': 'toolu_2' });
  expect(cleared).toContain('Session bbbb');
  expect(cleared).not.toContain('most recently');
  expect(await ask('debug_validator', {}, { 'claudecode/toolUseId': 'toolu_9' })).toContain('Session aaaa');
});

test('a session that is named and not yet on record is never answered for by another', async () => {
  const { add, connect } = machine();
  add('aaaa', FORCED, 1);
  const { ask } = await connect({ name: 'claude-code', env: { CLAUDE_CODE_SESSION_ID: 'bbbb' } });
  expect(await ask('validate_session')).toMatch(/^No agent activity/);
});

test.each([
  ['of 2025', undefined],
  ['of 2026', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])("another program is not told of Claude Code's session, under the protocol %s", async (_, options) => {
  const { add, connect } = machine();
  add('aaaa', FORCED, 1);
  const { ask } = await connect({ name: 'opencode', env: { CLAUDE_CODE_SESSION_ID: 'aaaa' }, options });
  expect(await ask('validate_session')).toMatch(/^ERROR No session of .*opencode/);
});

test('--session names one for every call', async () => {
  const { add, connect } = machine();
  add('aaaa', CLEAN, 600);
  add('bbbb', FORCED, 1);
  const { ask } = await connect({ args: ['--session', 'aaaa'] });
  expect(await ask('debug_validator')).toContain('Session aaaa');
});

test('a fault is a tool error with its fix, and the server goes on', async () => {
  const { add, connect } = machine();
  const { ask } = await connect();
  expect(await ask('validate_session')).toMatch(/^ERROR No session .* Run the agent first/);
  expect(await ask('agt_policy_check_text')).toMatch(/^ERROR .*text/);
  expect(JSON.parse(await ask('agt_policy_status')).source).toBe('preset:recommended');
  add('aaaa', CLEAN, 1);
  expect(await ask('export_validation_report', { output_path: '../v.md' })).toMatch(
    /^ERROR .*Give another output_path/,
  );
});

test('it writes nothing but protocol, and ends when its input does', () => {
  const params = { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: { name: 'x', version: '1' } };
  const input = `not json\n{"a":1}\n${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\r\n`;
  const { status, stdout, stderr } = cli(['mcp'], { cwd: folderWith(), input });
  expect([status, JSON.parse(stdout).result.serverInfo.name]).toEqual([0, 'agent-governance']);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(cli(['mcp', 'x'])).toMatchObject({ status: 2, stdout: '' });
});

test.each([
  ['codex-mcp-client', { threadId: 't' }, 'codex', 't'],
  ['codex-mcp-client', { threadId: 't', 'x-codex-turn-metadata': { session_id: 's' } }, 'codex', 's'],
  ['gemini-cli-mcp-client', undefined, 'gemini-cli', undefined],
  ['claude-code', {}, 'claude-code', 'inherited'],
  [undefined, {}, null, 'inherited'],
])('the caller %s with %j', (client, meta, host, sessionId) => {
  expect(callerOf(client, meta, { CLAUDE_CODE_SESSION_ID: 'inherited' })).toMatchObject({ host, sessionId });
});
