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
var import_cli_hook_live;
var import_cli_hook_answer;
var import_transcripts_claude_code_tools;
var import_guard_before_call;
var import_guard_redaction_marker;
var import_guard_policy_load;
var import_guard_workspace;
var import_input_whole_file;
var import_facts_policy_trial;
var import_config_project_root;
var import_config_regex;
var import_config_default_paths;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_secrets_credentials;
var import_audit_place;
var import_shell_parse_line;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_facts_acts_git;
var import_shell_command;
var import_facts_policy_built_in;
var import_shell_printed;
var import_facts_calls_prints;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_config_agents_entry;
var import_facts_calls_roles;
var import_rules_behavior_names;
var import_facts_moment;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_shell_arguments;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_diagnostic;
var import_shell_syntax;
var import_shell_limits;
var import_input_pattern;
var import_minimatch;
var import_runtime;
// src/cli/hook/before-tool.ts
async function beforeTool(payload) {
  const [live, call] = [(0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload), (0, (import_cli_hook_live$callOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).callOf))(payload)];
  const byPolicy = await (0, (import_guard_before_call$beforeCall ??= (import_guard_before_call ??= require("./guard-before-call.js")).beforeCall))(live, call);
  const onEvidence = byPolicy?.effect === "deny" ? null : await ruleOnTodos(live, call);
  const rulings = [byPolicy, onEvidence].filter((ruling) => ruling !== null);
  if (rulings.length === 0) return {};
  const { logRuling } = await Promise.resolve().then(() => __toESM(require("./guard-log.js")));
  const faults = await Promise.all(rulings.map((ruling) => logRuling(live, call, ruling)));
  return { ...answerOf(rulings), ...(0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(faults.find(Boolean)) };
}
async function ruleOnTodos(live, call) {
  const action = (0, (import_cli_hook_live$todosOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).todosOf))(call);
  return action && (await Promise.resolve().then(() => __toESM(require("./guard-evidence-todos.js")))).beforeTodos(live, { ...call, action });
}
function answerOf(rulings) {
  const said = (wanted) => (0, (import_cli_hook_answer$paragraphsOf ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).paragraphsOf))(rulings.map(({ effect, message }) => effect === wanted ? message : null));
  const [denial, question, reminder] = [said("deny"), said("review"), said("remind")];
  if (denial) return (0, (import_cli_hook_answer$onCall ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).onCall))("deny", denial);
  return question ? (0, (import_cli_hook_answer$onCall ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).onCall))("ask", question, reminder) : (0, (import_cli_hook_answer$toModel ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toModel))("PreToolUse", reminder);
}
module.exports = {
  __esModule: true,
  beforeTool
};
var import_cli_hook_live$sessionOf;
var import_cli_hook_live$callOf;
var import_guard_before_call$beforeCall;
var import_cli_hook_answer$toPerson;
var import_cli_hook_live$todosOf;
var import_cli_hook_answer$paragraphsOf;
var import_cli_hook_answer$onCall;
var import_cli_hook_answer$toModel;
