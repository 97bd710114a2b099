// What Claude Code really sent, through the built command line.
import { describe, expect, test } from 'vitest';
import { hookedProject, TOKEN } from '../../support/hook.ts';

function kindOf({ decision, systemMessage, hookSpecificOutput: output = {} }) {
  if (output.updatedToolOutput) return 'redact';
  return output.permissionDecision ?? decision ?? (output.additionalContext ? 'remind' : systemMessage && 'tell');
}

const spoken = (exchanges) => exchanges.filter(({ answer }) => answer);
const outline = (exchanges) =>
  spoken(exchanges).map(({ event, answer }) => `${event.tool_name ?? event.hook_event_name}: ${kindOf(answer)}`);
const only = (pattern) => (event) => (pattern.test(event.tool_name ?? event.hook_event_name) ? event : null);

describe('a recorded session', () => {
  test('at level 1 is denied, asked, redacted and reminded, and hears nothing else', () => {
    const { replay, log } = hookedProject({ env: { ENFORCEMENT_LEVEL: '1' } });
    const exchanges = replay('standard');
    expect(outline(exchanges)).toEqual([
      'Bash: deny',
      'Bash: ask',
      'Bash: redact',
      'Read: redact',
      'TaskUpdate: remind',
      'SubagentStop: remind',
      'Stop: remind',
      'Stop: tell',
    ]);
    const [denial, question, shell, read, todo] = spoken(exchanges).map(({ answer }) => answer.hookSpecificOutput);
    expect(denial.permissionDecisionReason).toContain('Not that file.');
    expect(question.permissionDecisionReason).toContain('Ask first.');
    expect(shell.updatedToolOutput).toMatchObject({ stdout: 'key [redacted github-token]', interrupted: false });
    expect(read.updatedToolOutput.file).toMatchObject({ content: 'key [redacted github-token]\n', numLines: 2 });
    expect(todo.additionalContext).toContain('Fix the cart total');
    expect(log().map(({ effect }) => effect)).toEqual(['deny', 'review', ...Array(5).fill('remind')]);
    expect(JSON.stringify([exchanges.map(({ answer }) => answer), log()])).not.toContain(TOKEN);
    for (const { event, answer } of spoken(exchanges).slice(0, -1))
      expect(answer.hookSpecificOutput.hookEventName).toBe(event.hook_event_name);
  });

  test('at level 2 has a bare todo and a false claim blocked, and proven ones let through', () => {
    const exchanges = hookedProject({ env: { ENFORCEMENT_LEVEL: '2' } }).replay('strict', only(/TodoWrite|Stop/));
    expect(outline(exchanges)).toEqual(['TodoWrite: deny', 'Stop: block', 'Stop: tell']);
    expect(spoken(exchanges)[1].answer.reason).toContain('the last run had 1 failure');
  });

  test('at level 2 has a bare task blocked', () => {
    const exchanges = hookedProject({ env: { ENFORCEMENT_LEVEL: 'strict' } }).replay('standard', only(/^Task/));
    expect(outline(exchanges)).toEqual(['TaskUpdate: deny']);
  });

  test('at level 0 is left alone', () => {
    const { replay } = hookedProject({ env: { ENFORCEMENT_LEVEL: '0' } });
    expect(outline(replay('strict', only(/TodoWrite|Stop/)))).toEqual([]);
  });

  test.each([
    ['never says that it was sent back', false, ['Stop: block', 'Stop: tell']],
    ['was sent back by another hook', true, ['Stop: tell', 'Stop: tell']],
  ])('cannot loop where the host %s', (_, stop_hook_active, expected) => {
    const { replay } = hookedProject({ env: { ENFORCEMENT_LEVEL: '2' } });
    const stops = (event) => (event.hook_event_name === 'Stop' ? { ...event, stop_hook_active } : null);
    expect(outline(replay('strict', stops))).toEqual(expected);
  });

  test('is let go where it cannot be remembered that it was sent back', () => {
    const { replay } = hookedProject({ env: { ENFORCEMENT_LEVEL: '2', TMPDIR: '/no/such', TEMP: '/no/such' } });
    expect(outline(replay('strict', only(/Stop/)))).toEqual(['Stop: tell', 'Stop: tell']);
  });

  test("does not send back a helper of the host's own", () => {
    const untyped = (event) => (event.hook_event_name === 'SubagentStop' ? { ...event, agent_type: '' } : null);
    expect(outline(hookedProject({ env: { ENFORCEMENT_LEVEL: '2' } }).replay('standard', untyped))).toEqual([]);
  });

  test('hears nothing about planning, a harmless page or the events that are not handled', () => {
    const { fixture, send } = hookedProject();
    const events = fixture('other-events.jsonl');
    expect(events).toHaveLength(10);
    expect(events.map((event) => send(event))).toEqual(events.map(() => null));
  });
});
