var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_transcripts_claude_code_tools;
var import_guard_workspace;
var import_transcripts_common_tools;
var import_transcripts_json_value;
var import_input_diagnostic;
var import_node_fs;
var import_node_path;
// src/cli/hook/live.ts
var MAIN_AGENT = "main";
function sessionOf(payload, transcript = payload.transcript_path) {
  const { env, argv } = process;
  const workspace = (0, (import_guard_workspace$workspaceOf ??= (import_guard_workspace ??= require("./guard-workspace.js")).workspaceOf))(env.CLAUDE_PROJECT_DIR || (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.cwd));
  return {
    host: "claude-code",
    id: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.session_id),
    workspace,
    env,
    cacheFolder: argv[1] && (0, (import_node_path ??= require("node:path")).join)((0, (import_node_path ??= require("node:path")).dirname)(argv[1]), ".cache"),
    read: () => readSession((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(transcript), workspace)
  };
}
async function readSession(given, workspace) {
  const path = given.startsWith("~/") ? (0, (import_node_path ??= require("node:path")).join)((await Promise.resolve().then(() => __toESM(require("node:os")))).homedir(), given.slice(2)) : given;
  if (!(0, (import_node_fs ??= require("node:fs")).existsSync)(path)) return null;
  const { openTranscripts } = await Promise.resolve().then(() => __toESM(require("./transcripts-transcripts.js")));
  for await (const session of openTranscripts([path], workspace).sessions) return session;
  return null;
}
function callOf(payload) {
  const { tool_name: tool, tool_input: input } = payload;
  if (typeof tool !== "string" || !(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(input)) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)('The event needs a "tool_name" and a "tool_input" object, as Claude Code sends them.');
  }
  const agent = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.agent_type) || MAIN_AGENT;
  return {
    id: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(payload.tool_use_id) ?? null,
    tool,
    input,
    action: (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))((import_transcripts_claude_code_tools$TOOLS ??= (import_transcripts_claude_code_tools ??= require("./transcripts-claude-code-tools.js")).TOOLS), tool, input),
    agent,
    mainAgent: payload.agent_id === void 0 ? agent : MAIN_AGENT,
    cwd: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(payload.cwd)
  };
}
function todosOf({ tool, input, action }) {
  if (action.kind === "todos") return action;
  const { taskId, subject, status } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input);
  if (tool !== "TaskUpdate" || status !== "completed") return null;
  return { kind: "todos", todos: (0, [(0, { id: String(taskId), title: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(subject), status })]) };
}
module.exports = {
  __esModule: true,
  sessionOf,
  callOf,
  todosOf
};
var import_guard_workspace$workspaceOf;
var import_transcripts_json_value$textOf;
var import_transcripts_json_value$isFields;
var import_input_diagnostic$InputError;
var import_transcripts_json_value$stringOf;
var import_transcripts_common_tools$actionOf;
var import_transcripts_claude_code_tools$TOOLS;
var import_transcripts_json_value$folderOf;
var import_transcripts_json_value$fieldsOf;
