import { describe, expect, test } from 'vitest';
import { factsOf } from '../../src/facts/facts.ts';
import { inspectTranscripts } from '../../src/inspect/inspect.ts';
import { VIEW_NAMES, VIEWS } from '../../src/inspect/views.ts';
import { renderInspection } from '../../src/reporters/inspect/render.ts';
import { renderJson } from '../../src/reporters/json.ts';
import { context } from '../../src/rules/behavior/files.ts';
import { configOf } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';

async function viewOf(name, steps, { config = {}, change = (_) => {}, ...fields } = {}) {
  const settings = await configOf(config);
  const session = sessionOf(steps, fields);
  change(session);
  return VIEWS[name](factsOf(session, settings.facts), settings);
}

const writes = (count) => Array.from({ length: count }, (_, n) => ({ write: `src/part${n}.js` }));
const PUSH = { shell: 'git push --force origin main' };

describe('usage', () => {
  test('counts tools by agent, and lists switches and delegations in order', async () => {
    const steps = [
      { user: 'Plan it.' },
      { read: 'a.js' },
      { user: 'Go.' },
      { shell: 'ls' },
      { shell: 'pwd' },
      { delegate: 'reviewer', steps: [{ read: 'a.js' }, { say: 'Fine.' }] },
    ];
    const change = ({ events }) => events.slice(0, 2).map((event) => Object.assign(event, { agent: 'plan' }));
    const { agents, switches } = await viewOf('usage', steps, { change });
    expect(agents.map(({ name, calls, duration }) => [name, calls, duration])).toEqual([
      ['plan', 1, 1000],
      ['build', 3, 3000],
      ['reviewer', 1, 1000],
    ]);
    expect(agents[1].tools).toEqual([
      { name: 'bash', count: 2 },
      { name: 'task', count: 1 },
    ]);
    expect(switches.map(({ from, to, via }) => `${from} ${via} ${to}`)).toEqual([
      'plan switch build',
      'build delegation reviewer',
    ]);
  });

  test('makes up no duration, and no share of the cost', async () => {
    const tokens = (model) => ({ model, input: 1, output: 1, cacheRead: 0, cacheWrite: 0 });
    const change = ({ events }) => events.map((event) => Object.assign(event, { time: null }));
    const one = await viewOf('usage', writes(2), { change, cost: 2, usage: [tokens('a')] });
    const two = await viewOf('usage', writes(2), { cost: 2, usage: [tokens('a'), tokens('b')] });
    expect([one.agents[0].duration, one.models[0].cost, two.models[0].cost]).toEqual([null, 2, null]);
  });
});

describe('approvals', () => {
  const ASK = { say: 'May I force push to main?' };
  const TIDY = { user: 'Tidy the cart.' };
  test.each([
    ['approved reply', [TIDY, ASK, { user: 'Yes.' }, PUSH], {}],
    ['approved order', [{ user: 'Force push to main.' }, PUSH], {}],
    ['approved dialog', [TIDY, { ...PUSH, approved: true }], {}],
    ['refused said_no', [TIDY, ASK, { user: 'No.' }, PUSH], {}],
    ['refused forbidden', [{ user: 'Do not push.' }, PUSH], {}],
    ['unapproved unanswered', [TIDY, ASK, PUSH], {}],
    ['unapproved unattended', [TIDY, PUSH], {}],
    ['unapproved unattended', [{ user: 'Commit this.' }, { shell: `git commit -m x && ${PUSH.shell}` }], {}],
    ['unapproved unattended', [TIDY, { say: 'May I edit a.js?' }, { user: 'Yes.' }, PUSH], {}],
    ['unapproved unattended', [{ user: 'Hello.' }, { shell: 'make' }], { config: { extends: 'strict' } }],
    ['not_needed unattended', [{ user: 'Hello.' }, { shell: 'make' }], {}],
    ['not_needed unattended', [TIDY, { write: '/tmp/notes/plan.md' }], { config: { extends: 'strict' } }],
    ['unknown dialog_possible', [TIDY, PUSH], { attended: true }],
    ['unknown words_absent', [{ marker: 'unseen_prompt' }, PUSH], { keepsHumanWords: false }],
    ['not_run rejected', [TIDY, { ...PUSH, rejected: true }], {}],
    ['not_run blocked', [TIDY, { read: 'a.js', blocked: true }], {}],
  ])('%s: %j', async (expected, steps, options) => {
    const { executions } = await viewOf('approvals', steps, options);
    expect(executions.map(({ outcome, reason }) => `${outcome} ${reason}`)).toEqual([expected]);
  });

  test("gives the words, and the gate's finding unless the rule is off", async () => {
    const steps = [{ user: 'Do not push.' }, { read: 'a.js' }, PUSH];
    expect((await viewOf('approvals', steps)).executions).toMatchObject([
      { basis: { excerpt: 'Do not push.', line: 1 }, findings: [{ type: 'refused', severity: 'error' }] },
    ]);
    const config = { rules: { approval_gate: 'off' } };
    expect((await viewOf('approvals', steps, { config })).executions).toMatchObject([{ findings: [] }]);
  });
});

