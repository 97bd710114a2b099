import { dirname, join } from 'node:path';
import { projectRoot } from '../../config/project-root.ts';
import type { LiveCall, LiveSession } from '../../guard/live.ts';
import { InputError } from '../../input/diagnostic.ts';
import type { Action } from '../../session/action.ts';
import { TOOLS } from '../../transcripts/claude-code/tools.ts';
import { actionOf } from '../../transcripts/common-tools.ts';
import { type Fields, fieldsOf, folderOf, isFields, stringOf, textOf } from '../../transcripts/json/value.ts';
import type { Payload } from './payload.ts';

const MAIN_AGENT = 'main';

export function sessionOf(payload: Payload, transcript = payload.transcript_path): LiveSession {
  const { env, argv } = process;
  // `cwd` follows the agent's `cd`, which must not take it out of the project's policy.
  const workspace = projectRoot(env.CLAUDE_PROJECT_DIR || textOf(payload.cwd));
  return {
    host: 'claude-code',
    id: textOf(payload.session_id),
    workspace,
    env,
    cacheFolder: argv[1] && join(dirname(argv[1]), '.cache'),
    read: async () => (await import('./read-session.ts')).readSession(textOf(transcript), workspace),
  };
}

export function callOf(payload: Payload): LiveCall {
  const { tool_name: tool, tool_input: input } = payload;
  if (typeof tool !== 'string' || !isFields(input)) {
    throw new InputError('The event needs a "tool_name" and a "tool_input" object, as Claude Code sends them.');
  }
  // With no `agent_id`, the type is that of a main agent which was started with `--agent`.
  const agent = textOf(payload.agent_type) || MAIN_AGENT;
  return {
    id: stringOf(payload.tool_use_id) ?? null,
    tool,
    input,
    action: actionOf(TOOLS, tool, input),
    agent,
    mainAgent: payload.agent_id === undefined ? agent : MAIN_AGENT,
    cwd: folderOf(payload.cwd),
  };
}

/** The todos that a call is about to set. A transcript has those of `TaskUpdate` only once it has a result. */
export function todosOf({ tool, input, action }: LiveCall): Action | null {
  if (action.kind === 'todos') return action;
  const { taskId, subject, status }: Fields = fieldsOf(input);
  if (tool !== 'TaskUpdate' || status !== 'completed') return null;
  return { kind: 'todos', todos: [{ id: String(taskId), title: textOf(subject), status }] };
}
