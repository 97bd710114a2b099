import { WORKSPACE } from '../session.ts';

const START = Date.UTC(2026, 0);

function callOf(step) {
  const { output = '', exit = 0 } = step;
  if ('shell' in step) return ['bash', { command: step.shell }, output || '(no output)', { output, exit }];
  const filePath = `${WORKSPACE}/${step.read ?? step.write ?? step.edit}`;
  if ('read' in step) return ['read', { filePath }, output, {}];
  if ('write' in step) {
    return ['write', { filePath, content: step.content }, 'Wrote file successfully.', { exists: false }];
  }
  return ['edit', { filePath, oldString: step.old, newString: step.new }, 'Edit applied successfully.', {}];
}

function partOf(step, index) {
  if ('user' in step || 'say' in step) return { type: 'text', text: step.user ?? step.say };
  const [tool, input, output, metadata] = callOf(step);
  return { type: 'tool', tool, callID: `call_${index}`, state: { status: 'completed', input, output, metadata } };
}

function messageOf(step, index, session) {
  const created = START + index * 5000;
  const reply = { role: 'assistant', modelID: 'claude-opus-5', finish: 'say' in step ? 'stop' : 'tool-calls' };
  return {
    info: {
      id: `msg_${session}_${index}`,
      agent: 'build',
      time: { created },
      ...('user' in step ? { role: 'user' } : reply),
    },
    parts: [{ id: `prt_${session}_${index}`, ...partOf(step, index) }],
  };
}

/** An OpenCode export. Under another `id`, the same first steps are a fork's copy of them. */
export function render(steps, { attended = false, id = 'main' } = {}) {
  const info = {
    id: `ses_${id}`,
    directory: WORKSPACE,
    permission: attended ? undefined : [{ permission: 'question', pattern: '*', action: 'deny' }],
    time: { created: START, updated: START + steps.length * 5000 },
  };
  const messages = steps.map((step, index) => messageOf(step, index, id));
  return { [`${id}.json`]: `${JSON.stringify({ info, messages }, null, 2)}\n` };
}
