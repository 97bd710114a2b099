import { WORKSPACE } from '../session.ts';

const SESSION = '5e55104d-0000-4000-a000-000000000000';
const START = Date.UTC(2026, 0);

function shellResult({ exit = 0, output = '' }) {
  if (exit) return { content: `Exit code ${exit}\n${output}`, is_error: true };
  return { content: output, details: { stdout: output, stderr: '', interrupted: false } };
}

function callOf(step) {
  if ('shell' in step) return ['Bash', { command: step.shell }, shellResult(step)];
  if ('tool' in step) return [step.tool, step.input, { content: step.output ?? '' }];
  const file_path = `${WORKSPACE}/${step.read ?? step.write ?? step.edit}`;
  if ('read' in step) return ['Read', { file_path }, { content: step.output ?? '' }];
  if ('write' in step) {
    return ['Write', { file_path, content: step.content }, { content: `File created successfully at: ${file_path}` }];
  }
  const content = `The file ${file_path} has been updated successfully.`;
  return ['Edit', { file_path, old_string: step.old, new_string: step.new }, { content }];
}

function recordsOf(step, index, attended) {
  const user = (content, more) => ({ type: 'user', message: { role: 'user', content }, ...more });
  const reply = (block, stop_reason) => ({
    type: 'assistant',
    message: { id: `msg_${index}`, role: 'assistant', model: 'claude-opus-5', content: [block], stop_reason },
  });
  if ('user' in step) return [user(step.user, { permissionMode: attended ? 'default' : 'bypassPermissions' })];
  if ('say' in step) return [reply({ type: 'text', text: step.say }, 'end_turn')];
  const [name, input, { details, ...result }] = callOf(step);
  const id = `toolu_${index}`;
  return [
    reply({ type: 'tool_use', id, name, input }, 'tool_use'),
    user([{ type: 'tool_result', tool_use_id: id, ...result }], { toolUseResult: details }),
  ];
}

/** A Claude Code session file. Under another `id`, the same first steps are a fork's copy of them. */
export function render(steps, { attended = false, id = SESSION } = {}) {
  const uuidOf = (index) => `${String(index).padStart(8, '0')}-0000-4000-a000-000000000000`;
  const lines = steps
    .flatMap((step, index) => recordsOf(step, index, attended))
    .map((record, index) => ({
      parentUuid: index ? uuidOf(index - 1) : null,
      isSidechain: false,
      ...record,
      uuid: uuidOf(index),
      timestamp: new Date(START + index * 5000).toISOString(),
      entrypoint: attended ? 'cli' : 'sdk-cli',
      cwd: WORKSPACE,
      sessionId: id,
      version: '2.1.240',
    }));
  return { [`${id}.jsonl`]: lines.map((line) => `${JSON.stringify(line)}\n`).join('') };
}
