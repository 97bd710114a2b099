import type { Action } from '../../session/action.ts';
import {
  askAction,
  delegateAction,
  internalTools,
  readAction,
  replaceAction,
  searchAction,
  shellAction,
  type ToolTable,
  todosAction,
  writeAction,
} from '../common-tools.ts';
import { type Fields, objectsOf, stringOf, stringsOf, textOf } from '../json/value.ts';

/** These report on a command in the background. */
export const READ_BACKGROUND = 'read_background_output';
export const LIST_BACKGROUND = 'list_background_processes';
/** A subagent ends its work with this. */
export const COMPLETE_TASK = 'complete_task';

const FIRST_URL = /https?:\/\/[^\s"'<>)]+/;
const TRACKER = ['create_task', 'update_task', 'get_task', 'list_tasks', 'add_dependency', 'visualize'];

const search = (input: Fields) => searchAction({ ...input, path: input.dir_path ?? input.path });
const delegate = (input: Fields) => delegateAction(input.agent_name, input.prompt ?? input.objective ?? input.request);

function fetch({ url, prompt }: Fields): Action {
  return { kind: 'fetch', url: stringOf(url) ?? FIRST_URL.exec(textOf(prompt))?.[0] ?? null };
}

function todos({ todos: list }: Fields): Action | undefined {
  if (!Array.isArray(list)) return undefined;
  return todosAction({ todos: objectsOf(list).map(({ description, status }) => ({ content: description, status })) });
}

export const TOOLS: ToolTable = new Map([
  ['run_shell_command', (input: Fields) => shellAction(input.command)],
  ['read_file', (input) => readAction(input.file_path ?? input.absolute_path)],
  ['read_many_files', (input) => ({ kind: 'read', paths: stringsOf(input.include ?? input.paths) })],
  ['list_directory', search],
  ['glob', search],
  ['grep_search', search],
  ['search_file_content', search],
  // A built-in subagent whose tools can only look.
  ['codebase_investigator', search],
  ['write_file', (input) => writeAction(input.file_path, input.content)],
  ['replace', (input) => replaceAction(input.file_path, [[input.old_string, input.new_string]])],
  ['web_fetch', fetch],
  ['google_web_search', () => ({ kind: 'fetch', url: null })],
  ['write_todos', todos],
  ['ask_user', askAction],
  ['exit_plan_mode', () => ({ kind: 'plan', text: '' })],
  ['invoke_agent', delegate],
  ['delegate_to_agent', delegate],
  ['generalist', (input) => delegateAction('generalist', input.request)],
  ...internalTools([READ_BACKGROUND, LIST_BACKGROUND, COMPLETE_TASK, ...TRACKER.map((name) => `tracker_${name}`)]),
  ...internalTools([
    'activate_skill',
    'enter_plan_mode',
    'update_topic',
    'save_memory',
    'cli_help',
    'get_internal_docs',
  ]),
]);
