var import_cli_hook_dialogs_2;
var import_cli_hook_live;
var import_cli_hook_answer;
var import_transcripts_claude_code_tools;
var import_guard_evidence_stop;
var import_guard_evidence_findings;
var import_guard_evidence_level;
var import_guard_evidence_settled_session;
var import_guard_log_2;
var import_guard_workspace;
var import_audit_tail;
var import_config_project_root;
var import_audit_lines;
var import_config_default_paths;
var import_facts_facts;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_injections_screen;
var import_facts_secrets_credentials;
var import_config_load;
var import_audit_place;
var import_shell_parse_line;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_facts_approvals_find_approvals;
var import_facts_injections_outside;
var import_facts_acts_git;
var import_shell_command;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_config_percent;
var import_rules_match_verbs;
var import_facts_policy_built_in;
var import_config_phrases;
var import_shell_printed;
var import_facts_calls_prints;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_engine_rule_plan;
var import_config_agents_entry;
var import_facts_edits_fingerprints;
var import_facts_calls_roles;
var import_engine_violations;
var import_engine_report;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
var import_engine_excerpt;
var import_config_rule_settings;
var import_config_presets;
var import_facts_calls_code_changes;
var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_rules_rule;
var import_validation_artifact;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_suggest;
var import_input_diagnostic;
var import_shell_syntax;
var import_shell_limits;
var import_input_pattern;
var import_minimatch;
var import_runtime;
var import_node_fs;
var import_node_os;
var import_node_path;
// src/cli/hook/stopping.ts
var LET_GO = "The agent is not sent back for this again.";
async function onStop(payload) {
  const settled = await (0, (import_cli_hook_dialogs_2$settleDialogs ??= (import_cli_hook_dialogs_2 ??= require("./cli-hook-dialogs-2.js")).settleDialogs))(payload);
  const answer = await judge("Stop", payload, (0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload));
  return { ...answer, systemMessage: answer.systemMessage ?? settled.systemMessage };
}
async function onSubagentStop(payload) {
  if (!payload.agent_type) return {};
  return judge("SubagentStop", payload, (0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.agent_transcript_path)));
}
async function judge(event, payload, live) {
  const ruling = await (0, (import_guard_evidence_stop$beforeStop ??= (import_guard_evidence_stop ??= require("./guard-evidence-stop.js")).beforeStop))(live, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.last_assistant_message));
  if (!ruling) return {};
  const { effect, message, key } = ruling;
  if (payload.stop_hook_active === true || !isFirstTime(key)) return (0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(message, LET_GO);
  const answer = effect === "deny" ? { decision: "block", reason: message } : (0, (import_cli_hook_answer$toModel ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toModel))(event, message);
  return { ...answer, ...(0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(await (0, (import_guard_log_2$logRuling ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logRuling))(live, null, ruling)) };
}
function isFirstTime(key) {
  try {
    (0, (import_node_fs ??= require("node:fs")).mkdirSync)((0, (import_node_path ??= require("node:path")).join)((0, (import_node_os ??= require("node:os")).tmpdir)(), `agent-governance-stop-${key}`));
    return true;
  } catch {
    return false;
  }
}
module.exports = {
  __esModule: true,
  onStop,
  onSubagentStop
};
var import_cli_hook_dialogs_2$settleDialogs;
var import_cli_hook_live$sessionOf;
var import_transcripts_json_value$textOf;
var import_guard_evidence_stop$beforeStop;
var import_cli_hook_answer$toPerson;
var import_cli_hook_answer$toModel;
var import_guard_log_2$logRuling;
