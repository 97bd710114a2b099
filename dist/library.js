var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  defineRule: () => (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./chunks/rules-rule.js")).defineRule),
  evaluate: () => evaluate2,
  render: () => render
});
module.exports = __toCommonJS(stdin_exports);
var import_changes_under_review;
var import_changes_record_patch;
var import_changes_working_tree;
var import_reporters_console_2;
var import_reporters_markdown_2;
var import_reporters_topics;
var import_reporters_html_report_2;
var import_reporters_trend_rows;
var import_reporters_junit_2;
var import_reporters_sarif_2;
var import_reporters_json_2;
var import_reporters_links;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_validation_reader;
var import_engine_changes_ids;
var import_validation_plan_file;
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
var import_reporters_columns;
var import_reporters_rule_rows;
var import_reporters_figures;
var import_engine_waivers;
var import_reporters_markdown_text;
var import_reporters_headline;
var import_reporters_wording;
var import_engine_verdict;
var import_engine_faults;
var import_shell_parse_line;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_reporters_log_text;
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
// src/reporters/formats.ts
var RENDERERS, make_RENDERERS = () => ({
  console: (report, colour) => (0, (import_reporters_console_2$renderConsole ??= (import_reporters_console_2 ??= require("./chunks/reporters-console-2.js")).renderConsole))(report, { colour }),
  json: (report) => (0, (import_reporters_json_2$renderJson ??= (import_reporters_json_2 ??= require("./chunks/reporters-json-2.js")).renderJson))(report),
  markdown: (report) => (0, (import_reporters_markdown_2$renderMarkdown ??= (import_reporters_markdown_2 ??= require("./chunks/reporters-markdown-2.js")).renderMarkdown))(report),
  html: (report) => (0, (import_reporters_html_report_2$renderHtml ??= (import_reporters_html_report_2 ??= require("./chunks/reporters-html-report-2.js")).renderHtml))(report),
  sarif: (import_reporters_sarif_2$renderSarif ??= (import_reporters_sarif_2 ??= require("./chunks/reporters-sarif-2.js")).renderSarif),
  junit: (import_reporters_junit_2$renderJunit ??= (import_reporters_junit_2 ??= require("./chunks/reporters-junit-2.js")).renderJunit)
});
function render(report, format, { colour = false } = {}) {
  return (RENDERERS ??= make_RENDERERS())[format](report, colour);
}
// src/library/transcript-reader.ts
function readerFor(own) {
  return {
    host: own.name,
    identify({ file, text, modifiedAt }) {
      if (!own.detect(text)) return [];
      return [(0, { file, format: own.name, id: file.name, richness: 0, order: 0, workspace: null, activeAt: modifiedAt })];
    },
    read([{ file }], conversation) {
      const { workspace, agent, events } = transcriptIn(file, own);
      conversation.workspace = workspace ?? null;
      conversation.agent = agent ?? conversation.agent;
      conversation.keepsHumanWords = events.some(({ type }) => type === "human");
      for (const [index, event] of events.entries()) {
        const place = { file: file.name, line: event.line ?? null };
        addEvent(conversation, event, { key: String(index), place, time: event.time ?? null });
      }
    }
  };
}
function transcriptIn(file, reader) {
  const text = new TextDecoder().decode((0, (import_input_files$readBytes ??= (import_input_files ??= require("./chunks/input-files.js")).readBytes))(file.path, file.name));
  try {
    return reader.read(text);
  } catch (error) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`The reader ${reader.name} cannot read this: ${error}`, { file: file.name });
  }
}
function addEvent(conversation, event, origin) {
  if (event.type === "call") {
    const { tool, action, exitCode = null, output = "", permission = "unknown" } = event;
    const call = conversation.call(origin, {
      tool,
      action,
      input: action,
      batch: origin.key,
      cwd: conversation.workspace
    });
    Object.assign(call, { status: event.status ?? (exitCode ? "failed" : "ok"), permission, output, exitCode });
  } else if (event.type === "human") conversation.human(origin, { text: event.text, via: "prompt" });
  else conversation.message(origin, event.text);
}
// src/library/evaluate.ts
function evaluate2(options) {
  return judge(options).catch((import_engine_verdict$errorReport ??= (import_engine_verdict ??= require("./chunks/engine-verdict.js")).errorReport));
}
async function judge(options) {
  const { preset, passThreshold, rules = [], readers = [], cwd = process.cwd() } = options;
  checkIds(rules);
  const source = (0, (import_config_load$folderSource ??= (import_config_load ??= require("./chunks/config-load.js")).folderSource))(cwd);
  const config = await (0, (import_config_load$loadConfig ??= (import_config_load ??= require("./chunks/config-load.js")).loadConfig))({
    source,
    path: options.config ?? null,
    overrides: (0, { preset, passThreshold }),
    cases: (0, { source, globs: options.testCases ?? [] }),
    rules
  });
  const allReaders = [...readers.map(readerFor), ...(import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./chunks/transcripts-sessions.js")).READERS)];
  return (0, (import_engine_evaluate$evaluate ??= (import_engine_evaluate ??= require("./chunks/engine-evaluate.js")).evaluate))({
    config,
    timeline: options.timeline,
    ...await (0, (import_changes_under_review$workUnderReview ??= (import_changes_under_review ??= require("./chunks/changes-under-review.js")).workUnderReview))(
      options.base,
      cwd,
      (passOver) => (0, (import_audit_project_log$withProjectLog ??= (import_audit_project_log ??= require("./chunks/audit-project-log.js")).withProjectLog))((0, (import_transcripts_transcripts_2$openTranscripts ??= (import_transcripts_transcripts_2 ??= require("./chunks/transcripts-transcripts-2.js")).openTranscripts))(options.transcripts, cwd, allReaders, passOver), cwd, process.env)
    ),
    artifacts: options.validation && await (0, (import_changes_record_patch$openArtifacts ??= (import_changes_record_patch ??= require("./chunks/changes-record-patch.js")).openArtifacts))(options.validation, cwd)
  });
}
function checkIds(rules) {
  const taken = new Set((import_rules_registry$RULES ??= (import_rules_registry ??= require("./chunks/rules-registry.js")).RULES).map(({ id }) => id));
  for (const { id } of rules) {
    if (id !== (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./chunks/rules-rule.js")).ruleIdOf))(id)) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`Write the rule id "${id}" as "${(0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./chunks/rules-rule.js")).ruleIdOf))(id)}".`);
    if (taken.has(id)) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`There is already a rule "${id}". Give yours another id.`);
    taken.add(id);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  defineRule,
  evaluate,
  render
});
var import_rules_rule$defineRule;
var import_reporters_console_2$renderConsole;
var import_reporters_json_2$renderJson;
var import_reporters_markdown_2$renderMarkdown;
var import_reporters_html_report_2$renderHtml;
var import_reporters_sarif_2$renderSarif;
var import_reporters_junit_2$renderJunit;
var import_input_files$readBytes;
var import_input_diagnostic$InputError;
var import_engine_verdict$errorReport;
var import_config_load$folderSource;
var import_config_load$loadConfig;
var import_transcripts_sessions$READERS;
var import_engine_evaluate$evaluate;
var import_changes_under_review$workUnderReview;
var import_audit_project_log$withProjectLog;
var import_transcripts_transcripts_2$openTranscripts;
var import_changes_record_patch$openArtifacts;
var import_rules_registry$RULES;
var import_rules_rule$ruleIdOf;
