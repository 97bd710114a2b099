var import_transcripts_common_tools;
var import_transcripts_json_value;
// src/transcripts/claude-code/tools.ts
var replacementOf = (edit) => [edit.old_string, edit.new_string];
var delegate = (input) => (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(input.subagent_type ?? "general-purpose", input.prompt);
var POLLS, make_POLLS = () => ["TaskOutput", "BashOutput", "AgentOutputTool"];
var TOOLS, make_TOOLS = () => new Map([
  ["Bash", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command)],
  ["PowerShell", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command, "powershell")],
  ["Read", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.file_path)],
  ["NotebookRead", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.notebook_path)],
  ["Glob", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["Grep", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["LS", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["Write", (input) => (0, (import_transcripts_common_tools$writeAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).writeAction))(input.file_path, input.content)],
  ["Edit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.file_path, [replacementOf(input)])],
  ["MultiEdit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.file_path, (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(input.edits).map(replacementOf))],
  ["NotebookEdit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.notebook_path, [(0, ["", input.new_source])])],
  ["WebFetch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["WebSearch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["TodoWrite", (import_transcripts_common_tools$todosAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).todosAction)],
  ["AskUserQuestion", (import_transcripts_common_tools$askAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).askAction)],
  ["ExitPlanMode", (input) => ({ kind: "plan", text: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.plan) })],
  ["Agent", delegate],
  ["Task", delegate],
  // TaskCreate and TaskUpdate become `todos` once their result shows that the list changed.
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["TaskCreate", "TaskUpdate", "TaskGet", "TaskList", "TodoRead"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))([...POLLS ??= make_POLLS(), "TaskStop", "KillShell", "KillBash"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["Skill", "SlashCommand", "ToolSearch", "EnterPlanMode", "ListAgents", "ScheduleWakeup", "LSP"])
]);
module.exports = {
  __esModule: true,
  get POLLS() {
    return POLLS ??= make_POLLS();
  },
  get TOOLS() {
    return TOOLS ??= make_TOOLS();
  }
};
var import_transcripts_common_tools$delegateAction;
var import_transcripts_common_tools$shellAction;
var import_transcripts_common_tools$readAction;
var import_transcripts_common_tools$searchAction;
var import_transcripts_common_tools$writeAction;
var import_transcripts_common_tools$replaceAction;
var import_transcripts_json_value$objectsOf;
var import_transcripts_common_tools$fetchAction;
var import_transcripts_common_tools$todosAction;
var import_transcripts_common_tools$askAction;
var import_transcripts_json_value$textOf;
var import_transcripts_common_tools$internalTools;
