import { randomUUID } from 'node:crypto';
import { printLines, tryJson } from './lines.mjs';

const framed = ({ output, exit }) => `Wall time: 1.2 seconds\nProcess exited with code ${exit}\nOutput:\n${output}`;
const item = (payload) => ({ type: 'response_item', payload });
const event = (payload) => ({ type: 'event_msg', payload });
const message = (role, type, text) => item({ type: 'message', role, content: [{ type, text }] });

function bodies({ kind, text, command, ...run }) {
  if (kind === 'user') return [message('user', 'input_text', text), event({ type: 'user_message', message: text })];
  if (kind === 'say') {
    return [
      event({ type: 'agent_message', message: text }),
      message('assistant', 'output_text', text),
      event({ type: 'task_complete', last_agent_message: text }),
    ];
  }
  const call_id = `call_${randomUUID()}`;
  return [
    item({ type: 'function_call', name: 'exec_command', arguments: JSON.stringify({ cmd: command }), call_id }),
    item({ type: 'function_call_output', call_id, output: framed(run) }),
  ];
}

/** A rollout says most things twice, so a rewrite changes both records. */
function rewriteRun(records, id, run) {
  for (const { payload } of records.filter((r) => r.payload?.call_id === id)) {
    if (payload.type === 'function_call_output') payload.output = framed(run);
    if (payload.type !== 'exec_command_end') continue;
    Object.assign(payload, {
      aggregated_output: run.output,
      exit_code: run.exit,
      status: run.exit ? 'failed' : 'completed',
    });
  }
}

function rewriteTurn(records, record, text) {
  const twin = records.slice(0, records.indexOf(record)).findLast((r) => r.payload?.role === 'user');
  if (twin) twin.payload.content = [{ type: 'input_text', text }];
  record.payload.message = text;
}

export const codex = {
  name: 'Codex',
  matches: ({ records }) => records.some((r) => r.type === 'response_item'),
  print: printLines,
  steps(record, calls, records) {
    const { type, call_id: id, message: text, output, arguments: json } = record.payload ?? {};
    if (type === 'function_call') calls.set(id, tryJson(json)?.cmd ?? tryJson(json)?.command);
    if (type === 'agent_message') return [{ kind: 'say', text }];
    if (type === 'user_message') return [{ kind: 'user', text, rewrite: (s) => rewriteTurn(records, record, s.text) }];
    if (!type?.endsWith('_call_output')) return [];
    return [{ kind: 'call', command: calls.get(id), output, rewrite: (run) => rewriteRun(records, id, run) }];
  },
  insert({ records }, at, step) {
    const { timestamp } = records[at - 1];
    records.splice(at, 0, ...bodies(step).map((body) => ({ timestamp, ...body })));
  },
};
