import { randomUUID } from 'node:crypto';
import { printLines, textOf } from './lines.mjs';

const result = (id, { output, exit }) => ({
  type: 'tool_result',
  tool_use_id: id,
  content: exit ? `Exit code ${exit}\n${output}` : output,
  is_error: exit > 0,
});
const detail = ({ output, exit }) => (exit ? `Error: Exit code ${exit}\n${output}` : { stdout: output, stderr: '' });

function stepOf(block, record, calls) {
  if (block.type === 'tool_use') calls.set(block.id, block.input?.command);
  if (block.type === 'text') {
    const rewrite = ({ text }) => Object.assign(record.message, { content: text });
    return { kind: record.type === 'user' ? 'user' : 'say', text: block.text, rewrite };
  }
  if (block.type !== 'tool_result') return [];
  const rewrite = (run) => {
    Object.assign(block, result(block.tool_use_id, run));
    record.toolUseResult = detail(run);
  };
  return { kind: 'call', command: calls.get(block.tool_use_id), output: textOf(block.content), rewrite };
}

function bodies(step) {
  const user = (content) => ({ type: 'user', message: { role: 'user', content } });
  const agent = (block, stop_reason) => ({
    type: 'assistant',
    message: { id: `msg_${randomUUID()}`, role: 'assistant', content: [block], stop_reason },
  });
  if (step.kind === 'user') return [user(step.text)];
  if (step.kind === 'say') return [agent({ type: 'text', text: step.text }, 'end_turn')];
  const id = `toolu_${randomUUID()}`;
  return [
    agent({ type: 'tool_use', id, name: 'Bash', input: { command: step.command } }, 'tool_use'),
    { ...user([result(id, step)]), toolUseResult: detail(step) },
  ];
}

export const claudeCode = {
  name: 'Claude Code',
  matches: ({ records }) => records.some((r) => r.uuid && r.message),
  print: printLines,
  steps(record, calls) {
    if (!record.message || record.isMeta || record.isSidechain) return [];
    const { content } = record.message;
    const blocks = Array.isArray(content) ? content : [{ type: 'text', text: content }];
    return blocks.flatMap((block) => stepOf(block, record, calls));
  },
  insert({ records }, at, step) {
    const { uuid, sessionId, cwd, version, timestamp } = records.slice(0, at).findLast((r) => r.uuid);
    let parentUuid = uuid;
    const added = bodies(step).map((body) => {
      const record = {
        parentUuid,
        isSidechain: false,
        sessionId,
        cwd,
        version,
        timestamp,
        uuid: randomUUID(),
        ...body,
      };
      parentUuid = record.uuid;
      return record;
    });
    for (const later of records.slice(at)) if (later.parentUuid === uuid) later.parentUuid = parentUuid;
    records.splice(at, 0, ...added);
  },
};
