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
var import_cli_judging;
var import_cli_output;
var import_cli_project;
var import_cli_choice_flags;
var import_transcripts_discover;
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_config_project_root;
var import_config_default_paths;
var import_audit_project_log;
var import_config_load;
var import_audit_place;
var import_engine_verdict;
var import_engine_faults;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_config_percent;
var import_rules_match_verbs;
var import_config_phrases;
var import_facts_calls_prints;
var import_transcripts_join;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_engine_score;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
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
var import_input_pattern;
var import_minimatch;
var import_engine_version_2;
var import_package;
var import_runtime;
// src/cli/run/run.ts
var FLAGS, make_FLAGS = () => ({
  host: { value: "name", help: "claude-code or opencode. Default: the one that the repository uses." },
  program: { value: "file", help: "The host's program. Default: claude or opencode, on the PATH." },
  model: { value: "name", help: "The model, in place of each case's own." },
  agent: { value: "name", help: "The main agent, in place of each case's own." },
  timeout: { value: "ms", help: "The time for each case, in place of its own. A case's default is 300000." },
  transcripts: { value: "folder", help: "Where the transcripts are saved. Default: .agent-runs in the project." },
  ...(import_cli_judging$CASE_FLAGS ??= (import_cli_judging ??= require("./cli-judging.js")).CASE_FLAGS),
  ...(import_cli_judging$REPORT_FLAGS ??= (import_cli_judging ??= require("./cli-judging.js")).REPORT_FLAGS)
});
var run = {
  name: "run",
  operands: "[-- command\u2026]",
  summary: "Send each test case's prompts to a real agent, and judge what it does.",
  details: "Each case runs in a throw-away copy of the project. A command of your own gets each prompt on its input.",
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["--test-cases 'agent-tests/*.yml'", "Run these cases with the agent that the repository uses."],
    ["--host opencode --model anthropic/claude-sonnet-4-5 --test approval", "Run one case with another model."],
    ["-- scripts/ask-agent.sh", "Run the cases through a command of your own."]
  ],
  run(args) {
    const parsed = (0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS());
    const command = args.includes("--") ? args.slice(args.indexOf("--") + 1) : [];
    return (0, (import_cli_judging$reportOn ??= (import_cli_judging ??= require("./cli-judging.js")).reportOn))(parsed, async (timeline) => (await Promise.resolve().then(() => __toESM(require("./cli-run-run-live.js")))).runLive(parsed, command, timeline));
  }
};
module.exports = {
  __esModule: true,
  run
};
var import_cli_judging$CASE_FLAGS;
var import_cli_judging$REPORT_FLAGS;
var import_cli_flags$readArguments;
var import_cli_judging$reportOn;
