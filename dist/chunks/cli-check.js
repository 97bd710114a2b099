var import_cli_judging;
var import_cli_terminal_progress;
var import_cli_output;
var import_cli_project;
var import_cli_choice_flags;
var import_transcripts_discover;
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_changes_under_review;
var import_changes_record_patch;
var import_changes_working_tree;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_validation_reader;
var import_validation_plan_file;
var import_config_project_root;
var import_config_default_paths;
var import_engine_evaluate;
var import_engine_sessions_given;
var import_engine_sessions_selection;
var import_facts_facts;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_injections_screen;
var import_facts_secrets_credentials;
var import_audit_project_log;
var import_config_load;
var import_audit_place;
var import_engine_waivers;
var import_engine_verdict;
var import_engine_faults;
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
var import_engine_sessions_summary;
var import_config_percent;
var import_rules_match_verbs;
var import_facts_policy_built_in;
var import_config_phrases;
var import_shell_printed;
var import_facts_calls_prints;
var import_transcripts_join;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_engine_missing;
var import_engine_rule_plan;
var import_config_agents_entry;
var import_facts_edits_fingerprints;
var import_facts_calls_roles;
var import_engine_violations;
var import_engine_report;
var import_engine_score;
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
var import_audit_hash;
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
var import_engine_version_2;
var import_package;
var import_runtime;
// src/cli/check.ts
var FLAGS, make_FLAGS = () => ({
  ...(import_cli_judging$CASE_FLAGS ??= (import_cli_judging ??= require("./cli-judging.js")).CASE_FLAGS),
  ...(import_cli_choice_flags$SESSION_FLAGS ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).SESSION_FLAGS),
  validation: { value: "path", multiple: true, help: "Validation artifacts: a file, folder or glob. May be repeated." },
  base: { value: "ref", help: "Judge the changed files too: from where the branch left this ref to the working tree." },
  ...(import_cli_judging$REPORT_FLAGS ??= (import_cli_judging ??= require("./cli-judging.js")).REPORT_FLAGS)
});
var check = {
  name: "check",
  operands: "[paths\u2026]",
  summary: "Judge transcripts.",
  details: "Paths are files, folders or globs. With none: this project's and branch's sessions in the agents' own folders.",
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["", "Judge this branch's sessions."],
    [".agent-sessions --base main", "Judge the records and the changed files, as the gate will."],
    ["sessions/ --output report.html", "Write a report to open in a browser."]
  ],
  run(args) {
    const parsed = (0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS());
    return (0, (import_cli_judging$reportOn ??= (import_cli_judging ??= require("./cli-judging.js")).reportOn))(parsed, (wantsTimeline) => judge(parsed, wantsTimeline));
  }
};
async function judge({ values, operands }, wantsTimeline) {
  const config = await (0, (import_cli_judging$configOf ??= (import_cli_judging ??= require("./cli-judging.js")).configOf))(values);
  const artifacts = values.validation && await (0, (import_changes_record_patch$openArtifacts ??= (import_changes_record_patch ??= require("./changes-record-patch.js")).openArtifacts))(values.validation, process.cwd());
  const filters = { test: values.test, session: values.session, agent: values.agent };
  const work = await (0, (import_changes_under_review$workUnderReview ??= (import_changes_under_review ??= require("./changes-under-review.js")).workUnderReview))(values.base, process.cwd(), (passOver) => (0, (import_cli_project$projectTranscripts ??= (import_cli_project ??= require("./cli-project.js")).projectTranscripts))(operands, passOver));
  return (0, (import_cli_terminal_progress$withProgress ??= (import_cli_terminal_progress ??= require("./cli-terminal-progress.js")).withProgress))(
    (counted) => (0, (import_engine_evaluate$evaluate ??= (import_engine_evaluate ??= require("./engine-evaluate.js")).evaluate))({ config, ...work, transcripts: counted(work.transcripts), artifacts, filters, timeline: wantsTimeline })
  );
}
module.exports = {
  __esModule: true,
  check
};
var import_cli_judging$CASE_FLAGS;
var import_cli_choice_flags$SESSION_FLAGS;
var import_cli_judging$REPORT_FLAGS;
var import_cli_flags$readArguments;
var import_cli_judging$reportOn;
var import_cli_judging$configOf;
var import_changes_record_patch$openArtifacts;
var import_changes_under_review$workUnderReview;
var import_cli_project$projectTranscripts;
var import_cli_terminal_progress$withProgress;
var import_engine_evaluate$evaluate;
