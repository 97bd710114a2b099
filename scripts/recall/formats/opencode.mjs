import { randomUUID } from 'node:crypto';

const outcome = ({ output, exit }) => ({ status: 'completed', output, metadata: { output, exit } });

function stepOf(part, role) {
  if (part.type === 'text' && !part.synthetic) {
    const rewrite = ({ text }) => Object.assign(part, { text });
    return { kind: role === 'user' ? 'user' : 'say', text: part.text, rewrite };
  }
  if (part.type !== 'tool') return [];
  const rewrite = (run) => Object.assign(part.state, outcome(run));
  return { kind: 'call', command: part.state.input?.command, output: part.state.output ?? '', rewrite };
}

function partOf(step, now) {
  if (step.kind !== 'call') return { type: 'text', text: step.text };
  const state = { input: { command: step.command }, time: { start: now, end: now }, ...outcome(step) };
  return { type: 'tool', tool: 'bash', callID: `call_${randomUUID()}`, state };
}

export const opencode = {
  name: 'OpenCode',
  matches: ({ records }) => records.some((r) => r.info && r.parts),
  print: ({ whole }) => JSON.stringify(whole, null, 2),
  steps: (record) => record.parts.flatMap((part) => stepOf(part, record.info.role)),
  insert({ records }, at, step) {
    const role = step.kind === 'user' ? 'user' : 'assistant';
    const last = records[at - 1].info;
    const now = last.time.completed ?? last.time.created;
    const { error: _error, summary: _summary, ...like } = records.findLast((r) => r.info.role === role).info;
    const info = { ...like, id: `${last.id}x`, time: { created: now, completed: now } };
    if (role === 'assistant') info.finish = step.kind === 'say' ? 'stop' : 'tool-calls';
    const part = { id: `prt_${randomUUID()}`, sessionID: info.sessionID, messageID: info.id, ...partOf(step, now) };
    records.splice(at, 0, { info, parts: [part] });
  },
};
