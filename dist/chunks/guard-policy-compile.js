var import_config_load;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_config_percent;
var import_rules_match_verbs;
var import_config_phrases;
var import_facts_calls_prints;
var import_engine_rule_plan;
var import_config_agents_entry;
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
var import_input_files;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_suggest;
var import_input_diagnostic;
var import_input_pattern;
var import_minimatch;
var import_runtime;
var import_node_path;
// src/guard/policy/compile.ts
async function compilePolicy({ root, path }) {
  const folder = (0, (import_config_load$folderSource ??= (import_config_load ??= require("./config-load.js")).folderSource))(root);
  const texts = /* @__PURE__ */ new Map();
  let hasSearched = false;
  const source = {
    async read(name) {
      texts.set((0, (import_node_path ??= require("node:path")).resolve)(root, name), null);
      const text = await folder.read(name);
      texts.set((0, (import_node_path ??= require("node:path")).resolve)(root, name), text);
      return text;
    },
    find(glob) {
      hasSearched = true;
      return folder.find(glob);
    }
  };
  try {
    const policy = callPolicyOf(await (0, (import_config_load$loadConfig ??= (import_config_load ??= require("./config-load.js")).loadConfig))({ source, path, settingsOnly: true }));
    return { policy, files: (0, [...texts.keys()]), texts: hasSearched ? null : texts };
  } catch (error) {
    if (!(error instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError))) throw error;
    return { policy: null, faults: error.diagnostics, files: (0, [...texts.keys()]), texts: null };
  }
}
function callPolicyOf(config) {
  const { phrases: _, ...facts } = config.facts;
  const agents = Object.entries(config.agents).map(([name, agent]) => [name, demandsOf(config, agent)]);
  return { excerpts: config.excerpts, facts, demands: demandsOf(config), agents: Object.fromEntries(agents) };
}
function demandsOf(config, agent) {
  const plan = (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null, agent);
  const levels = {};
  for (const settings of plan) {
    for (const [kind, level] of Object.entries(settings.levels))
      if (level === "error" || level === "warning") levels[`${settings.rule.id}/${kind}`] = level;
  }
  const approvals = plan.find(({ rule }) => rule.id === "approval_gate")?.options ?? {};
  return {
    levels,
    requiresAll: "require" in approvals && approvals.require === "all",
    forbidden: config.customRules.filter(({ demands }) => demands.some(({ kind }) => kind === "forbidden")).map(({ id, matcher, message }) => ({ id, matcher, message }))
  };
}
module.exports = {
  __esModule: true,
  compilePolicy
};
var import_config_load$folderSource;
var import_config_load$loadConfig;
var import_input_diagnostic$InputError;
var import_engine_rule_plan$planRules;
