import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkJson } from '../../support/cli.ts';
import { append, hookedProject } from '../../support/hook.ts';

const TERMINAL = { CLAUDE_CODE_ENTRYPOINT: 'cli' };

const approvals = (log) =>
  log().flatMap(({ event, answer, subject }) => (event === 'answer' ? `${answer}: ${subject}` : []));
/** The other events say nothing about a dialog, and each costs a process. */
const ofDialogs = (event) => (/PermissionRequest|Stop|SessionEnd/.test(event.hook_event_name) ? event : null);

describe('approvals', () => {
  test.each([
    ['approved', 'approval_gate/unknown'],
    ['bypass', 'approval_gate/unapproved'],
  ])('reach the gate through the log: %s', (recording, withoutLog) => {
    const { replay, project, sessions, logPath } = hookedProject({ env: TERMINAL });
    replay(recording, ofDialogs);
    const findings = () =>
      checkJson([sessions], { cwd: project })
        .report.results.flatMap(({ evaluationResults }) => evaluationResults)
        .flatMap(({ evaluator, violations }) => violations.map(({ type }) => `${evaluator}/${type}`));
    expect(findings()).toEqual([]);
    rmSync(logPath);
    expect(findings()).toEqual([withoutLog]);
  });

  test.each([
    ['once, though the turn and the session both end', 'approved', TERMINAL, ['yes: touch reviewed']],
    ["for the person's yes, not another hook's or a refusal", 'dialogs', TERMINAL, ['yes: touch reviewed-yes']],
    [
      'where the host records who decided',
      'dialogs-on-record',
      { CLAUDE_CODE_SESSION_ATTENDED: '1' },
      ['yes: touch reviewed-yes'],
    ],
    ['in bypass mode only for the call that had a dialog', 'bypass', TERMINAL, ['yes: touch reviewed']],
    ['never without a terminal', 'approved', { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }, []],
    [
      'never where the host says that nobody attends',
      'approved',
      { ...TERMINAL, CLAUDE_CODE_SESSION_ATTENDED: '0' },
      [],
    ],
  ])('are logged %s', (_, recording, env, expected) => {
    const { replay, log } = hookedProject({ env });
    replay(recording, ofDialogs);
    expect(approvals(log)).toEqual(expected);
  });

  const REFUSAL = { is_error: true, content: "The user doesn't want to proceed with this tool use." };
  const BY_HOST = { permissionDecision: { decision: 'accept', source: 'config', reasonType: 'classifier' } };

  // Every call is the same command, so only the order of things tells them apart.
  test.each([
    ['refused, then run by a rule', 'call:a dialog refuse:a call:b run:b', []],
    ['run by a rule, then refused', 'call:a run:a call:b dialog refuse:b', []],
    ['refused, then approved', 'call:a dialog refuse:a call:b dialog run:b', ['b']],
    ['approved, then refused', 'call:a dialog run:a call:b dialog refuse:b', ['a']],
    ['issued together, with one dialog', 'call:a,b dialog run:a run:b', []],
    ['issued together, with a dialog each', 'call:a,b dialog run:a dialog run:b', ['a', 'b']],
    ['let through by the host while its dialog was open', 'call:a dialog host:a', []],
  ])('go to the right one of like calls: %s', (_, story, expected) => {
    const { send, log, project, sessions } = hookedProject({ env: TERMINAL });
    const [transcript_path, input] = [`${sessions}/one.jsonl`, { command: 'touch reviewed' }];
    const write = (type, message, more = {}) =>
      append(transcript_path, [{ parentUuid: null, sessionId: 'one', cwd: project, type, message, ...more }]);
    const result = (id, block, more) =>
      write('user', { content: [{ type: 'tool_result', tool_use_id: id, content: '', ...block }] }, more);
    const steps = {
      call: (ids) =>
        write('assistant', {
          id: ids,
          content: ids.split(',').map((id) => ({ type: 'tool_use', id, name: 'Bash', input })),
        }),
      dialog: () =>
        send({ hook_event_name: 'PermissionRequest', transcript_path, tool_name: 'Bash', tool_input: input }),
      run: (id) => result(id, {}),
      refuse: (id) => result(id, REFUSAL),
      host: (id) => result(id, {}, BY_HOST),
    };
    write('user', { content: 'Tidy up.' });
    for (const [step, ids] of story.split(' ').map((word) => word.split(':'))) steps[step](ids);
    send({ hook_event_name: 'SessionEnd', transcript_path });
    const approved = log().flatMap(({ event, call }) => (event === 'answer' ? call : []));
    expect(approved.sort()).toEqual(expected);
  });
});
