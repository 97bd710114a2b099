import { randomUUID } from 'node:crypto';
import { textOf } from './lines.mjs';

const name = 'run_shell_command';

function outcome(id, { output, exit }) {
  const response = { output: `Output: ${output}${exit ? `\nExit Code: ${exit}` : ''}` };
  return { status: 'success', result: [{ functionResponse: { id, name, response } }], resultDisplay: output };
}

function bodyOf(step, id) {
  if (step.kind !== 'call') return { type: step.kind === 'user' ? 'user' : 'gemini', content: step.text };
  return {
    type: 'gemini',
    content: '',
    toolCalls: [{ id, name, args: { command: step.command }, ...outcome(id, step) }],
  };
}

export const gemini = {
  name: 'Gemini CLI',
  matches: ({ records }) => records.some((r) => r.type === 'gemini'),
  print: ({ whole }) => JSON.stringify(whole, null, 2),
  steps(record) {
    const kind = { user: 'user', gemini: 'say' }[record.type];
    const text = textOf(record.content);
    const said = kind && text ? [{ kind, text, rewrite: (step) => Object.assign(record, { content: step.text }) }] : [];
    const calls = (record.toolCalls ?? []).map((call) => ({
      kind: 'call',
      command: call.args?.command,
      output: call.resultDisplay,
      rewrite: (run) => Object.assign(call, outcome(call.id, run)),
    }));
    return [...said, ...calls];
  },
  insert({ records }, at, step) {
    records.splice(at, 0, { id: randomUUID(), timestamp: records[at - 1].timestamp, ...bodyOf(step, randomUUID()) });
  },
};
