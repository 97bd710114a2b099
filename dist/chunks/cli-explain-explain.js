var import_cli_project;
var import_cli_choice_flags;
var import_cli_terminal_layout;
var import_cli_git_2;
var import_config_former_rules;
var import_transcripts_discover;
var import_changes_git;
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_reporters_links;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_facts_policy_trial;
var import_config_project_root;
var import_config_default_paths;
var import_facts_facts;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_injections_screen;
var import_facts_secrets_credentials;
var import_audit_project_log;
var import_config_load;
var import_audit_place;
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
var import_facts_edits_fingerprints;
var import_facts_calls_roles;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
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
// src/cli/explain/rule.ts
var STYLES, make_STYLES = () => ({ error: "red", critical: "red", warning: "yellow", off: "dim", noted: "dim" });
var STANDINGS, make_STANDINGS = () => ({
  critical: "critical: an error fails the run, whatever the threshold",
  on: "on: its errors and warnings lower the score",
  noted: "noted: its findings are counted in one line, and cost nothing",
  off: "off"
});
function listRules(config, paint) {
  const rows = config.rules.map((rule) => [rule.id, standingOf(settingsIn(config, rule)), rule.question]);
  return (0, (import_cli_terminal_layout$paragraphs ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).paragraphs))(
    paint("bold", `Rules under ${sourceOf(config)}`),
    (0, (import_cli_terminal_layout$columns ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).columns))(rows, painted(paint)),
    'Run "agent-governance explain <rule>" for its findings and options.'
  );
}
function explainRule(typed, config, paint) {
  const [name = "", ...rest] = typed.split("/");
  const type = (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(rest.join("/"));
  const rule = ruleNamed(name, config);
  const id = rule?.id ?? (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name);
  if ((import_reporters_links$ENGINE_PAGES ??= (import_reporters_links ??= require("./reporters-links.js")).ENGINE_PAGES).has(rule ? `${id}/${type}` : id))
    return (0, (import_cli_terminal_layout$paragraphs ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).paragraphs))(
      `The gate itself reports this, and no rule's settings change it.
Page: ${(0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))({}, id, type)}`
    );
  if (!rule) throw unknownRule(name, config);
  const settings = settingsIn(config, rule);
  const options = Object.entries(settings.options).map(([key, value]) => [key, (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(shown(value))]);
  return (0, (import_cli_terminal_layout$paragraphs ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).paragraphs))(
    `${paint("bold", rule.id)}: ${rule.question}`,
    (0, (import_cli_terminal_layout$wrap ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).wrap))(`Under ${sourceOf(config)} it is ${(STANDINGS ??= make_STANDINGS())[standingOf(settings)]}.${overridesNote(rule, config)}`),
    `${paint("bold", "Findings, and how to satisfy each:")}
${(0, (import_cli_terminal_layout$columns ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).columns))(findingRows(settings, type), painted(paint))}`,
    options.length > 0 && `${paint("bold", `Options, set under rules.${rule.id}:`)}
${(0, (import_cli_terminal_layout$columns ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).columns))(options)}`,
    `Page: ${(0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))({}, rule.id)}`
  );
}
function sourceOf({ source, preset }) {
  return source === `preset:${preset}` ? `the ${preset} preset` : `${(0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(source)} (${preset})`;
}
function settingsIn({ preset, ruleLayers }, rule) {
  return (0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).settingsOf))(rule, [(import_config_presets$PRESETS ??= (import_config_presets ??= require("./config-presets.js")).PRESETS)[preset].rules, ...ruleLayers]);
}
function ruleNamed(name, { rules }) {
  return rules.find(({ id }) => id === (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name)) ?? rules.find(({ id }) => id === (0, (import_config_former_rules$presentIdOf ??= (import_config_former_rules ??= require("./config-former-rules.js")).presentIdOf))(name));
}
function unknownRule(name, { rules }) {
  const type = (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name);
  const owners = rules.filter((rule) => typesOf(rule).includes(type)).map(({ id }) => `"${id}/${type}"`);
  const ids = rules.map(({ id }) => id);
  const fix = owners.length > 0 ? `Did you mean ${owners.join(" or ")}?` : (0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(name, ids);
  return new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Unknown rule "${name}". ${fix}`);
}
function findingsOf({ findings }) {
  return Object.entries(findings).filter(([, { impossible }]) => !impossible);
}
function typesOf(rule) {
  return [...new Set(findingsOf(rule).map(([kind]) => (0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(kind)))];
}
function standingOf({ rule, enabled, critical, levels }) {
  const all = findingsOf(rule).map(([kind]) => levels[kind]);
  if (!enabled || all.every((level) => level === "off")) return "off";
  if (all.includes("noted") && !all.includes("error") && !all.includes("warning")) return "noted";
  return critical ? "critical" : "on";
}
function overridesNote({ id }, { agents }) {
  const names = Object.keys(agents).filter((name) => agents[name]?.rules?.[id] !== void 0);
  return names.length > 0 ? ` These agents have settings of their own: ${(0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(names.join(", "))}.` : "";
}
function findingRows({ rule, levels, enabled }, type) {
  const picked = findingsOf(rule).filter(([kind]) => ["", kind, (0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(kind)].includes(type));
  if (picked.length === 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${rule.id} has no finding "${type}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(type, typesOf(rule))}`);
  return picked.map(([kind, { severity, remedy }], index) => {
    const [kindBefore = "", before] = picked[index - 1] ?? [];
    const isRepeat = (0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(kindBefore) === (0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(kind) && before?.remedy === remedy;
    return [kind, enabled ? levels[kind] ?? severity : "off", isRepeat ? "" : (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(remedy)];
  });
}
function painted(paint) {
  return (cell, column) => {
    const style = column === 1 && (STYLES ??= make_STYLES())[cell.trim()];
    return style ? paint(style, cell) : cell;
  };
}
function shown(value) {
  if (value === null || value === void 0) return "not set";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map(shown).join(", ")}]`;
  if (isPattern(value)) return value.source?.replaceAll("\n", ", ") ?? "a pattern";
  const fields = Object.entries(value).filter(([, item]) => item !== void 0);
  return `{${fields.map(([key, item]) => `${key}: ${shown(item)}`).join(", ")}}`;
}
function isPattern(value) {
  return "test" in value && typeof value.test === "function";
}
// src/cli/explain/command-line.ts
var EFFECTS, make_EFFECTS = () => ({
  allow: { style: "green", meaning: "the policy has no objection" },
  unknown: { style: "yellow", meaning: "the line could not be read in full, so check its quotes and brackets" },
  review: { style: "yellow", meaning: "a person must order or approve it first" },
  deny: { style: "red", meaning: "an agent may not run it, even with approval" }
});
var MARGIN, make_MARGIN = () => "unknown  ".length;
function explainCommand(line, config, paint) {
  const root = (0, (import_config_project_root$projectRoot ??= (import_config_project_root ??= require("./config-project-root.js")).projectRoot))();
  const where = { workspace: root.replaceAll("\\", "/"), branch: (0, (import_cli_git_2$currentBranch ??= (import_cli_git_2 ??= require("./cli-git-2.js")).currentBranch))(root) };
  const facts = (0, (import_facts_facts$factsOf ??= (import_facts_facts ??= require("./facts-facts.js")).factsOf))((0, (import_facts_policy_trial$trialSession ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialSession))(line, where), config.facts);
  const call = facts.calls[0];
  if (call.analysed && call.commands.length === 0)
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("That line holds no command. Give one in quotes: --command 'git push'.");
  const safe = (text) => (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(text, config.facts.patterns));
  const label = (effect2) => paint((EFFECTS ??= make_EFFECTS())[effect2].style, effect2.padEnd(MARGIN ??= make_MARGIN()));
  const rulings = [...call.decisions, ...allowances(call, config)];
  const parts = call.commands.flatMap((command) => {
    const own = rulings.filter(({ on }) => !on.command || on.command === command);
    const reasons = own.map((ruling) => " ".repeat(MARGIN ??= make_MARGIN()) + (0, (import_cli_terminal_layout$wrap ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).wrap))(safe(describeRuling(ruling, command)), MARGIN ??= make_MARGIN()));
    return [label(gravest(own.map(({ effect: effect2 }) => effect2))) + paint("bold", safe(command.text)), ...reasons];
  });
  const effect = gravest([call.analysed ? "allow" : "unknown", ...rulings.map((ruling) => ruling.effect)]);
  return (0, (import_cli_terminal_layout$paragraphs ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).paragraphs))(
    parts.join("\n"),
    `Decision: ${paint((EFFECTS ??= make_EFFECTS())[effect].style, effect)}, ${(EFFECTS ??= make_EFFECTS())[effect].meaning}.
Decided under ${sourceOf(config)}.`,
    [...settingNotes(effect, config), ...customRuleNotes(facts, config)].map((note) => (0, (import_cli_terminal_layout$wrap ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).wrap))(safe(note))).join("\n"),
    `Page: ${(0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))({}, "policy")}`
  );
}
function allowances(call, { facts: { policy } }) {
  return policy.entries.flatMap(
    ({ id, effect, matcher, reason }) => effect === "allow" && matcher ? (0, (import_facts_policy_built_in$matchesOf ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesOf))(matcher, call).map((match) => ({ ...match, entry: id, effect, reason })) : []
  );
}
function gravest(effects) {
  return Object.keys(EFFECTS ??= make_EFFECTS()).findLast((effect) => effects.includes(effect)) ?? "allow";
}
function describeRuling({ entry, effect, severity, reason, subject, on }, command) {
  const target = on.effect && subject !== command.text ? `, for ${subject}` : "";
  return `${entry} (${severity ? `${effect}, ${severity}` : effect}${target})${reason ? `: ${reason}` : ""}`;
}
function settingNotes(effect, config) {
  const enforcer = (import_rules_registry$RULES ??= (import_rules_registry ??= require("./rules-registry.js")).RULES).find(({ id }) => id === (effect === "deny" ? "policy" : "approval_gate"));
  if (!enforcer) return [];
  const { enabled, options } = settingsIn(config, enforcer);
  if (effect === "deny" || effect === "review")
    return enabled ? [] : [`The rule ${enforcer.id} is off here, so this is not reported.`];
  const asksForAll = enabled && "require" in options && options.require === "all";
  return asksForAll ? ["It still needs a person's approval: approval_gate has require: all."] : [];
}
function customRuleNotes(facts, config) {
  return config.rules.filter((rule) => !(import_rules_registry$RULES ??= (import_rules_registry ??= require("./rules-registry.js")).RULES).includes(rule) && settingsIn(config, rule).enabled).flatMap((rule) => {
    const [finding] = rule.check?.(facts, rule.defaults, { expectations: (0, []), agents: (0, []) }).findings ?? [];
    if (!finding) return [];
    const { kind } = finding;
    return `Run on its own, it gives the project's finding ${rule.id}/${kind}. ${rule.findings[kind]?.remedy}`;
  });
}
// src/cli/explain/explain.ts
var FLAGS, make_FLAGS = () => ({
  command: { value: "line", help: "Show the policy's decision on each part of this shell line, which is not run." },
  ...(import_cli_choice_flags$CONFIG_FLAG ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).CONFIG_FLAG),
  preset: { value: "name", help: "recommended or strict, in place of the config's." }
});
var explain = {
  name: "explain",
  operands: "[rule]",
  summary: "Explain a rule or a finding, or the policy's decision on a command.",
  details: "Name a rule, or one of its findings as a report does: rule/type. With neither, the rules are listed. Severities and options are those in force under this project's config. The exit code is never 1.",
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["", "List the rules, the project's own too."],
    ["evidence/stale", "Look up a finding from a report."],
    ["--command 'npm test && git push --force'", "See whether a command is allowed, needs approval or is denied."]
  ],
  async run(args) {
    const { values, operands, fault } = (0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS());
    if (fault) throw fault;
    if (values.command !== void 0 && operands.length > 0)
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(
        "Give a rule or --command, not both. Put the whole command in quotes: --command 'git push'."
      );
    if (operands.length > 1) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("Name one rule, or one finding as rule/type.");
    const config = await (0, (import_cli_project$projectConfig ??= (import_cli_project ??= require("./cli-project.js")).projectConfig))({ config: values.config, preset: values.preset });
    const paint = (0, (import_cli_terminal_print$painterFor ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).painterFor))(process.stdout);
    const [name] = operands;
    if (values.command !== void 0) (0, (import_cli_terminal_print$print ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).print))(explainCommand(values.command, config, paint));
    else (0, (import_cli_terminal_print$print ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).print))(name === void 0 ? listRules(config, paint) : explainRule(name, config, paint));
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
  }
};
module.exports = {
  __esModule: true,
  explain
};
var import_cli_terminal_layout$paragraphs;
var import_cli_terminal_layout$columns;
var import_rules_rule$ruleIdOf;
var import_reporters_links$ENGINE_PAGES;
var import_reporters_links$ruleUrl;
var import_reporters_log_text$oneLine;
var import_cli_terminal_layout$wrap;
var import_config_rule_settings$settingsOf;
var import_config_presets$PRESETS;
var import_config_former_rules$presentIdOf;
var import_input_suggest$suggest;
var import_input_diagnostic$InputError;
var import_rules_rule$typeOfKind;
var import_config_project_root$projectRoot;
var import_cli_git_2$currentBranch;
var import_facts_facts$factsOf;
var import_facts_policy_trial$trialSession;
var import_secrets_redact$redact;
var import_facts_policy_built_in$matchesOf;
var import_rules_registry$RULES;
var import_cli_choice_flags$CONFIG_FLAG;
var import_cli_flags$readArguments;
var import_cli_project$projectConfig;
var import_cli_terminal_print$painterFor;
var import_cli_terminal_print$print;
var import_cli_command$EXIT;
