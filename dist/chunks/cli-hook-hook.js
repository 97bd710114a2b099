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
var import_cli_hook_answer;
var import_cli_command;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
var import_node_fs;
var import_node_fs2;
// src/cli/hook/hook.ts
// src/cli/hook/events.ts
var HANDLERS, make_HANDLERS = () => ({
  PreToolUse: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-before-tool.js")))).beforeTool,
  PermissionRequest: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-dialogs.js")))).onDialog,
  PostToolUse: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-screening.js")))).afterTool,
  PostToolUseFailure: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-screening.js")))).afterFailure,
  UserPromptSubmit: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-screening.js")))).onPrompt,
  Stop: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-stopping.js")))).onStop,
  SubagentStop: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-stopping.js")))).onSubagentStop,
  SessionEnd: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-dialogs.js")))).settleDialogs
});
var isHandled = (event) => Object.hasOwn(HANDLERS ??= make_HANDLERS(), event);
async function answerTo(payload, misuse) {
  const event = payload.hook_event_name;
  if (!isHandled(event)) return {};
  if (misuse) return onFault(event, misuse);
  try {
    return await (await (HANDLERS ??= make_HANDLERS())[event]())(payload);
  } catch (error) {
    return onFault(event, error);
  }
}
async function onFault(event, error) {
  const cause = (await Promise.resolve().then(() => __toESM(require("./cli-fault.js")))).describeFault(error);
  if (event !== "PreToolUse") return (0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(`agent-governance could not do its check.
${cause}`);
  const message = `agent-governance blocked this call, because it could not check it.
${cause}`;
  return { ...(0, (import_cli_hook_answer$onCall ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).onCall))("deny", message), ...(0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(message) };
}
// src/cli/hook/payload.ts
var STDIN = 0;
var CHUNK_BYTES, make_CHUNK_BYTES = () => 64 * 1024;
var PURPOSE = 'Claude Code runs "agent-governance hook" and gives it one event as JSON on standard input. To install it, run "agent-governance init --hook". To try the policy, run "agent-governance explain --command <line>".';
function readPayload() {
  const text = (0, (import_node_fs2 ??= require("node:fs")).fstatSync)(STDIN).isCharacterDevice() ? "" : new TextDecoder().decode(readInput());
  if (text.trim() === "") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`There is no event on standard input. ${PURPOSE}`);
  const value = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text, { file: "Standard input" });
  if (value === void 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Standard input is not JSON, or is cut short. ${PURPOSE}`);
  const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value);
  const { hook_event_name } = fields;
  if (typeof hook_event_name !== "string") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The input has no "hook_event_name". ${PURPOSE}`);
  return { ...fields, hook_event_name };
}
function readInput() {
  const chunks = [];
  for (let total = 0; total <= (import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES); ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES ??= make_CHUNK_BYTES());
    const length = (0, (import_node_fs2 ??= require("node:fs")).readSync)(STDIN, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The event is over ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./input-limits.js")).megabytes))((import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES))}, too large to check. Do it in smaller steps.`);
}
// src/cli/hook/hook.ts
var STDOUT = 1;
var hook = {
  name: "hook",
  operands: "",
  summary: "Apply the rules while Claude Code works, as its hook.",
  details: 'Claude Code starts it, with one event as JSON on standard input. It blocks a call that the policy denies, asks about one that needs review, and checks todos and final claims for evidence. With no objection it prints nothing. Input that is not an event ends with exit code 2, which blocks. "init --hook" installs it.',
  flags: {},
  examples: [["< event.json", "Show the answer to a saved event."]],
  async run(args) {
    const misuse = args.length > 0 ? new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("hook takes no arguments. Remove them from its settings.") : null;
    send(await answerTo(readPayload(), misuse));
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
  }
};
function send(answer) {
  const json = JSON.stringify(answer);
  if (json !== "{}") (0, (import_node_fs ??= require("node:fs")).writeFileSync)(STDOUT, `${json}
`);
}
module.exports = {
  __esModule: true,
  hook
};
var import_cli_hook_answer$toPerson;
var import_cli_hook_answer$onCall;
var import_input_diagnostic$InputError;
var import_transcripts_json_value$parseJson;
var import_transcripts_json_value$fieldsOf;
var import_input_limits$MAX_LINE_BYTES;
var import_input_limits$megabytes;
var import_cli_command$EXIT;
