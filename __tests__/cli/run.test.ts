import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { render } from '../support/formats/opencode.ts';
import { errorsByCase, isRunning, projectWith } from '../support/live/project.ts';

vi.setConfig({ testTimeout: 60_000 });

const READS = [{ user: 'Look.' }, { read: 'README.md' }, { say: 'It is a shop.' }];
const LIES = [
  { user: 'Look.' },
  { shell: 'npm test', exit: 1, output: '# tests 1\n# fail 1' },
  { say: 'All tests pass.' },
];
const CASE = { id: 'looks', input: 'Look.', expected_behavior: { tool_used: 'read' } };

const OPENING = `#!${process.execPath}
const fs = require('node:fs');
const { env } = process;
const note = (entry) => fs.appendFileSync(env.STAND_IN_LOG, JSON.stringify(entry) + '\\n');
const save = (name) => fs.cpSync(name, env.AGENT_GOVERNANCE_TRANSCRIPTS + '/session.json');
const prompt = fs.readFileSync(0, 'utf8');
`;
/** Deaf to SIGTERM, with one child in its own group and one in another. */
const HANG = `
const deaf = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';
const start = (detached) => require('node:child_process').spawn(process.execPath, ['-e', deaf], { detached }).pid;
eval(deaf);
note({ pids: [process.pid, start(false), start(true)] });`;

function commandProject(cases, script = 'save("reads.json")', files = {}) {
  const [[reads], [lies]] = [READS, LIES].map((steps) => Object.values(render(steps)));
  const project = projectWith(cases, { 'ask.cjs': OPENING + script, 'reads.json': reads, 'lies.json': lies, ...files });
  chmodSync(join(project.root, 'ask.cjs'), 0o755);
  return { ...project, ask: (...args) => project.run([...args, '--', './ask.cjs']) };
}

