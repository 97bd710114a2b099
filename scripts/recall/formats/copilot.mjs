import { randomUUID } from 'node:crypto';
import { printLines } from './lines.mjs';

const outcome = ({ output, exit }) => ({
  success: true,
  result: { content: `${output}\n<exited with exit code ${exit}>` },
});

function bodies({ kind, text, command, ...run }) {
  const say = (content, toolRequests) => ['assistant.message', { messageId: randomUUID(), content, toolRequests }];
  if (kind === 'user') return [['user.message', { content: text }]];
  if (kind === 'say') return [say(text, []), ['assistant.turn_end', {}]];
  const call = { toolCallId: `call_${randomUUID()}`, arguments: { command } };
  return [
    say('', [{ ...call, name: 'bash', type: 'function' }]),
    ['tool.execution_start', { ...call, toolName: 'bash' }],
    ['tool.execution_complete', { toolCallId: call.toolCallId, ...outcome(run) }],
  ];
}

export const copilot = {
  name: 'Copilot CLI',
  matches: ({ records }) => records.some((r) => r.type === 'user.message'),
  print: printLines,
  steps({ type, data }, calls) {
    if (type === 'tool.execution_start') calls.set(data.toolCallId, data.arguments?.command);
    if (type === 'assistant.message' && data.content) return [{ kind: 'say', text: data.content }];
    if (type === 'user.message') {
      const rewrite = ({ text }) => Object.assign(data, { content: text, transformedContent: text });
      return [{ kind: 'user', text: data.content, rewrite }];
    }
    if (type !== 'tool.execution_complete') return [];
    const rewrite = (run) => Object.assign(data, outcome(run));
    return [{ kind: 'call', command: calls.get(data.toolCallId), output: data.result?.content, rewrite }];
  },
  insert({ records }, at, step) {
    const { timestamp, id: parentId } = records[at - 1];
    records.splice(
      at,
      0,
      ...bodies(step).map(([type, data]) => ({ type, data, id: randomUUID(), timestamp, parentId })),
    );
  },
};
