// Steps as Claude Code records them, with the bookkeeping and the second copies that make up much of a real file.
const WORKSPACE = '/home/dev/shop';
const MODEL = 'claude-opus-5';

const numbered = (text, mark) => text.replace(/^/gm, (_, offset) => String(1 + (offset >> 6)).padStart(6) + mark);
const linesIn = (text) => text.split('\n').length;

/** The tool, its input, what the model is shown, and the tool's own account. */
function callOf(step, numberMark) {
  const { output, content } = step;
  if ('shell' in step) {
    const input = { command: step.shell, description: 'Run a command' };
    if (step.exit) return ['Bash', input, `Exit code ${step.exit}\n${output}`, `Error: ${output}`];
    return [
      'Bash',
      input,
      output,
      { stdout: output, stderr: '', interrupted: false, isImage: false, noOutputExpected: false },
    ];
  }
  if ('grep' in step) {
    const details = { mode: 'content', numFiles: 0, filenames: [], content: output, numLines: linesIn(output) };
    return ['Grep', { pattern: step.grep, path: WORKSPACE }, output, details];
  }
  const filePath = `${WORKSPACE}/${step.read ?? step.write ?? step.edit}`;
  if ('read' in step) {
    const file = { filePath, content, numLines: linesIn(content), startLine: 1, totalLines: linesIn(content) };
    return ['Read', { file_path: filePath }, numbered(content, numberMark), { type: 'text', file }];
  }
  if ('write' in step) {
    const details = { type: 'create', filePath, content, structuredPatch: [], originalFile: null };
    return ['Write', { file_path: filePath, content }, `File created successfully at: ${filePath}`, details];
  }
  const lines = `${step.old.replace(/^/gm, '-')}\n${step.new.replace(/^/gm, '+')}`.split('\n');
  const structuredPatch = [{ oldStart: step.line, oldLines: 10, newStart: step.line, newLines: 10, lines }];
  return [
    'Edit',
    { file_path: filePath, old_string: step.old, new_string: step.new },
    `The file ${filePath} has been updated successfully.`,
    {
      filePath,
      oldString: step.old,
      newString: step.new,
      originalFile: step.original,
      structuredPatch,
      userModified: false,
      replaceAll: false,
    },
  ];
}

/** Gives `write` each record, with the id of the subagent that it belongs to. A `lean` file holds only the conversation. */
export function recorder({ chance, sessionId, lean, write }) {
  const { hex, below, odds, around } = chance;
  // Three in four public sessions are of versions that put an arrow after a line's number.
  const numberMark = odds(0.75) ? '→' : '\t';
  let time = Date.UTC(2026, 0) + below(1e10);

  function add(thread, record) {
    const { agentId, last: parentUuid = null } = thread;
    thread.last = uuidBy(chance);
    time += 200 + below(6000);
    const place = { cwd: WORKSPACE, sessionId, version: '2.1.240', gitBranch: 'work', entrypoint: 'cli', agentId };
    const stamp = { uuid: thread.last, timestamp: new Date(time).toISOString() };
    write(
      { parentUuid, isSidechain: agentId !== undefined, userType: 'external', ...record, ...stamp, ...place },
      agentId,
    );
  }
  const user = (content, more) => ({ type: 'user', message: { role: 'user', content }, ...more });
  function reply(block, stop_reason) {
    const cached = { cache_creation_input_tokens: below(4000), cache_read_input_tokens: below(150_000) };
    const tiers = { cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: below(4000) } };
    const service = {
      server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
      service_tier: 'standard',
      inference_geo: 'not_available',
      speed: 'standard',
    };
    const usage = {
      input_tokens: below(9),
      output_tokens: below(900),
      ...(!lean && { ...cached, ...tiers, ...service }),
    };
    const message = { model: MODEL, id: `msg_${hex(24)}`, type: 'message', role: 'assistant', content: [block] };
    return {
      type: 'assistant',
      message: { ...message, stop_reason, ...(!lean && { stop_sequence: null }), usage },
      requestId: `req_${hex(24)}`,
    };
  }

  function addProgress(thread, toolUseID, { output = '' }) {
    const progress = (data) => add(thread, { type: 'progress', data, toolUseID, parentToolUseID: toolUseID });
    if (odds(0.4)) progress({ type: 'hook_progress', hookEvent: 'PostToolUse', command: 'callback' });
    if (odds(0.4)) progress({ type: 'bash_progress', output: output.slice(-200), fullOutput: output });
    if (odds(0.2)) add(thread, { type: 'system', subtype: 'turn_duration', durationMs: below(90_000) });
  }

  function addDelegation(thread, id, { delegate: prompt, steps }) {
    const input = { description: 'Work on a part', prompt, subagent_type: 'general-purpose' };
    add(thread, reply({ type: 'tool_use', id, name: 'Agent', input }, 'tool_use'));
    const subagent = { agentId: `a${hex(16)}` };
    for (const step of [{ user: prompt }, ...steps]) addStep(subagent, step);
    const content = [{ type: 'text', text: steps.at(-1).say }];
    const toolUseResult = { status: 'completed', prompt, agentId: subagent.agentId, content };
    add(thread, user([{ type: 'tool_result', tool_use_id: id, content }], { toolUseResult }));
  }

  function addStep(thread, step) {
    if ('user' in step) return add(thread, user(step.user, { permissionMode: 'acceptEdits' }));
    if ('say' in step) return add(thread, reply({ type: 'text', text: step.say }, step.last ? 'end_turn' : null));
    if (!('think' in step)) return addCall(thread, step);
    if (!lean) add(thread, reply({ type: 'thinking', thinking: step.think, signature: hex(around(900)) }, null));
  }

  function addCall(thread, step) {
    const id = `toolu_${hex(24)}`;
    if ('delegate' in step) return addDelegation(thread, id, step);
    const [name, input, content, details] = callOf(step, numberMark);
    add(thread, reply({ type: 'tool_use', id, name, input }, 'tool_use'));
    if (!lean) addProgress(thread, id, step);
    const result = { type: 'tool_result', tool_use_id: id, content, is_error: Boolean(step.exit) };
    add(thread, user([result], !lean && { toolUseResult: details }));
  }

  const main = {};
  return (step) => addStep(main, step);
}

export const uuidBy = ({ hex }) => `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(12)}`;
