import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readLog } from '../../src/audit/read-log.ts';
import { logAnswer, logDialog, logNoDialog, logRan, logRuling } from '../../src/guard/log.ts';
import { LOG } from '../support/audit.ts';
import { folderWith } from '../support/folder.ts';

const CONFIG = '.github/agent-governance.yml';
const REVIEW = { effect: 'review', message: 'Ask a person first.', grounds: ['publish'] };

const liveIn = (files = {}) => ({ host: 'claude-code', id: 's1', workspace: folderWith(files), env: {} });
const callOf = (action, id = 't1') => ({ id, tool: 'Bash', input: {}, action, agent: 'main', cwd: null });
const shell = (command, id) => callOf({ kind: 'shell', command, dialect: 'posix' }, id);
const textIn = ({ workspace }) => readFileSync(join(workspace, LOG), 'utf8');
const entriesIn = (live) => textIn(live).trimEnd().split('\n').map(JSON.parse);

test('each thing that happens is one entry', async () => {
  const [live, call] = [liveIn(), shell('npm publish')];
  const faults = [
    await logRuling(live, call, REVIEW),
    await logDialog(live, call),
    await logAnswer(live, call, 'always'),
    await logNoDialog(live, shell('ls', 't2')),
    await logRuling(live, null, { ...REVIEW, effect: 'deny' }),
  ];
  expect(faults).toEqual([null, null, null, null, null]);
  const about = { host: 'claude-code', session: 's1', call: 't1', tool: 'Bash', subject: 'npm publish' };
  expect(entriesIn(live)).toMatchObject([
    { ...about, event: 'ruling', effect: 'review', grounds: ['publish'], time: expect.stringMatching(/^\d{4}-.*Z$/) },
    { ...about, event: 'dialog' },
    { ...about, event: 'answer', answer: 'always' },
    { event: 'no_dialog', call: 't2' },
    { event: 'ruling', effect: 'deny', call: null, tool: null },
  ]);
  expect(textIn(live)).not.toContain(REVIEW.message);
});

test('a read that had no dialog is not worth an entry', async () => {
  const live = liveIn();
  expect(await logNoDialog(live, callOf({ kind: 'read', paths: ['a.ts'] }))).toBeNull();
  expect(existsSync(join(live.workspace, LOG))).toBe(false);
});

describe('the subject', () => {
  const token = ['ghp', 'Zx9Qw8Er7Ty6Ui5Op4As3Df2Gh1Jk0LmNbVc'].join('_');
  const edit = callOf({ kind: 'edit', changes: [{ path: 'a.ts', operation: 'create', added: 'const a = 1;' }] });

  test.each([
    ['hides a token', shell(`gh auth login ${token}`), null, expect.stringMatching(/^gh auth login \[redacted .*]$/)],
    ['hides a token at the cut', shell(`${'x '.repeat(55)}${token}`), null, expect.not.stringContaining('ghp')],
    [
      "hides the project's own secrets",
      shell('go acme-4471'),
      "patterns: { secret: ['acme-\\d+'] }",
      expect.not.stringContaining('4471'),
    ],
    ['is short', shell('echo '.repeat(600_000)), null, expect.stringMatching(/^.{100,120}$/)],
    ['is the path of an edit', edit, null, 'a.ts'],
    ['is not the text of a post', callOf({ kind: 'post', text: 'Hello.' }), null, undefined],
    ['is left out with `excerpts: none`', shell('ls'), 'excerpts: none', undefined],
    ['is left out when the config does not load', shell('ls'), 'excerpt: none', undefined],
  ])('%s', async (_, call, config, subject) => {
    const live = liveIn(config ? { [CONFIG]: config } : {});
    expect(await logRuling(live, call, REVIEW)).toBeNull();
    expect(entriesIn(live)[0].subject).toEqual(subject);
  });
});

test('an entry is short whatever the host sends', async () => {
  const [live, long] = [liveIn(), 'n'.repeat(100_000)];
  await logRuling(
    { ...live, id: long },
    { ...shell('ls', long), tool: long },
    { ...REVIEW, grounds: Array(99).fill(long) },
  );
  expect(textIn(live).length).toBeLessThan(6000);
});

describe('a call that ran, on a host that does not report answers', () => {
  const yesesIn = (live) =>
    readLog(textIn(live), 'log').testimony.flatMap(({ says, call }) => (says === 'yes' ? call : []));

  test('writes nothing with no dialog', async () => {
    const live = liveIn();
    expect(await logRan(live, shell('ls'))).toBeNull();
    expect(existsSync(join(live.workspace, '.agent-governance'))).toBe(false);
  });

  test.each([
    ['its own dialog', [shell('a', 't1')], [shell('a', 't1')], ['t1']],
    ['a dialog that named no call', [shell('a', null)], [shell('b', 't1'), shell('a', 't2')], ['t2']],
    ['one dialog, for one call only', [shell('a', null)], [shell('a', 't1'), shell('a', 't2')], ['t1']],
    ['two dialogs at once', [shell('a', null), shell('b', null)], [shell('b', 't2'), shell('a', 't1')], ['t2', 't1']],
    ["not another call's dialog", [shell('a', 't1')], [shell('a', 't2')], []],
    ["not another tool's dialog", [{ ...shell('a', null), tool: 'PowerShell' }], [shell('a', 't1')], []],
  ])('answers %s', async (_, dialogs, ran, yeses) => {
    const live = liveIn();
    for (const call of dialogs) await logDialog(live, call);
    for (const call of ran) await logRan(live, call);
    expect(yesesIn(live)).toEqual(yeses);
  });

  test("does not answer another session's dialog", async () => {
    const live = liveIn();
    await logDialog({ ...live, id: 's2' }, shell('a', null));
    await logRan(live, shell('a'));
    expect(yesesIn(live)).toEqual([]);
  });
});

test.each([
  ['a file in place of its folder', { '.agent-governance': '' }],
  ['a folder in its place', { [`${LOG}/x`]: '' }],
  ['another file in its place', { [LOG]: 'Notes.' }],
])('a log that cannot be written is said, and nothing is thrown: %s', async (_, files) => {
  const fault = await logRuling(liveIn(files), shell('ls'), REVIEW);
  expect(fault).toMatch(/could not write its audit log, .*audit\.jsonl: .+ AGENT_GOVERNANCE_AUDIT_LOG/);
});
