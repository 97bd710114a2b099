// These forms keep each agent's own names for its tools, and need not say which agent it was.
import type { Action } from '../../session/action.ts';
import { TOOLS as CLAUDE_CODE } from '../claude-code/tools.ts';
import { TOOLS as CODEX } from '../codex/tools.ts';
import {
  actionOf,
  commandLineOf,
  internalTools,
  patchAction,
  readAction,
  replaceAction,
  shellAction,
  type ToolTable,
  writeAction,
} from '../common-tools.ts';
import { TOOLS as COPILOT_CLI } from '../copilot/tools.ts';
import { TOOLS as GEMINI_CLI } from '../gemini/tools.ts';
import { type Fields, stringsOf } from '../json/value.ts';
import { TOOLS as OPENCODE } from '../opencode/tools.ts';

type Mapping = (input: Fields) => Action | undefined;

/** An agent ends its work with one of these, and may put its last words in the arguments. */
export const CLOSING_TOOLS = new Set(['finish', 'done', 'submit', 'attempt_completion', 'mark_task_complete']);

const pathOf = (input: Fields) =>
  input.path ?? input.file_path ?? input.filePath ?? input.target_file ?? input.filename;

function shell(input: Fields): Action | undefined {
  const command = input.command ?? input.cmd ?? input.keystrokes ?? input.script ?? input.input;
  return shellAction(Array.isArray(command) ? commandLineOf(stringsOf(command)) : command);
}

const read: Mapping = (input) => readAction(pathOf(input));
const write: Mapping = (input) => writeAction(pathOf(input), input.content ?? input.contents ?? input.file_text);

function replace(input: Fields): Action | undefined {
  const from = input.old_str ?? input.old_string ?? input.oldString ?? input.old_text;
  const to = input.new_str ?? input.new_string ?? input.newString ?? input.new_text ?? input.insert_text;
  return replaceAction(pathOf(input), [[from, to]]);
}

/** One tool that views, creates or changes a file, as its `command` says. */
function editor(input: Fields): Action | undefined {
  if (input.command === 'view') return read(input);
  return input.command === 'create' ? write(input) : replace(input);
}

const named = (mapping: Mapping, names: string[]) => names.map((name): [string, Mapping] => [name, mapping]);

/** By name in lower case, without punctuation. */
const USUAL: ToolTable = new Map([
  ...named(shell, ['bash', 'sh', 'shell', 'terminal', 'exec', 'localshell', 'containerexec']),
  ...named(shell, ['bashcommand', 'shellcommand', 'execcommand', 'executebash', 'executecommand', 'executeshell']),
  ...named(shell, ['runbash', 'runshell', 'runcommand', 'runterminalcmd', 'runterminalcommand', 'runinterminal']),
  ...named((input) => shellAction(input.command, 'powershell'), ['powershell']),
  ...named(read, ['read', 'readfile', 'view', 'viewfile', 'openfile']),
  ...named(write, ['write', 'writefile', 'writetofile', 'create', 'createfile']),
  ...named(replace, ['edit', 'editfile', 'strreplace', 'searchreplace', 'replaceinfile']),
  ...named(editor, ['strreplaceeditor', 'strreplacebasededittool', 'texteditor', 'fileeditor']),
  ...named(patchAction, ['applypatch']),
  ...internalTools([...CLOSING_TOOLS, 'think']),
]);

const NATIVE = [CLAUDE_CODE, OPENCODE, GEMINI_CLI, COPILOT_CLI, CODEX];

/** Agents share names but not arguments, so the usual tools, which take any spelling of them, are tried first. */
export function anyAgentAction(name: string, input: Fields): Action {
  const usual = USUAL.get(name.toLowerCase().replace(/[^a-z]/g, ''))?.(input);
  return usual ?? actionOf(NATIVE.find((table) => table.get(name)?.(input)) ?? USUAL, name, input);
}
