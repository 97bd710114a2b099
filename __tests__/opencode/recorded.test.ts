// Replays what OpenCode 1.19.5 passed to the hooks in one session, over the messages that it had stored by then.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { checkJson } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { CONFIG, pluginIn } from '../support/opencode-host.ts';

const RANDOM = ['Zx8Kq2Lm9Vb4', 'Nc7Rt1Yw6Hs3', 'Jd5Fg0PaE2uT'].join('');
const TOKEN = ['ghp', RANDOM].join('_');
const POLICY = `policy:
  entries:
    - { id: no-prod, effect: deny, command: touch prod, reason: Agents stay off production. }
    - { id: launch, effect: review, command: touch launch, reason: A launch needs a person. }
`;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function fixture(name, directory) {
  return readFileSync(`__tests__/fixtures/opencode-plugin/${name}.jsonl`, 'utf8')
    .replaceAll('/home/runner/work/shop/shop', directory)
    .replaceAll('{{token}}', TOKEN)
    .replaceAll('{{random}}', RANDOM)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The exports as they were at a time: a call that had not ended was running. */
function storedAt(stored, time) {
  const asThen = (part) =>
    part.state?.time.end >= time ? { ...part, state: { ...part.state, status: 'running', output: undefined } } : part;
  const messagesOf = (id) =>
    stored
      .filter(({ info }) => info?.sessionID === id && info.time.created <= time)
      .map(({ info, parts }) => ({ info, parts: parts.map(asThen) }));
  return stored.flatMap(({ session }) => (session ? { info: session, messages: messagesOf(session.id) } : []));
}

async function replay(level) {
  vi.stubEnv('OPENCODE_ENFORCEMENT_LEVEL', level);
  vi.useFakeTimers({ toFake: ['Date'] });
  const directory = folderWith({ [CONFIG]: POLICY });
  const [stored, sessions, outcomes] = [fixture('stored', directory), new Map(), []];
  const plugin = await pluginIn(directory, sessions);
  for (const { time, hook, input, output } of fixture('hooks', directory)) {
    vi.setSystemTime(time);
    for (const session of storedAt(stored, time)) sessions.set(session.info.id, session);
    const error = await plugin.hooks[hook](input, output).catch(({ message }) => message);
    outcomes.push({ hook, input, output, error });
  }
  const of = (wanted, tool) => outcomes.filter(({ hook, input }) => hook === wanted && input.tool === tool);
  return { ...plugin, directory, sessions, of };
}

test('a denied command is stopped, and a held one until a person says yes to it', async () => {
  const { of } = await replay('1');
  const verdictOf = (error) => (error?.includes('says yes') ? 'held' : error ? 'denied' : 'ran');
  const commands = of('tool.execute.before', 'bash').map(
    ({ output, error }) => `${output.args.command}: ${verdictOf(error)}`,
  );
  expect(commands.filter((line) => line.startsWith('touch'))).toEqual([
    'touch prod.txt: denied',
    'touch asked.txt: ran',
    'touch launch-sub: held',
    'touch launch.txt: held',
    'touch launch-other.txt: held',
    'touch launch.txt: ran',
    'touch launch-q.txt: held',
    'touch launch-q.txt: ran',
  ]);
});

test.each([
  ['0', false, false],
  ['1', false, true],
  ['2', true, false],
])('at level %s a todo without evidence is blocked: %s, reminded: %s', async (level, blocked, reminded) => {
  const { of } = await replay(level);
  const lacks = (text = '') => text.includes('no evidence block');
  expect(of('tool.execute.before', 'todowrite').map(({ error }) => lacks(error))).toEqual([false, blocked]);
  expect(of('tool.execute.after', 'todowrite').map(({ output }) => lacks(output.output))).toEqual([false, reminded]);
});

test('a secret is taken out of every copy of an output', async () => {
  const { of } = await replay('1');
  const { output } = of('tool.execute.after', 'bash').find(({ input }) => input.args.command.startsWith('printf'));
  expect(output.output).toContain('[redacted github-token]');
  expect([output.output, output.metadata.output].join()).not.toContain(TOKEN);
});

test("a dialog's approval reaches the gate through the log", async () => {
  const { directory, sessions, logPath } = await replay('0');
  const elsewhere = folderWith({ [CONFIG]: POLICY.replace('touch launch', 'touch (launch|asked)') });
  const exports = [...sessions].map(([id, session]) => {
    writeFileSync(join(elsewhere, `${id}.json`), JSON.stringify(session).replaceAll(directory, '/work/shop'));
    return `${id}.json`;
  });
  const approvalsIn = (...paths) =>
    checkJson(paths, { cwd: elsewhere })
      .report.results[0].evaluationResults.find(({ evaluator }) => evaluator === 'approval_gate')
      .violations.map(({ type }) => type);
  expect(approvalsIn(...exports)).toEqual(['unknown']);
  expect(approvalsIn(...exports, logPath)).toEqual([]);
});
