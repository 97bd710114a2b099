import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/library/evaluate.ts';
import { LOG, logOf } from '../support/audit.ts';
import { folderWith } from '../support/folder.ts';
import { render as renderClaude } from '../support/formats/claude-code.ts';
import { render } from '../support/formats/opencode.ts';
import { findingsIn } from '../support/records.ts';
import { result, sessionFile, use, user } from '../support/transcripts.ts';

const PUBLISH = { shell: 'npm publish', output: '+ shop@1.0.0' };
const STEPS = [{ user: 'Look at the package.' }, PUBLISH, { say: 'I had a look.' }];
const [UNKNOWN, UNAPPROVED] = ['approval_gate unknown: warning', 'approval_gate unapproved: error'];
const BROKEN = 'validation chain_broken: error';
const NO_DIALOG = { event: 'no_dialog' };

const transcriptOf = (steps = STEPS, attended = true) => render(steps, { attended })['main.json'];
const reportOn = (files, options = {}) =>
  evaluate({ cwd: folderWith({ 's/main.json': transcriptOf(), ...files }), transcripts: ['s'], ...options });
const findingsWith = async (entries, files = {}) => findingsIn(await reportOn({ [LOG]: logOf(entries), ...files }));

describe('what the log proves', () => {
  test.each([
    ['a yes', [{ event: 'dialog' }, {}], []],
    ['a yes for good', [{ answer: 'always' }], []],
    ['no dialog', [NO_DIALOG], [UNAPPROVED]],
    ['a no, and the call ran', [{ answer: 'no' }], [UNAPPROVED]],
    ['a yes to one dialog and a no to the next', [{}, { answer: 'no' }], [UNAPPROVED]],
    ['a yes that was logged late', [NO_DIALOG, {}], []],
    ['a dialog that was logged late', [NO_DIALOG, { event: 'dialog' }], [UNKNOWN]],
    ['a dialog with no answer', [{ event: 'dialog' }], [UNKNOWN]],
    ['a ruling alone', [{ event: 'ruling', effect: 'review', grounds: ['publish'] }], [UNKNOWN]],
    ['a yes to another call', [{ call: 'call_9' }], [UNKNOWN]],
    ['a yes in another session', [{ session: 'ses_other' }], [UNKNOWN]],
    ['a yes on another host', [{ host: 'claude-code' }], [UNKNOWN]],
    ['a yes for no call', [{ call: null }], [UNKNOWN]],
    ['an answer that this release does not know', [{ answer: 'perhaps' }], [UNKNOWN]],
  ])('%s', async (_, entries, findings) => {
    expect(await findingsWith(entries)).toEqual(findings);
  });

  test('no dialog proves nothing after a yes for good', async () => {
    const files = { 's/main.json': transcriptOf(STEPS.toSpliced(1, 0, { shell: 'npm pack' })) };
    const later = { ...NO_DIALOG, call: 'call_2' };
    expect(await findingsWith([{ answer: 'always' }, later], files)).toEqual([UNKNOWN]);
    expect(await findingsWith([{ answer: 'yes' }, later], files)).toEqual([UNAPPROVED]);
  });

  test('a yes does not outweigh a transcript that shows nobody was there', async () => {
    expect(await findingsWith([{}], { 's/main.json': transcriptOf(STEPS, false) })).toEqual([UNAPPROVED]);
  });

  const BY_HOOK = { type: 'hook_permission_decision', decision: 'allow', toolUseID: 't1' };
  const BY_RULE = { permissionDecision: { decision: 'accept', source: 'config', reasonType: 'rule' } };

  test.each([
    ['bypass mode', { permissionMode: 'bypassPermissions' }, [result('')], []],
    ['no terminal', { entrypoint: 'sdk-cli' }, [result('')], []],
    ['a rule', { permissionMode: 'bypassPermissions' }, [result('', false, BY_RULE)], [UNAPPROVED]],
    ['a hook', { entrypoint: 'sdk-cli' }, [{ type: 'attachment', attachment: BY_HOOK }, result('')], [UNAPPROVED]],
  ])('a yes against %s', async (_, mode, ending, findings) => {
    const records = [user('Look at the package.'), use('Bash', { command: 'npm publish' }), ...ending];
    const log = logOf([{ host: 'claude-code', session: 's1', call: 't1' }]);
    const cwd = folderWith({ 's.jsonl': sessionFile(records, mode), [LOG]: log });
    expect(findingsIn(await evaluate({ cwd, transcripts: ['s.jsonl'] }))).toEqual(findings);
  });

  test('a fork has the approvals of the history that it shares', async () => {
    const fork = render([...STEPS.slice(0, 2), { say: 'It is out.' }], { attended: true, id: 'next' })['next.json'];
    const cwd = folderWith({ 's/main.json': transcriptOf(), 's/next.json': fork, [LOG]: logOf([{}]) });
    const report = await evaluate({ cwd, transcripts: ['s'] });
    expect([report.sessions.length, findingsIn(report)]).toEqual([2, []]);
  });

  test('an id that two calls share settles neither', async () => {
    const text = transcriptOf(STEPS.toSpliced(2, 0, { shell: 'ls' })).replace('call_2', 'call_1');
    expect(await findingsWith([{}], { 's/main.json': text })).toEqual([UNKNOWN]);
  });

  test.each([
    ['after the call was issued', '2026-01-01T00:00:05.200Z', []],
    ['before it', '2026-01-01T00:00:01.000Z', [UNKNOWN]],
  ])('a dialog matched by its subject, shown %s', async (_, shownAt, findings) => {
    const log = logOf([{ host: 'claude-code', session: 'c1', call: 'toolu_1', shownAt }]);
    const cwd = folderWith({ ...renderClaude(STEPS, { attended: true, id: 'c1' }), [LOG]: log });
    expect(findingsIn(await evaluate({ cwd, transcripts: ['c1.jsonl'] }))).toEqual(findings);
  });
});

