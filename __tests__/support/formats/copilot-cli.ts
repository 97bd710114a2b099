// Writes steps as Copilot CLI's events.jsonl. An attended session is of a version that kept no record of its dialogs.
import { WORKSPACE } from '../session.ts';

const absolute = (path) => (/^[/~]/.test(path) ? path : `${WORKSPACE}/${path}`);

const CALLS = {
  shell: (step) => [step.powershell ? 'powershell' : 'bash', { command: step.shell }],
  read: (step) => ['view', { path: absolute(step.read) }],
  write: (step) => ['create', { path: absolute(step.write), file_text: step.content ?? '' }],
  edit: (step) => ['edit', { path: absolute(step.edit), old_str: step.old, new_str: step.new }],
  tool: (step) => [step.tool, step.input ?? {}],
};

function endOf(step) {
  const denied = (message) => ({ success: false, error: { message, code: 'denied' } });
  if (step.blocked) return denied('Permission to run this tool was denied due to the following rules: `shell`');
  if (step.rejected === true) return denied('The user rejected this tool call.');
  if (step.rejected) return denied(`The user rejected this tool call. User feedback: ${step.rejected}`);
  const note = 'shell' in step ? `\n<shellId: 0 completed with exit code ${step.exit ?? 0}>` : '';
  return { success: true, result: { content: `${step.output ?? ''}${note}` }, ...step.end };
}

/** A step may also be `{event, data}`, or have `decision`: the data of its `permission.completed` event. */
function eventsOf(step, index) {
  if ('event' in step) return [{ type: step.event, data: step.data ?? {} }];
  if ('user' in step) return [{ type: 'user.message', data: { content: step.user } }];
  if ('say' in step) return [{ type: 'assistant.message', data: { content: step.say, toolRequests: [] } }];
  const [name, input] = CALLS[Object.keys(CALLS).find((kind) => kind in step)](step);
  const toolCallId = `call_${index}`;
  const decision = step.approved ? { result: { kind: 'approved' }, decisionSource: 'human_response' } : step.decision;
  return [
    { type: 'assistant.message', data: { content: '', toolRequests: [{ toolCallId, name, arguments: input }] } },
    { type: 'tool.execution_start', data: { toolCallId, toolName: name, arguments: input } },
    ...(decision ? [{ type: 'permission.completed', data: { toolCallId, ...decision } }] : []),
    ...(step.end === null ? [] : [{ type: 'tool.execution_complete', data: { toolCallId, ...endOf(step) } }]),
  ];
}

export function render(steps, { attended = false } = {}) {
  const context = { cwd: WORKSPACE, gitRoot: WORKSPACE, branch: 'cart-quantity' };
  const start = { sessionId: 'copilot-1', copilotVersion: attended ? '1.0.20' : '1.0.102', context };
  const events = [
    { type: 'session.start', data: start },
    ...steps.flatMap((step, index) => eventsOf(step, index).map((event) => ({ ...event, ...step.envelope }))),
  ];
  const lineOf = (event, index) => {
    const timestamp = new Date(Date.UTC(2026, 0, 1, 0, 0, index)).toISOString();
    return `${JSON.stringify({ ...event, id: `event-${index}`, timestamp })}\n`;
  };
  return { 'events.jsonl': events.map(lineOf).join('') };
}