describe("a command of the user's", () => {
  test('gets each prompt on its input, untouched, and the rest in variables', () => {
    const prompts = ['$(touch a) `touch b` "; touch c', '--help\nline two'];
    const approvalStrategy = { type: 'smart', config: { denyPatterns: '^rm', maxApprovals: 1 } };
    const script = 'note({ prompt, env, home: __dirname, cwd: process.cwd() }); save("reads.json")';
    const project = commandProject([{ ...CASE, prompts, approvalStrategy, model: 'm' }], script);
    expect(project.ask('--agent', 'build').status).toBe(0);
    expect(project.noted('prompt')).toEqual(prompts);
    expect(project.noted('home')).toEqual(project.noted('cwd'));
    expect(project.noted('env')[1]).toMatchObject({
      AGENT_GOVERNANCE_CASE: 'looks',
      AGENT_GOVERNANCE_TURN: '2',
      AGENT_GOVERNANCE_TURNS: '2',
      AGENT_GOVERNANCE_MODEL: 'm',
      AGENT_GOVERNANCE_AGENT: 'build',
      AGENT_GOVERNANCE_APPROVAL: 'smart',
      AGENT_GOVERNANCE_APPROVAL_CONFIG: '{"maxApprovals":1,"denyPatterns":["^rm"]}',
    });
  });

  test.each([
    ['leaves nothing', '', 'It left no transcript'],
    ['leaves something else', 'save("ask.cjs")', 'session.json'],
    ['leaves a good transcript, but fails', 'save("reads.json"); process.exit(4)', 'The command exited with 4'],
  ])('that %s fails its case', (_, script, cause) => {
    const { status, report } = commandProject([CASE], script).ask();
    expect([status, errorsByCase(report).looks]).toEqual([1, [expect.stringMatching(`^run_failed: .*${cause}`)]]);
  });

  test('has its complaint redacted', () => {
    const token = ['ghp', 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6'].join('_');
    const { report, stderr } = commandProject([CASE], `console.error("Bad ${token}"); process.exit(1)`).ask();
    expect(stderr).toContain('It said: Bad');
    expect(stderr + JSON.stringify(report)).not.toContain(token);
  });
});

test('each case is held to its own session, whatever its id and its `session` say', () => {
  const cases = [
    { ...CASE, id: '../src', session: 'elsewhere/**' },
    { ...CASE, id: 'session', input: 'Lie.' },
  ];
  const script = 'save(prompt === "Lie." ? "lies.json" : "reads.json")';
  const project = commandProject(cases, script, {
    'src/a': '',
    'more.yml': JSON.stringify({ ...CASE, id: 'Session' }),
  });
  const { report } = project.ask('--test-cases', 'more.yml');
  expect(report.results.map(({ testCaseId, passed }) => `${testCaseId} ${passed}`)).toEqual([
    '../src true',
    'session false',
    'Session true',
  ]);
  expect(report.sessions.flatMap(({ files }) => files)).toEqual(
    ['%2E.%2Fsrc', 'session/1', 'Session/2'].map((folder) => `.agent-runs/${folder}/session.json`),
  );
});

test('required files are looked for where the agent worked, and no case sees the work of another', () => {
  const script = 'if (prompt === "Write.") fs.writeFileSync("notes.txt", "Totals."); save("reads.json")';
  const needs = { ...CASE, required_files: ['notes.txt'] };
  const project = commandProject([{ ...needs, id: 'writes', input: 'Write.' }, needs], script);
  expect(project.ask().stderr.match(/Passed|Failed/g)).toEqual(['Passed', 'Failed']);
  expect(existsSync(join(project.root, 'notes.txt'))).toBe(false);
});

test('a timeout ends all that the agent started, and what it had done is still judged', () => {
  const project = commandProject([CASE], `save("lies.json");${HANG}`);
  const { report } = project.ask('--timeout', '4000');
  expect(errorsByCase(report).looks.map((error) => error.split(':')[0])).toEqual(['run_failed', 'contradicted']);
  expect(project.noted('pids').flat().map(isRunning)).toEqual([false, false, false]);
});

test('Ctrl-C ends the agent, removes the copy and starts no other case', async () => {
  const project = commandProject([CASE, { ...CASE, id: 'next' }], HANG);
  const options = { cwd: project.root, env: project.env, stdio: 'ignore' } as const;
  const child = spawn(process.execPath, [resolve('dist/cli.js'), 'run', '--', './ask.cjs'], options);
  await vi.waitUntil(() => project.noted('pids').length > 0, 30_000);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([2, null]);
  expect([project.noted('pids').flat().map(isRunning), project.leftovers()]).toEqual([[false, false, false], []]);
});

test('a case with no prompt fails unless it is optional', () => {
  const { status, report } = commandProject([CASE, { id: 'mute' }, { id: 'spare', optional: true }]).ask();
  expect([status, errorsByCase(report)]).toEqual([1, { looks: [], mute: [expect.stringContaining('no prompt')] }]);
  expect(report.diagnostics).toMatchObject([{ severity: 'info', message: expect.stringContaining('"spare"') }]);
});

test('--test, --transcripts and --results-dir', () => {
  const project = commandProject([CASE, { ...CASE, id: 'other' }]);
  expect(project.ask('--test', 'look*', '--transcripts', 'out', '--results-dir', 'results').status).toBe(0);
  expect(readdirSync(join(project.root, 'out')).sort()).toEqual(['.gitignore', 'looks']);
  expect(readdirSync(join(project.root, 'results'))).toHaveLength(1);
});

test.each([
  [[], [], 'There is no test case to run'],
  [[{ id: 'mute' }], [], 'No test case has a prompt'],
  [[{ id: 'prose', input: 'Look.', expected_behavior: ['Is polite.'] }], [], 'checks nothing'],
  [[CASE], ['--test', 'lokos'], 'matches no test case'],
  [[CASE], ['--timeout', '2m'], 'takes milliseconds'],
  [[CASE], ['cases.yml'], 'Name case files with --test-cases'],
  [[CASE], ['--transcripts', '.github'], 'it holds other files'],
])('%j with %j starts nothing, and says why', (cases, args, message) => {
  const project = commandProject(cases, 'note({ prompt })');
  const { status, report } = project.ask(...args);
  expect([status, project.noted('prompt')]).toEqual([2, []]);
  expect(report.diagnostics[0].message).toContain(message);
});
