var import_cli_terminal_layout;
var import_reporters_links;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_rules_match_verbs;
var import_facts_calls_prints;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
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
var import_session_event;
var import_input_group;
var import_input_pattern;
var import_minimatch;
var import_runtime;
// src/cli/help.ts
var PROGRAM = "agent-governance";
var EXIT_CODES = "Exit codes: 0 passed or done, 1 the gate failed, 2 could not evaluate.";
var MANUAL, make_MANUAL = () => `Manual: ${(0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))({}, "cli.md")}`;
function generalHelp(commands, paint) {
  const rows = commands.map(({ name, operands, summary }) => [`${name} ${operands}`, summary]);
  return (0, (import_cli_terminal_layout$paragraphs ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).paragraphs))(
    "Judges what a coding agent really did, from its session transcripts.",
    `${paint("bold", "Usage:")} ${PROGRAM} <command> [options]`,
    `${paint("bold", "Commands:")}
${(0, (import_cli_terminal_layout$columns ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).columns))(rows)}`,
    `To begin, run "${PROGRAM} init" in your repository.
Run "${PROGRAM} <command> --help" for options and examples, or "${PROGRAM} --version".`,
    `${EXIT_CODES}
${MANUAL ??= make_MANUAL()}`
  );
}
function commandHelp({ name, operands, summary, details, flags, examples }, paint) {
  const options = Object.entries(flags).map(([flag, { short, value, help }]) => [
    `${short ? `-${short},` : "   "} --${flag}${value ? ` <${value}>` : ""}`,
    help
  ]);
  const shown = examples.map(([args, meaning]) => `  ${paint("dim", `# ${meaning}`)}
  ${words(name, args)}`);
  return (0, (import_cli_terminal_layout$paragraphs ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).paragraphs))(
    `${paint("bold", "Usage:")} ${words(name, operands)} [options]`,
    summary,
    details?.replace(/^\S.*/gm, (line) => (0, (import_cli_terminal_layout$wrap ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).wrap))(line)),
    `${paint("bold", "Options:")}
${(0, (import_cli_terminal_layout$columns ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).columns))([...options, (0, ["-h, --help", "Show this page."])])}`,
    `${paint("bold", "Examples:")}
${shown.join("\n\n")}`,
    `${EXIT_CODES}
${MANUAL ??= make_MANUAL()}`
  );
}
function words(name, rest) {
  return `${PROGRAM} ${name} ${rest}`.trimEnd();
}
module.exports = {
  __esModule: true,
  commandHelp,
  generalHelp
};
var import_reporters_links$pageUrl;
var import_cli_terminal_layout$paragraphs;
var import_cli_terminal_layout$columns;
var import_cli_terminal_layout$wrap;
