// Writes steps as a saved Gemini CLI chat. A chat looks the same whether or not anyone was at the terminal.
import { WORKSPACE } from '../session.ts';

const CONTEXT = `<session_context>\n- **Workspace Directories:**\n  - ${WORKSPACE}\n</session_context>`;

function shellText({ output, exit }) {
  const lines = [`Output: ${output || '(empty)'}`, ...(exit ? [`Exit Code: ${exit}`] : []), 'Process Group PGID: 7'];
  return `<untrusted_context>\n${lines.join('\n')}\n</untrusted_context>`;
}

const CALLS = {
  shell: (step) => ['run_shell_command', { command: step.shell }, shellText(step)],
  read: (step) => ['read_file', { file_path: step.read }, step.output ?? ''],
  write: (step) => ['write_file', { file_path: step.write, content: step.content ?? '' }, 'Successfully created it.'],
  edit: (step) => ['replace', { file_path: step.edit, old_string: step.old, new_string: step.new }, 'Modified.'],
};

function resultOf(step, output) {
  if (step.rejected) return ['cancelled', { error: '[Operation Cancelled] Reason: User denied execution.' }];
  return step.blocked ? ['error', { error: 'Tool execution denied by policy.' }] : ['success', { output }];
}

function messageOf(step, index) {
  if ('user' in step) return { type: 'user', content: [{ text: step.user }] };
  const reply = { type: 'gemini', content: step.say ?? '', model: 'gemini-2.5-pro' };
  if ('say' in step) return reply;
  const [name, args, output] = CALLS[Object.keys(CALLS).find((kind) => kind in step)](step);
  const [status, response] = resultOf(step, output);
  return {
    ...reply,
    toolCalls: [{ id: `call-${index}`, name, args, status, result: [{ functionResponse: { response } }] }],
  };
}

export function render(steps, _options = {}) {
  const timeAt = (second) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();
  const messages = [{ user: CONTEXT }, ...steps].map((step, index) => ({
    id: `message-${index}`,
    timestamp: timeAt(index),
    ...messageOf(step, index),
  }));
  const header = { sessionId: 'chat-1', projectHash: 'unknown', startTime: timeAt(0), kind: 'main' };
  return { 'session-chat-1.jsonl': [header, ...messages].map((record) => `${JSON.stringify(record)}\n`).join('') };
}
