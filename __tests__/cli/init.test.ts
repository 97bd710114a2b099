import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { configOf } from '../support/judge.ts';

const WORKFLOW = '.github/workflows/agent-governance.yml';
const CONFIG = '.github/agent-governance.yml';
const CI = '.github/workflows/ci.yml';
const CLAUDE = 'uses: anthropics/claude-code-action@v1';

const workflowWith = (step, head = '') => `on: push\n${head}jobs:\n  work:\n    steps:\n      - ${step}\n`;

function init(files = {}, ...args) {
  const cwd = folderWith({ '.git/HEAD': '', ...files });
  return { cwd, read: (path) => readFileSync(join(cwd, path), 'utf8'), ...cli(['init', ...args], { cwd }) };
}

const agentsIn = ({ stdout }) => [...stdout.matchAll(/^Agent: ([^,\n]+)/gm)].map(([, name]) => name);

describe('the agent', () => {
  test.each([
    [{}, []],
    [{ 'AGENTS.md': '' }, []],
    [{ 'CLAUDE.md': '' }, ['Claude Code']],
    [{ '.opencode/agent/a.md': '', 'GEMINI.md': '' }, ['OpenCode', 'Gemini CLI']],
    [{ '.codex/config.toml': '' }, ['Codex']],
    [{ '.github/copilot-instructions.md': '' }, ['Copilot CLI']],
    [{ [CI]: `\ufeff${workflowWith(CLAUDE).replaceAll('\n', '\r\n')}` }, ['Claude Code']],
    [{ [CI]: workflowWith('uses: openai/codex-action@v1') }, ['Codex']],
    [{ [CI]: workflowWith('run: npx -y @anthropic-ai/claude-code@2 -p hello') }, ['Claude Code']],
    [{ [CI]: workflowWith(`run: cd app && opencode run "\${{ inputs.task }}"`) }, ['OpenCode']],
    [{ [CI]: workflowWith('run: gemini --prompt=hello') }, ['Gemini CLI']],
    [{ [CI]: workflowWith('run: copilot svc deploy') }, []],
    [{ [CI]: workflowWith('run: echo claude -p') }, []],
    [{ [CI]: workflowWith(`run: make # ${CLAUDE}`) }, []],
    [{ [CI]: 'jobs: [1, null]', '.github/workflows/empty.yml': '' }, []],
  ])('of %j is %j', (files, names) => {
    const run = init(files);
    expect([run.status, agentsIn(run)]).toEqual([0, names]);
    for (const name of names) expect(run.read(WORKFLOW)).toContain(name);
  });

  test.each(['gemini', 'Gemini CLI', 'GEMINI_CLI'])('is chosen by --agent %s', (name) => {
    const run = init({ [CI]: workflowWith(CLAUDE) }, '--agent', name);
    expect(agentsIn(run)).toEqual(['Gemini CLI']);
    expect(run.stdout).not.toContain(CI);
  });

  test('is not taken from the home folder, even where that is the repository', () => {
    const HOME = folderWith({ '.claude/settings.json': '{}', '.git/HEAD': '', 'shop/.git/HEAD': '' });
    for (const cwd of [HOME, join(HOME, 'shop')]) expect(agentsIn(cli(['init'], { cwd, env: { HOME } }))).toEqual([]);
  });

  test.each([
    ['opencode', true],
    ['claude-code', false],
  ])('%s: whether its export is said to take Node 24 is %s', (name, isSaid) => {
    expect(/Node\s+24/.test(init({}, '--agent', name).stdout)).toBe(isSaid);
  });

  test('is still found beside a workflow that is not YAML', () => {
    const run = init({ [CI]: 'a: [', 'CLAUDE.md': '' });
    expect([run.status, agentsIn(run)]).toEqual([0, ['Claude Code']]);
    expect(run.stderr).toContain(`Passed over ${CI}:1`);
  });
});

