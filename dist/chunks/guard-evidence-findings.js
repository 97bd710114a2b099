var import_guard_evidence_level;
var import_rules_registry;
var import_engine_rule_plan;
var import_engine_violations;
// src/guard/evidence/findings.ts
var MOST_LISTED = 8;
function enforcerOf(config, env, facts) {
  const own = (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null, facts && (0, (import_engine_rule_plan$overridesOf ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).overridesOf))(facts, config));
  const configured = own.find(({ rule }) => rule.id === (import_rules_registry$evidence ??= (import_rules_registry ??= require("./rules-registry.js")).evidence).id);
  const enforcement = (0, (import_guard_evidence_level$enforcementOf ??= (import_guard_evidence_level ??= require("./guard-evidence-level.js")).enforcementOf))(configured, env);
  if (!configured || enforcement.level === "creative") return null;
  const overridden = enforcement.variable ? (import_rules_registry$evidence ??= (import_rules_registry ??= require("./rules-registry.js")).evidence).severities?.({ enforcement: enforcement.level }) : {};
  return { ...enforcement, config, settings: (0, { ...configured, levels: (0, { ...configured.levels, ...overridden }) }) };
}
function mayEnforce(config, env) {
  return enforcerOf(config, env) !== null || Object.values(config.agents).some(({ rules }) => rules?.[(import_rules_registry$evidence ??= (import_rules_registry ??= require("./rules-registry.js")).evidence).id]);
}
function findingsOn(said, facts, { settings, level }) {
  const narrowed = { ...facts, statements: (0, { ...facts.statements, ...said }) };
  const findings = settings.rule.check?.(narrowed, settings.options, { agents: (0, []), expectations: (0, []) }).findings ?? [];
  return findings.filter(({ kind }) => {
    const severity = settings.levels[kind];
    return severity === "error" || severity === "warning" && level !== null;
  });
}
function shown(findings, { session }, { settings, config }) {
  return (0, (import_engine_violations$violationsOf ??= (import_engine_violations ??= require("./engine-violations.js")).violationsOf))(findings, settings, session.id, config);
}
function listOf(violations, lineOf) {
  const lines = [...new Set(violations.map(lineOf))];
  const rest = lines.length > MOST_LISTED ? [`And ${lines.length - MOST_LISTED} more.`] : [];
  return [...lines.slice(0, MOST_LISTED), ...rest].map((line) => `- ${line}`).join("\n");
}
function groundsOf(violations) {
  return [...new Set(violations.map(({ type }) => `${(import_rules_registry$evidence ??= (import_rules_registry ??= require("./rules-registry.js")).evidence).id}/${type}`))];
}
module.exports = {
  __esModule: true,
  enforcerOf,
  mayEnforce,
  findingsOn,
  shown,
  listOf,
  groundsOf
};
var import_engine_rule_plan$planRules;
var import_engine_rule_plan$overridesOf;
var import_rules_registry$evidence;
var import_guard_evidence_level$enforcementOf;
var import_engine_violations$violationsOf;
