var import_shell_patch;
var import_session_own_tools;
var import_transcripts_json_value;
// src/transcripts/common-tools.ts
var PLAIN_WORD, make_PLAIN_WORD = () => /^[\w@%+=:,./-]+$/;
var POSTING_VERB, make_POSTING_VERB = () => /(?:^|_)(?:add|create|update|edit|post|submit|reply|write)(?:_|$)/;
var POSTED_THING, make_POSTED_THING = () => /comment|pull_request|review|(?:^|_)pr(?:_|$)/;
function actionOf(tools, name, input) {
  return tools.get(name)?.(input) ?? postOf(name, input) ?? { kind: (0, (import_session_own_tools$isOwnTool ??= (import_session_own_tools ??= require("./session-own-tools.js")).isOwnTool))(name) ? "internal" : "unknown" };
}
function postOf(name, input) {
  const text = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(input.body);
  if (text === void 0) return void 0;
  const words = name.toLowerCase().replaceAll("-", "_");
  const onGitHub = words.includes("github") || "owner" in input && "repo" in input;
  return onGitHub && (POSTING_VERB ??= make_POSTING_VERB()).test(words) && (POSTED_THING ??= make_POSTED_THING()).test(words) ? { kind: "post", text } : void 0;
}
function shellAction(command, dialect = "posix") {
  return typeof command === "string" ? { kind: "shell", command, dialect } : void 0;
}
function commandLineOf(argv) {
  return argv.map((word) => (PLAIN_WORD ??= make_PLAIN_WORD()).test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`).join(" ");
}
function readAction(path) {
  return typeof path === "string" ? { kind: "read", paths: (0, [path]) } : void 0;
}
function searchAction({ path, pattern }) {
  return { kind: "search", path: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(path) ?? null, pattern: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(pattern) };
}
function fetchAction({ url }) {
  return { kind: "fetch", url: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(url) ?? null };
}
function writeAction(path, content) {
  if (typeof path !== "string") return void 0;
  return { kind: "edit", changes: (0, [(0, { path, operation: "write", added: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(content) })]) };
}
function replaceAction(path, replacements) {
  if (typeof path !== "string") return void 0;
  return {
    kind: "edit",
    changes: replacements.map(([from, to]) => ({
      path,
      operation: "update",
      removed: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(from),
      added: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(to)
    }))
  };
}
function patchAction({ input, patch, patchText }) {
  const text = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(patchText ?? input ?? patch);
  return text === void 0 ? void 0 : { kind: "edit", changes: (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(text) };
}
function askAction({ questions }) {
  return { kind: "ask", questions: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(questions).map(({ question }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(question)) };
}
function delegateAction(agent, prompt) {
  return { kind: "delegate", agent: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(agent), prompt: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(prompt), thread: null };
}
function todosAction({ todos }) {
  if (!Array.isArray(todos)) return void 0;
  const todoOf = ({ id, content, status }) => ({
    id: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id) ?? null,
    title: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(content),
    status: todoStatusOf(status)
  });
  return { kind: "todos", todos: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(todos).map(todoOf) };
}
function todoStatusOf(status) {
  return status === "in_progress" || status === "completed" || status === "cancelled" ? status : "pending";
}
function internalTools(names) {
  return names.map((name) => [name, () => ({ kind: "internal" })]);
}
module.exports = {
  __esModule: true,
  actionOf,
  shellAction,
  commandLineOf,
  readAction,
  searchAction,
  fetchAction,
  writeAction,
  replaceAction,
  patchAction,
  askAction,
  delegateAction,
  todosAction,
  todoStatusOf,
  internalTools
};
var import_session_own_tools$isOwnTool;
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$textOf;
var import_shell_patch$readPatch;
var import_transcripts_json_value$objectsOf;