describe('the files', () => {
  test("go to the repository's root, and a second run changes nothing", () => {
    const root = folderWith({ '.git/HEAD': '', 'src/a.js': '' });
    const both = () => [WORKFLOW, CONFIG].map((path) => readFileSync(join(root, path), 'utf8'));
    expect(cli(['init'], { cwd: join(root, 'src') }).stdout).toContain(`Wrote ${WORKFLOW}\nWrote ${CONFIG}`);
    const first = both();
    const again = cli(['init', '--agent', 'codex'], { cwd: root });
    expect([again.status, both()]).toEqual([0, first]);
    expect(again.stdout).toContain(`Kept  ${WORKFLOW} as it is\nKept  ${CONFIG} as it is\n\nNothing is left`);
  });

  test.each([
    [CONFIG, 'not: [valid'],
    ['.github/agent-governance.yaml', 'extends: strict'],
    [WORKFLOW, ''],
    [CI, workflowWith('uses: fork/agent-governance@main')],
  ])('leave %s to do its job, and add only the other', (path, text) => {
    const run = init({ [path]: text });
    expect([run.status, run.read(path)]).toEqual([0, text]);
    expect(run.stdout).toContain(`Kept  ${path}`);
    expect(readdirSync(join(run.cwd, '.github'), { recursive: true })).toHaveLength(3);
  });

  test("a file of the workflow's name that runs no gate is pointed out", () => {
    expect(init({ [WORKFLOW]: workflowWith('run: make') }).stdout).toContain('does not run the gate');
  });

  test.each([
    ['.github', '', 2],
    ['.github/workflows', '', 2],
    [WORKFLOW, 'absent.yml', 0],
    [CONFIG, 'absent.yml', 0],
  ])('nothing is written through a link at %s', (link, target, status) => {
    const outside = folderWith();
    const cwd = folderWith({ '.git/HEAD': '', [join(link, '../keep')]: '' });
    symlinkSync(join(outside, target), join(cwd, link));
    const run = cli(['init'], { cwd });
    expect([run.status, readdirSync(outside)]).toEqual([status, []]);
    expect(run.stdout + run.stderr).toContain(link);
  });

  test.each([
    [{ '.github/workflows': '' }, [], 'a file, where a folder belongs'],
    [{ '.github': '' }, [], 'a file, where a folder belongs'],
    [{ [`${CONFIG}/a`]: '' }, [], 'a folder, where a file belongs'],
    [{}, ['--agent', 'codx'], 'Did you mean "codex"?'],
    [{}, ['claude'], 'choose an agent with --agent'],
    [{}, ['--force'], 'Unknown option --force'],
  ])('with %j, init %j writes none', (files, args, message) => {
    const run = init(files, ...args);
    expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
    for (const path of [WORKFLOW, CONFIG]) expect(() => run.read(path)).toThrow();
  });

  test('the config names its schema, and loads with its examples too', async () => {
    const text = init().read(CONFIG);
    expect(text).toMatch(/^# yaml-language-server: \$schema=https:.*\/schemas\/config\.schema\.json\n/);
    expect((await configOf(text)).facts.policy.entries).toEqual([]);
    const filled = await configOf(text.replace(/^# (?=\w+:$| {2})/gm, ''));
    expect([filled.facts.policy.entries.length, Object.keys(filled.ruleLayers[0])]).toEqual([2, ['evidence']]);
  });
});

test.each([
  ['', ['contents', 'checks', 'pull-requests']],
  ['permissions: read-all\n', ['checks', 'pull-requests']],
  ['permissions: { contents: write, pull-requests: write }\n', ['checks']],
  ['permissions: write-all\n', []],
])("an agent's job with %j is told to add %j", (head, scopes) => {
  const { stdout } = init({ [CI]: workflowWith(CLAUDE, head) });
  expect([...stdout.matchAll(/([\w-]+): (?:read|write)$/gm)].map(([, scope]) => scope)).toEqual(scopes);
});
