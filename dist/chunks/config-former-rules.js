var import_rules_rule;
// src/config/former-rules.ts
var FORMER_RULES, make_FORMER_RULES = () => /* @__PURE__ */ new Map([
  ["confirm_cleanup", "cleanup_confirmation"],
  ["agent_model", "model_selection"]
]);
function presentIdOf(name) {
  return (FORMER_RULES ??= make_FORMER_RULES()).get((0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name)) ?? (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name);
}
module.exports = {
  __esModule: true,
  presentIdOf
};
var import_rules_rule$ruleIdOf;