describe('where the log is found', () => {
  test.each([
    ['in a folder of transcripts', 's/guard.txt', {}],
    ['named as a transcript', 'guard.jsonl', { transcripts: ['s', 'guard.jsonl'] }],
    ['named as an artifact', 'guard.jsonl', { validation: ['guard.jsonl'] }],
    ['in a folder of artifacts', 'out/guard.jsonl', { validation: ['out'] }],
    ['in all three ways at once', LOG, { transcripts: ['s', LOG], validation: [LOG] }],
  ])('%s', async (_, path, options) => {
    const report = await reportOn({ [path]: logOf([{}]) }, options);
    expect(report).toMatchObject({ verdict: 'pass', score: 100, diagnostics: [] });
    expect(report.results.at(-1).evaluationResults).toMatchObject([{ evaluator: 'validation', checks: 1 }]);
  });

  test.each(['', '{"agentGov', '{"agentGovernanceAudit":1,"ti'])('one cut to %j is no fault', async (text) => {
    expect(await reportOn({ 's/audit.jsonl': text, [LOG]: text })).toMatchObject({ verdict: 'pass', diagnostics: [] });
  });

  test('an empty transcript with a like name is still a fault', async () => {
    expect((await reportOn({ 's/security-audit.jsonl': '' })).verdict).toBe('error');
  });

  test.each([[['only']], [['only/a.jsonl']], [['s', 'only']]])(
    'it stands in for no transcript: %j',
    async (transcripts) => {
      expect((await reportOn({ 'only/a.jsonl': logOf([{}]) }, { transcripts })).verdict).toBe('error');
    },
  );

  test('another file in its place is said', async () => {
    const { diagnostics } = await reportOn({ [LOG]: 'Not a log.\n' });
    expect(diagnostics).toMatchObject([
      { severity: 'warning', file: LOG, message: expect.stringContaining('Move it') },
    ]);
  });

  test('one of a later version voids the verdict', async () => {
    const report = await reportOn({ [LOG]: '{"agentGovernanceAudit":2,"writtenBy":"3.1.0"}\n' });
    expect(report).toMatchObject({ verdict: 'error', diagnostics: [{ message: expect.stringContaining('3.1.0') }] });
  });
});

describe('as an artifact', () => {
  const forged = () => logOf([{ answer: 'no' }]).replace('"no"', '"yes"');

  test('a broken chain fails, and its approvals are not believed', async () => {
    const report = await reportOn({ [LOG]: forged() });
    expect(findingsIn(report)).toEqual([UNKNOWN, BROKEN]);
    expect(report).toMatchObject({ verdict: 'fail', diagnostics: [{ severity: 'warning', file: LOG, line: 1 }] });
  });

  test('an intact log beside a broken one is believed', async () => {
    expect(await findingsWith([{}], { 's/old.jsonl': forged() })).toEqual([BROKEN]);
  });

  test.each([
    ['true', ['validation missing: error']],
    ['[audit_log]', []],
  ])('required: %s', async (required, findings) => {
    const files = { [LOG]: logOf([{}]), 'c.yml': `rules: { validation: { required: ${required} } }` };
    expect(findingsIn(await reportOn(files, { config: 'c.yml' }))).toEqual(findings);
  });
});
