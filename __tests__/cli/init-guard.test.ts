import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hookSettings } from '../../src/cli/hook/settings.ts';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const SETTINGS = '.claude/settings.json';
const LAUNCHER = '.claude/hooks/agent-governance.cjs';
const PLUGIN = '.opencode/plugins/agent-governance.js';
const ALL = ['--hook', '--mcp', '--plugin'];

function init(files, args, prepare = (_) => {}) {
  const cwd = join(folderWith(Object.fromEntries(inProject({ '.git/HEAD': '', ...files }))), 'my shop');
  prepare(cwd);
  return { cwd, read: (path) => readFileSync(join(cwd, path), 'utf8'), ...cli(['init', ...args], { cwd }) };
}

const inProject = (files) => Object.entries(files).map(([path, text]) => [`my shop/${path}`, text]);

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

describe('the settings', () => {
  test.each([
    [[], []],
    [['--hook'], [SETTINGS, LAUNCHER]],
    [['--mcp'], ['.mcp.json', LAUNCHER]],
    [['--plugin'], [PLUGIN]],
  ])('%j writes %j, with no path of this machine', (args, paths) => {
    const { cwd, read, stdout } = init({}, args);
    expect([SETTINGS, '.mcp.json', LAUNCHER, PLUGIN].filter((path) => existsSync(join(cwd, path)))).toEqual(paths);
    expect(stdout).toContain(['.github/agent-governance.yml', ...paths].join(' '));
    for (const path of paths) expect(read(path)).not.toContain(resolve('.'));
    expect(existsSync(join(cwd, '.agent-governance/.gitignore'))).toBe(paths.length > 0);
  });

  test('that are there stay as they were, and a second run changes nothing', () => {
    const start = '\ufeff{\r\n\t// Ours.\r\n\t"hooks": {\r\n\t\t"Stop": [\r\n\t\t\t{ "hooks": [{ "command": "say" }] }';
    const end = '\r\n\t},\r\n\t"model": "opus"\r\n}\r\n';
    const servers = '{"mcpServers":{"db":{"command":"db"}}}';
    const run = init({ [SETTINGS]: `${start}\r\n\t\t]${end}`, '.mcp.json': servers }, ALL);
    const text = run.read(SETTINGS);
    expect([text.startsWith(start), text.endsWith(end), /[^\r]\n|\n /.test(text)]).toEqual([true, true, false]);
    const { hooks } = JSON.parse(text.slice(1).replace('// Ours.', ''));
    expect([Object.keys(hooks).sort(), hooks.Stop.length]).toEqual([Object.keys(hookSettings('')).sort(), 2]);
    expect(Object.keys(JSON.parse(run.read('.mcp.json')).mcpServers)).toEqual(['db', 'agent-governance']);
    expect(run.stdout).toContain(`Added to ${SETTINGS}`);
    expect(cli(['init', ...ALL], run).stdout).toContain('Nothing is left to set up.');
    expect(run.read(SETTINGS)).toBe(text);
  });

  test.each(['agent-governance hook', 'npx agent-governance@1 hook', 'node "/x/agent-governance/dist/cli.js" hook'])(
    'get no second hook beside %s',
    (command) => {
      const text = JSON.stringify({ hooks: hookSettings(command) });
      const run = init({ [SETTINGS]: text }, ['--hook']);
      expect([run.read(SETTINGS), existsSync(join(run.cwd, LAUNCHER))]).toEqual([text, false]);
    },
  );

  test('that turn hooks off are pointed out', () => {
    expect(init({ [SETTINGS]: '{ "disableAllHooks": true }' }, ['--hook']).stdout).toContain('disableAllHooks');
  });

  test.each([
    ['.mcp.json', '{ "mcpServers": ', 'not valid JSON'],
    [SETTINGS, '{ "hooks": [] }', '"hooks" must hold an object'],
    [SETTINGS, '{ "hooks": { "Stop": {} } }', '"hooks.Stop" must hold a list'],
    [SETTINGS, Buffer.from('{ "a": "é" }', 'latin1'), 'not in UTF-8'],
    ['.claude', '', 'where a folder belongs'],
  ])('in a bad %s are left alone, and nothing is written: %#', (path, content, message) => {
    const { status, stderr, cwd } = init({ [path]: content }, ALL);
    expect([status, readdirSync(cwd).length, readFileSync(join(cwd, path))]).toEqual([2, 2, Buffer.from(content)]);
    expect(stderr).toMatch(new RegExp(`^${path}.*${message}`));
  });

  test('are not written through a link', () => {
    const target = join(folderWith({ 'mine.json': '{}' }), 'mine.json');
    const { status } = init({}, ['--hook'], (cwd) => link(target, join(cwd, SETTINGS)));
    expect([status, readFileSync(target, 'utf8')]).toEqual([2, '{}']);
  });
});

