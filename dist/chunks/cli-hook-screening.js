var import_cli_hook_live;
var import_cli_hook_answer;
var import_transcripts_claude_code_tools;
var import_guard_screening_screen;
var import_guard_log_2;
var import_guard_redaction_spans;
var import_guard_redaction_marker;
var import_guard_policy_load;
var import_guard_workspace;
var import_input_whole_file;
var import_audit_tail;
var import_config_project_root;
var import_config_regex;
var import_audit_lines;
var import_config_default_paths;
var import_facts_injections_screen;
var import_facts_secrets_credentials;
var import_audit_place;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_config_agents_entry;
var import_rules_behavior_names;
var import_facts_policy_tool_names;
var import_secrets_settings;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_input_pattern;
var import_minimatch;
var import_runtime;
// src/cli/hook/screening.ts
async function onPrompt(payload) {
  const live = (0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload);
  return reminding("UserPromptSubmit", live, null, await (0, (import_guard_screening_screen$screenPrompt ??= (import_guard_screening_screen ??= require("./guard-screening-screen.js")).screenPrompt))(live, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.prompt)));
}
async function afterFailure(payload) {
  const [live, call] = [(0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload), (0, (import_cli_hook_live$callOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).callOf))(payload)];
  return reminding("PostToolUseFailure", live, call, await (0, (import_guard_screening_screen$screenOutput ??= (import_guard_screening_screen ??= require("./guard-screening-screen.js")).screenOutput))(live, call, payload.error));
}
async function afterTool(payload) {
  const [live, call, output] = [(0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload), (0, (import_cli_hook_live$callOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).callOf))(payload), payload.tool_response];
  if (call.action.kind === "edit") return {};
  const redacted = await (0, (import_guard_screening_screen$redactOutput ??= (import_guard_screening_screen ??= require("./guard-screening-screen.js")).redactOutput))(live, output);
  const answer = await reminding("PostToolUse", live, call, await (0, (import_guard_screening_screen$screenOutput ??= (import_guard_screening_screen ??= require("./guard-screening-screen.js")).screenOutput))(live, call, output));
  if (redacted === output) return answer;
  const said = answer.hookSpecificOutput;
  return { ...answer, hookSpecificOutput: (0, { ...said, hookEventName: "PostToolUse", updatedToolOutput: redacted }) };
}
async function reminding(event, live, call, ruling) {
  return ruling ? { ...(0, (import_cli_hook_answer$toModel ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toModel))(event, ruling.message), ...(0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(await (0, (import_guard_log_2$logRuling ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logRuling))(live, call, ruling)) } : {};
}
module.exports = {
  __esModule: true,
  afterFailure,
  afterTool,
  onPrompt
};
var import_cli_hook_live$sessionOf;
var import_guard_screening_screen$screenPrompt;
var import_transcripts_json_value$textOf;
var import_cli_hook_live$callOf;
var import_guard_screening_screen$screenOutput;
var import_guard_screening_screen$redactOutput;
var import_cli_hook_answer$toModel;
var import_cli_hook_answer$toPerson;
var import_guard_log_2$logRuling;
