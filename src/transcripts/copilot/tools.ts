import type { Action } from '../../session/action.ts';
import {
  actionOf,
  delegateAction,
  fetchAction,
  internalTools,
  patchAction,
  readAction,
  replaceAction,
  searchAction,
  shellAction,
  type ToolTable,
  writeAction,
} from '../common-tools.ts';
import { type Fields, isFields, parseJson, stringOf, stringsOf, textOf } from '../json/value.ts';

const shellTools = (...verbs: string[]) => verbs.flatMap((verb) => [`${verb}_bash`, `${verb}_powershell`]);

/** These show more of a command that is still running. */
export const POLLS = shellTools('read', 'write');

/** Arguments are an object, the JSON of one, or the bare text that `apply_patch` takes. */
export function argumentsOf(value: unknown): Fields {
  const parsed = typeof value === 'string' ? parseJson(value) : value;
  return isFields(parsed) ? parsed : { input: value };
}

function search({ path, paths, pattern }: Fields): Action {
  return searchAction({ path: stringOf(path) ?? stringOf(paths) ?? stringsOf(paths)[0], pattern });
}

const view = ({ path }: Fields) => readAction(path);
const create = ({ path, file_text }: Fields) => writeAction(path, file_text);
const edit = ({ path, old_str, new_str }: Fields) => replaceAction(path, [[old_str, new_str]]);

/** Early versions have one tool for all three. */
function editor(input: Fields): Action | undefined {
  if (input.command === 'view') return view(input);
  return input.command === 'create' ? create(input) : edit(input);
}

export const TOOLS: ToolTable = new Map([
  ['bash', (input: Fields) => shellAction(input.command)],
  ['powershell', (input) => shellAction(input.command, 'powershell')],
  ['view', view],
  ['show_file', view],
  ['glob', search],
  ['grep', search],
  ['rg', search],
  ['create', create],
  ['edit', edit],
  ['str_replace', edit],
  ['str_replace_editor', editor],
  ['apply_patch', patchAction],
  ['web_fetch', fetchAction],
  ['web_search', fetchAction],
  ['ask_user', (input) => ({ kind: 'ask', questions: [textOf(input.question ?? input.message)] })],
  ['exit_plan_mode', (input) => ({ kind: 'plan', text: textOf(input.summary) })],
  ['task', (input) => delegateAction(input.agent_type ?? 'general-purpose', input.prompt)],
  // `sql` becomes `todos` once its result shows that the list changed.
  ...internalTools(['sql', 'session_store_sql', 'update_todo', 'report_intent', 'task_complete', 'skill']),
  ...internalTools([...POLLS, ...shellTools('stop', 'list'), 'read_agent', 'write_agent', 'list_agents']),
  ...internalTools(['store_memory', 'vote_memory', 'fetch_copilot_cli_documentation', 'tool_search_tool_regex', 'lsp']),
]);

const SAFE_OUTPUT = /safe_?outputs[-_.]{1,4}\w{0,64}(?:comment|pull_request|review)/;

/** In GitHub Agentic Workflows the agent hands what it would post to a later job. */
export function safeOutputOf(tool: string, { body }: Fields): Action | undefined {
  return typeof body === 'string' && SAFE_OUTPUT.test(tool) ? { kind: 'post', text: body } : undefined;
}

export function copilotAction(tool: string, input: Fields): Action {
  return safeOutputOf(tool, input) ?? actionOf(TOOLS, tool, input);
}
