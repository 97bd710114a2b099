var import_config_agents_entry;
var import_rules_behavior;
var import_config_rule_settings;
var import_config_presets;
// src/engine/rule-plan.ts
var plainPlans = /* @__PURE__ */ new WeakMap();
function planRules(config, testCase, agent) {
  if (testCase || agent) return makePlan(config, testCase, agent ?? {});
  const plan = plainPlans.get(config) ?? makePlan(config, null, {});
  plainPlans.set(config, plan);
  return plan;
}
function makePlan(config, testCase, agent) {
  const picked = testCase && evaluatorsOf(testCase, config);
  const expected = new Set(testCase?.expectedViolations.map(({ rule }) => rule));
  return config.rules.flatMap((rule) => {
    const isNamed = expected.has(rule.id) || (picked?.includes(rule.id) ?? false);
    const preset = (import_config_presets$PRESETS ??= (import_config_presets ??= require("./config-presets.js")).PRESETS)[isNamed ? "strict" : config.preset].rules;
    const layers = [preset, ...config.ruleLayers, agent.rules ?? {}];
    const settings = (0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).settingsOf))(rule, layers);
    if (!settings.enabled) return [];
    if (expected.has(rule.id)) return [(0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).settingsOf))(rule, [...layers, (0, { [rule.id]: "on" })])];
    return picked === null || isNamed || settings.critical || rule.id === (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id ? [settings] : [];
  });
}
function evaluatorsOf(testCase, config) {
  return testCase.evaluators ?? config.caseEvaluators ?? null;
}
function overridesOf({ session }, { agents }) {
  return (0, (import_config_agents_entry$entryForAgent ??= (import_config_agents_entry ??= require("./config-agents-entry.js")).entryForAgent))(agents, session.threads[0]?.agent ?? "");
}
module.exports = {
  __esModule: true,
  planRules,
  evaluatorsOf,
  overridesOf
};
var import_config_presets$PRESETS;
var import_config_rule_settings$settingsOf;
var import_rules_behavior$behavior;
var import_config_agents_entry$entryForAgent;
