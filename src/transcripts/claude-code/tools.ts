import {
  askAction,
  delegateAction,
  fetchAction,
  internalTools,
  readAction,
  replaceAction,
  searchAction,
  shellAction,
  type ToolTable,
  todosAction,
  writeAction,
} from '../common-tools.ts';
import { type Fields, objectsOf, textOf } from '../json/value.ts';

const replacementOf = (edit: Fields): [unknown, unknown] => [edit.old_string, edit.new_string];
const delegate = (input: Fields) => delegateAction(input.subagent_type ?? 'general-purpose', input.prompt);

/** These report on a task in the background. */
export const POLLS = ['TaskOutput', 'BashOutput', 'AgentOutputTool'];

export const TOOLS: ToolTable = new Map([
  ['Bash', (input: Fields) => shellAction(input.command)],
  ['PowerShell', (input) => shellAction(input.command, 'powershell')],
  ['Read', (input) => readAction(input.file_path)],
  ['NotebookRead', (input) => readAction(input.notebook_path)],
  ['Glob', searchAction],
  ['Grep', searchAction],
  ['LS', searchAction],
  ['Write', (input) => writeAction(input.file_path, input.content)],
  ['Edit', (input) => replaceAction(input.file_path, [replacementOf(input)])],
  ['MultiEdit', (input) => replaceAction(input.file_path, objectsOf(input.edits).map(replacementOf))],
  ['NotebookEdit', (input) => replaceAction(input.notebook_path, [['', input.new_source]])],
  ['WebFetch', fetchAction],
  ['WebSearch', fetchAction],
  ['TodoWrite', todosAction],
  ['AskUserQuestion', askAction],
  ['ExitPlanMode', (input) => ({ kind: 'plan', text: textOf(input.plan) })],
  ['Agent', delegate],
  ['Task', delegate],
  // TaskCreate and TaskUpdate become `todos` once their result shows that the list changed.
  ...internalTools(['TaskCreate', 'TaskUpdate', 'TaskGet', 'TaskList', 'TodoRead']),
  ...internalTools([...POLLS, 'TaskStop', 'KillShell', 'KillBash']),
  ...internalTools(['Skill', 'SlashCommand', 'ToolSearch', 'EnterPlanMode', 'ListAgents', 'ScheduleWakeup', 'LSP']),
]);