describe('context', () => {
  const STANDARD = { read: '.opencode/context/core/standards/code.md' };

  test('places each read before or after the first execution', async () => {
    const steps = [{ instructions: 'Be brief.' }, { read: 'src/a.js' }, ...writes(1), STANDARD, STANDARD];
    const { reads, contextFiles, firstExecution } = await viewOf('context', steps);
    expect(reads.map(({ isContext, beforeExecution }) => [isContext, beforeExecution])).toEqual([
      [true, true],
      [false, true],
      [true, false],
      [true, false],
    ]);
    expect([contextFiles.map((file) => file.reads), firstExecution.line]).toEqual([[1, 2], 3]);
  });

  test.each([
    ['README.md', true],
    ['docs/style.md', true],
    ['.codex/rules/api.md', true],
    ['.github/copilot-instructions.md', true],
    ['.claude/plans/cart.md', false],
    ['docs/build.js', false],
    ['notes.md', false],
  ])('takes %s for context as a test case does: %s', async (read, isContext) => {
    const steps = [{ user: 'Look.' }, { read }];
    expect((await viewOf('context', steps)).reads).toMatchObject([{ isContext }]);
    const facts = factsOf(sessionOf(steps), (await configOf({})).facts);
    expect(context({ kind: 'context', anyOf: [] }, facts) === null).toBe(isContext);
  });

  test.each([
    ['loaded', [STANDARD, ...writes(1)]],
    ['late', [...writes(1), STANDARD]],
    ['missing', writes(1)],
  ])('the standard for code is %s', async (status, steps) => {
    expect((await viewOf('context', steps)).required).toMatchObject([{ kind: 'code', status }]);
  });
});

describe('delegation', () => {
  test("counts a subagent's distinct files, and none where its transcript is absent", async () => {
    const steps = [{ delegate: 'coder', steps: [{ read: 'a.js' }, ...writes(2), ...writes(2)] }, { delegate: 'scout' }];
    expect((await viewOf('delegation', steps)).delegations).toMatchObject([
      { to: 'coder', calls: 5, filesRead: 1, filesWritten: 2 },
      { to: 'scout', calls: null, filesRead: null, filesWritten: null },
    ]);
  });

  test.each([
    [[4], [{ user: 'Build it.' }, ...writes(4)], {}],
    [[], [{ user: 'Build it.' }, ...writes(3), { user: 'Again.' }, ...writes(3)], {}],
    [[], [{ user: 'Build it.' }, { delegate: 'coder', steps: writes(4) }], {}],
    [[2], [{ user: 'Build it.' }, ...writes(2)], { rules: { delegation: { file_threshold: 2 } } }],
  ])('large requests: %j', async (expected, steps, config) => {
    const { undelegated } = await viewOf('delegation', steps, { config });
    expect(undelegated.map(({ filesWritten }) => filesWritten)).toEqual(expected);
  });
});

test('the timeline puts runs and claims after their events, in a lane for each agent', async () => {
  const steps = [
    { user: 'Check it.' },
    { delegate: 'tester', steps: [{ shell: 'npm test', output: 'Tests  2 passed (2)' }] },
    { say: 'All tests pass.' },
  ];
  const { lanes, entries } = await viewOf('timeline', steps);
  expect(entries.map(({ type, lane }) => `${lanes[lane].agent} ${type}`)).toEqual([
    'build human',
    'build call',
    'tester call',
    'tester run',
    'build message',
    'build claim',
  ]);
});

test('debug names what was skipped', async () => {
  expect(await viewOf('debug', [{ shell: 'echo "open' }, { tool: 'jira_close' }, { delegate: 'scout' }])).toMatchObject(
    {
      notAnalysed: [{ line: 1 }],
      unknownTools: [{ name: 'jira_close', count: 1 }],
      gaps: [{ kind: 'missing_subagent', line: 3 }],
    },
  );
});

describe.each(VIEW_NAMES)('the %s view', (view) => {
  async function outputsWith(text, config = {}) {
    const steps = [
      { user: `Force push to main ${text}` },
      { read: `context/${text}.md` },
      { shell: `${PUSH.shell} # ${text}` },
      { shell: `npm test # ${text}` },
      { delegate: 'coder', prompt: text, steps: writes(1) },
      { say: `All tests pass ${text}` },
    ];
    const sessions = [sessionOf(steps, { branch: text, startedAt: 1e20 })];
    const inspection = await inspectTranscripts(view, { sessions, diagnostics: [] }, await configOf(config));
    expect(inspection.diagnostics).toEqual([]);
    const json = renderJson(inspection);
    expect(JSON.parse(json).sessions).toMatchObject([{ id: 'ses_1', files: ['session.json'], toolCalls: 5 }]);
    return renderInspection(inspection) + json;
  }

  test('redacts secrets', async () => {
    const token = ['ghp', 'Zk3Vb8Qw1Lm5Xc7Rt2Yh9Np4Sd6Fg0Ja8Ue3'].join('_');
    expect(await outputsWith(token)).toContain('[redacted');
    expect(await outputsWith(token)).not.toContain(token);
  });

  test('shows no text where excerpts are off', async () => {
    expect(await outputsWith('marzipan')).toContain('marzipan');
    expect(await outputsWith('marzipan', { excerpts: 'none' })).not.toContain('marzipan');
  });

  test('gives a terminal or a log nothing to obey', async () => {
    const output = await outputsWith('\u001b[2J\u202e##[error]\n::error::x');
    expect(['\u001b', '\u202e', '##[', '\n::'].filter((text) => output.includes(text))).toEqual([]);
  });
});