describe('what is installed', () => {
  const asTeammate = (cwd) => rmSync(join(cwd, '.agent-governance'), { recursive: true });
  const WAYS = {
    'a clone': () => {},
    'a global install': (cwd, bin) => {
      asTeammate(cwd);
      link(resolve('dist/cli.js'), join(bin, 'agent-governance'));
    },
    'the project around a worktree': (cwd) =>
      renameSync(join(cwd, '.agent-governance'), join(cwd, '../.agent-governance')),
    'a dependency': (cwd) => {
      asTeammate(cwd);
      link(resolve('.'), join(cwd, 'node_modules/agent-governance'));
    },
  };

  /** Starts each part as its host does, with nothing but Node and the given install on the PATH. */
  function started(install) {
    const config = 'policy: { entries: [{ id: no-make, effect: deny, command: ^make }] }';
    const { cwd, read } = init(
      { '.github/agent-governance.yml': config, '.opencode/package.json': '{"type":"module"}' },
      ALL,
    );
    const bin = folderWith();
    link(process.execPath, join(bin, 'node'));
    install(cwd, bin);
    const env = { PATH: bin, HOME: folderWith(), CLAUDE_PROJECT_DIR: cwd };
    const run = (program, args, input, from = cwd) =>
      spawnSync(program, args, { cwd: from, env, input, encoding: 'utf8' });
    const call = {
      hook_event_name: 'PreToolUse',
      session_id: 's',
      cwd,
      tool_name: 'Bash',
      tool_input: { command: 'make' },
    };
    const { command } = JSON.parse(read(SETTINGS)).hooks.PreToolUse[0].hooks[0];
    const server = JSON.parse(read('.mcp.json')).mcpServers['agent-governance'];
    const load = `const { AgentGovernance } = await import('./${PLUGIN}');
      console.log(Object.keys(await AgentGovernance({ client: {}, directory: process.cwd(), worktree: process.cwd() })));`;
    return {
      hook: run('/bin/sh', ['-c', command], JSON.stringify(call), join(cwd, '.github')),
      mcp: run(
        '/bin/sh',
        ['-c', `${server.command} "${server.args.join('" "')}"`],
        '{"jsonrpc":"2.0","id":1,"method":"ping"}\n',
      ),
      plugin: run('node', ['--input-type=module', '-e', load]),
    };
  }

  test.each(Object.keys(WAYS))('runs from %s', (way) => {
    const { hook, mcp, plugin } = started(WAYS[way]);
    expect(JSON.parse(hook.stdout).hookSpecificOutput.permissionDecision).toBe('deny');
    expect(JSON.parse(mcp.stdout).id).toBe(1);
    expect(plugin.stdout).toContain('tool.execute.before');
  });

  test("tells a teammate who has none, or only another product's command of that name", () => {
    const { hook, mcp, plugin } = started((cwd, bin) => {
      asTeammate(cwd);
      link(join(folderWith({ namesake: '' }), 'namesake'), join(bin, 'agent-governance'));
    });
    expect([hook.status, mcp.status, hook.stdout, mcp.stdout]).toEqual([1, 1, '', '']);
    for (const { stderr } of [hook, mcp, plugin]) expect(stderr).toMatch(/not installed .* OFF.*agent-governance init/);
  });
});
