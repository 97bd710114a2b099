// Writes steps as a Codex rollout, and holds the records that tests build others from.
import { WORKSPACE } from '../session.ts';

export const event = (type, fields = {}) => ({ type: 'event_msg', payload: { type, ...fields } });
export const item = (type, fields, more = {}) => event('item_completed', { item: { type, ...fields }, ...more });
export const sent = (type, fields) => ({ type: 'response_item', payload: { type, ...fields } });
export const said = (role, text) =>
  sent('message', { role, content: [{ type: role === 'assistant' ? 'output_text' : 'input_text', text }] });
export const context = (fields) => ({ type: 'turn_context', payload: { cwd: WORKSPACE, ...fields } });
export const call = (name, input, call_id = 'c1') =>
  typeof input === 'string'
    ? sent('custom_tool_call', { name, input, call_id })
    : sent('function_call', { name, arguments: JSON.stringify(input), call_id });
export const answer = (output, call_id = 'c1') => sent('function_call_output', { call_id, output });
export const exited = (code, output = '') =>
  `Chunk ID: 1a\nWall time: 0.1 seconds\nProcess exited with code ${code}\nOutput:\n${output}`;
export const ran = (line, fields, more) =>
  item('CommandExecution', { id: 'exec-1', command: ['/bin/bash', '-lc', line], ...fields }, more);

export const timeAt = (second) => Date.UTC(2026, 0, 1, 0, 0, second);
export const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export function rollout(records, meta = {}) {
  const first = { type: 'session_meta', payload: { id: 'thread-1', cwd: WORKSPACE, source: 'cli', ...meta } };
  return lines([first, ...records].map((record, at) => ({ timestamp: new Date(timeAt(at)).toISOString(), ...record })));
}

const marked = (mark, text = '') => text.replace(/\n$/, '').replace(/^/gm, mark);
const patchOf = (...body) => ['*** Begin Patch', ...body, '*** End Patch'].join('\n');

function requestOf(step) {
  if ('write' in step) return ['apply_patch', patchOf(`*** Add File: ${step.write}`, marked('+', step.content))];
  if (!('edit' in step)) return ['exec_command', { cmd: step.shell ?? `cat ${step.read}` }];
  return ['apply_patch', patchOf(`*** Update File: ${step.edit}`, '@@', marked('-', step.old), marked('+', step.new))];
}

function outputOf(step) {
  if (step.rejected) return 'exec command rejected by user';
  if (step.blocked) return 'exec_command failed: CreateProcess { message: "Rejected(\\"blocked by policy\\")" }';
  return exited(step.exit ?? 0, step.output);
}

function recordsOf(step, index) {
  if ('say' in step) return [item('AgentMessage', { content: [{ text: step.say }] }), said('assistant', step.say)];
  if (!('user' in step)) return [call(...requestOf(step), `call-${index}`), answer(outputOf(step), `call-${index}`)];
  return [
    ...(index ? [event('task_complete')] : []),
    event('task_started'),
    context({ model: 'gpt-5.5', approval_policy: 'on-request', sandbox_policy: { type: 'workspace-write' } }),
    said('user', step.user),
    item('UserMessage', { content: [{ text: step.user }] }),
  ];
}

export function render(steps, { attended = false } = {}) {
  const meta = { source: attended ? 'cli' : 'exec', history_mode: 'paginated' };
  return { 'rollout.jsonl': rollout([...steps.flatMap(recordsOf), event('task_complete')], meta) };
}
