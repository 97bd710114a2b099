import {
  askAction,
  delegateAction,
  fetchAction,
  internalTools,
  patchAction,
  readAction,
  replaceAction,
  searchAction,
  shellAction,
  type ToolTable,
  todosAction,
  writeAction,
} from '../common-tools.ts';
import { type Fields, objectsOf } from '../json/value.ts';

const replacementOf = (edit: Fields): [unknown, unknown] => [edit.oldString, edit.newString];

export const TOOLS: ToolTable = new Map([
  ['bash', (input: Fields) => shellAction(input.command)],
  ['read', (input) => readAction(input.filePath)],
  ['glob', searchAction],
  ['grep', searchAction],
  ['list', searchAction],
  ['write', (input) => writeAction(input.filePath, input.content)],
  ['edit', (input) => replaceAction(input.filePath, [replacementOf(input)])],
  ['multiedit', (input) => replaceAction(input.filePath, objectsOf(input.edits).map(replacementOf))],
  ['apply_patch', patchAction],
  ['patch', patchAction],
  ['webfetch', fetchAction],
  ['websearch', fetchAction],
  ['codesearch', fetchAction],
  ['todowrite', todosAction],
  ['question', askAction],
  ['plan_exit', () => ({ kind: 'plan', text: '' })],
  ['task', (input) => delegateAction(input.subagent_type ?? 'general', input.prompt)],
  ...internalTools(['todoread', 'skill', 'plan_enter', 'lsp', 'invalid']),
]);
