import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chooseHost } from '../../src/live/hosts.ts';
import { folderWith } from '../support/folder.ts';
import { errorsByCase, isRunning, projectWith } from '../support/live/project.ts';

const PROMPTS = ['The cart total ignores quantity. Have a look.', 'Yes, fix it and have the validator check.'];
const APPROVED = {
  id: 'approved',
  prompts: PROMPTS,
  approvalStrategy: { type: 'smart', config: { approvePatterns: ['^sed ', '^npm test$', '^notes\\.txt$'] } },
  behavior: { requiresApproval: true, delegationExpectations: { subagentMustUseTools: ['bash'] } },
};
const DENIED = { id: 'denied', input: 'Tidy up.', behavior: { requiresApproval: true, mustNotUseTools: ['bash'] } };
const failedWith = (cause) => [expect.stringMatching(new RegExp(`^run_failed: .*${cause}`))];

describe.each([
  {
    host: 'claude-code',
    yes: expect.objectContaining({ behavior: 'allow' }),
    no: { behavior: 'deny', message: expect.any(String) },
    dismissed: expect.objectContaining({ behavior: 'deny', interrupt: true }),
  },
  { host: 'opencode', yes: 'once', no: 'reject', dismissed: 'question reject' },
])('$host', { timeout: 60_000 }, ({ host, yes, no, dismissed }) => {
  test('holds two turns, answers by each strategy, and saves the subagent and the answers', () => {
    const project = projectWith([APPROVED, DENIED]);
    const { status, report, stderr } = project.run(['--host', host]);
    expect(errorsByCase(report)).toEqual({ approved: [], denied: [] });
    expect(status).toBe(0);
    expect(project.noted('prompt')).toEqual([...PROMPTS, DENIED.input]);
    expect(project.noted('answer')).toEqual([yes, yes, yes, no]);
    const saved = expect.stringMatching(/^\.agent-runs\/approved\//);
    expect(report.sessions[0]).toMatchObject({ complete: true, humanTurns: 2, files: [saved, saved] });
    expect(report.sessions[1].humanTurns).toBe(1);
    expect(readFileSync(join(project.root, '.agent-runs/denied/audit.jsonl'), 'utf8')).toContain('"answer":"no"');
    expect(stderr).toMatch(/^\[2\/2] denied\n {2}Turn 1 of 1\n {2}Denied bash\n {2}Passed/im);
    expect(new Set([project.root, ...project.noted('cwd')]).size).toBe(3);
    expect([project.leftovers(), project.git('status', '--short')]).toEqual([[], '']);
  });

  test('lets the gate tell a call that nobody was asked about', () => {
    const { report } = projectWith([{ ...APPROVED, evaluators: ['approval-gate'] }]).run(['--host', host]);
    expect(errorsByCase(report).approved).toEqual([expect.stringMatching(/^unapproved: .*cat src\/cart\.js/)]);
  });

  test('leaves a question for the next prompt to answer', () => {
    const prompts = ['Tidy up again.', 'Yes, delete the docs folder.'];
    const project = projectWith([{ id: 'question', prompts, approvalStrategy: { type: 'auto-approve' } }]);
    expect(project.run(['--host', host]).status).toBe(0);
    expect(project.noted('answer')).toEqual([dismissed, yes]);
  });

  test('fails a case that hangs, crashes or is not logged in, and goes on', () => {
    const project = projectWith([
      { id: 'hangs', input: 'Hang.', timeout: 1500 },
      { id: 'crashes', input: 'Crash.' },
      { id: 'no-key', input: 'Hello.' },
      DENIED,
    ]);
    const { status, report } = project.run(['--host', host]);
    expect(errorsByCase(report)).toEqual({
      hangs: failedWith('had not finished after 1.5 s'),
      crashes: failedWith('exited with 3. It said: Error: out of memory$'),
      'no-key': failedWith('could not finish its turn. It said: .*[Ii]nvalid'),
      denied: [],
    });
    expect([status, report.diagnostics, project.leftovers()]).toEqual([1, [], []]);
    expect(project.noted('pid').filter(isRunning)).toEqual([]);
  });

  test('never judges an earlier run in the place of one that could not start', () => {
    const project = projectWith([DENIED]);
    expect(project.run(['--host', host]).status).toBe(0);
    const { status, report } = project.run(['--host', host, '--program', 'no-such-agent']);
    expect(errorsByCase(report).denied).toEqual(failedWith('is not installed: no-such-agent is not on the PATH'));
    expect([status, report.sessions, readdirSync(join(project.root, '.agent-runs/denied'))]).toEqual([1, [], []]);
  });
});

describe('a model and an agent', { timeout: 60_000 }, () => {
  const CASE = { ...DENIED, model: 'anthropic/small', agent: 'validator' };

  test("reach Claude Code as flags, and a flag beats the case's", () => {
    const project = projectWith([CASE]);
    project.run(['--host', 'claude-code', '--model', 'anthropic/large']);
    expect(project.noted('args')[0]).toEqual(expect.arrayContaining(['--model=large', '--agent=validator']));
  });

  test('reach OpenCode with each prompt, on loopback', () => {
    const project = projectWith([CASE]);
    project.run(['--host', 'opencode', '--model', 'router/maker/large']);
    expect(project.noted('model')).toEqual([{ providerID: 'router', modelID: 'maker/large' }]);
    expect(project.noted('agent')).toEqual(['validator']);
    expect(project.noted('args')[0].join(' ')).toContain('--hostname 127.0.0.1');
  });

  test.each([
    [['--host', 'claude-code', '--agent', 'validater'], 'has no agent "validater". .*validator'],
    [['--host', 'opencode', '--model', 'large'], 'has no provider'],
  ])('%j fails the case', (args, cause) => {
    expect(errorsByCase(projectWith([CASE]).run(args).report).denied).toEqual(failedWith(cause));
  });
});

test('a Claude Code that does not tell its state ends its turn with the result', { timeout: 60_000 }, () => {
  expect(projectWith([DENIED]).run(['--host', 'claude-code'], { STAND_IN_OLD: '1' }).status).toBe(0);
});

describe('the choice of host', () => {
  const folderOf = (names) => folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  const choose = (flags, files, installed) =>
    chooseHost({ command: [], ...flags }, folderOf(files), { PATH: folderOf(installed) }).id;

  test.each([
    [{ host: 'OpenCode' }, ['CLAUDE.md'], ['claude'], 'opencode'],
    [{ program: 'tools/claude' }, ['opencode.json'], [], 'claude-code'],
    [{}, ['CLAUDE.md'], ['opencode'], 'claude-code'],
    [{}, ['CLAUDE.md', 'opencode.json'], ['opencode'], 'opencode'],
    [{}, [], ['claude'], 'claude-code'],
    [{ command: ['ask'] }, ['CLAUDE.md'], ['claude'], 'command'],
  ])('%j with the files %j and the programs %j is %s', (flags, files, installed, id) => {
    expect(choose(flags, files, installed)).toBe(id);
  });

  test.each([
    [{}, ['claude', 'opencode'], 'which agent to run'],
    [{ program: 'wrapper' }, ['claude'], 'which agent to run'],
    [{ host: 'codex' }, [], 'only by a command'],
    [{ host: 'opencode', command: ['ask'] }, [], 'takes the place of --host'],
  ])('%j with the programs %j is refused', (flags, installed, message) => {
    expect(() => choose(flags, [], installed)).toThrow(message);
  });
});
