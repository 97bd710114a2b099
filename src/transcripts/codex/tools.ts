import type { Action, FileChange } from '../../session/action.ts';
import { readPatch } from '../../shell/patch.ts';
import {
  actionOf,
  askAction,
  delegateAction,
  fetchAction,
  internalTools,
  patchAction,
  readAction,
  searchAction,
  type ToolTable,
  todoStatusOf,
} from '../common-tools.ts';
import { type Fields, fieldsOf, objectsOf, stringsOf, textOf } from '../json/value.ts';
import { argvAction, lineAction } from './command.ts';

export const SHELLS = new Set(['exec_command', 'shell_command', 'shell', 'local_shell', 'container.exec']);
const OPERATIONS = new Map<unknown, FileChange['operation']>([
  ['add', 'create'],
  ['delete', 'delete'],
]);

/** The subagent tools that return what a subagent reported. `wait` also collects a script. */
export const COLLECTORS = ['wait', 'wait_agent', 'close_agent'];

function planAction({ plan }: Fields): Action | undefined {
  if (!Array.isArray(plan)) return undefined;
  const todos = objectsOf(plan).map(({ step, status }) => ({
    id: null,
    title: textOf(step),
    status: todoStatusOf(status),
  }));
  return { kind: 'todos', todos };
}

function spawnAction({ agent_type: role, task_name: task, message, items }: Fields): Action {
  const prompt =
    message ??
    objectsOf(items)
      .map(({ text }) => textOf(text))
      .join('\n');
  return delegateAction(role ?? task ?? 'default', prompt);
}

export const TOOLS: ToolTable = new Map([
  ['apply_patch', patchAction],
  ['update_plan', planAction],
  ['spawn_agent', spawnAction],
  ['request_user_input', askAction],
  ['view_image', (input) => readAction(input.path)],
  ['read_file', (input) => readAction(input.file_path)],
  ['list_dir', (input) => searchAction({ path: input.dir_path })],
  ['grep_files', searchAction],
  ['web_search', fetchAction],
  ...internalTools([...COLLECTORS, 'send_input', 'send_message', 'followup_task', 'resume_agent', 'interrupt_agent']),
  ...internalTools(['list_agents', 'write_stdin', 'tool_search', 'list_mcp_resources', 'list_mcp_resource_templates']),
  ...internalTools(['request_permissions', 'get_goal', 'create_goal', 'update_goal']),
  // What these say is also recorded as a message.
  ...internalTools(['request_user_input_async', 'send_message_to_user_async']),
]);

/** A tool that takes plain text, as `apply_patch` does, is read as if that were its argument `input`. */
export function toolAction(tool: string, input: unknown, cwd: string | null): Action {
  const fields = typeof input === 'string' ? { input } : fieldsOf(input);
  if (!SHELLS.has(tool)) return actionOf(TOOLS, tool, fields);
  const command = fields.cmd ?? fields.command;
  return lineAction(command, fields.shell, cwd) ?? argvAction(stringsOf(command)) ?? { kind: 'unknown' };
}

/** One file of a patch, as the host reports having applied it. */
export function reportedChange(path: string, report: Fields): FileChange {
  const { type, kind, content, unified_diff: diff, move_path: movedTo } = report;
  const operation = OPERATIONS.get(type ?? kind) ?? 'update';
  const lines = typeof diff === 'string' ? readPatch(`*** Update File: _\n${diff}`)[0] : undefined;
  const change: FileChange = { ...lines, path, operation };
  if (typeof content === 'string') change[operation === 'delete' ? 'original' : 'added'] = content;
  if (typeof movedTo === 'string') change.movedTo = movedTo;
  return change;
}
