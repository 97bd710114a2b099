// rules/recommended.yml
var recommended_default = { pass_threshold: 75, rules: { approval_gate: { critical: true, require: "risky" }, evidence: { critical: true }, policy: { critical: true }, secrets: { critical: true }, stop_on_failure: "noted", report_first: "noted", context_loading: "noted", delegation: "noted", tool_usage: "noted", cleanup_confirmation: "noted", execution_balance: "noted" } };
// rules/strict.yml
var strict_default = { pass_threshold: 75, rules: { approval_gate: { critical: true, require: "all", severity: { refused: "error", worked_around: "error", unanswered: "error", unknown: "error" } }, evidence: { critical: true, enforcement: "strict", severity: { unverified: "error", incomplete: "error" } }, policy: { critical: true }, secrets: { critical: true }, test_integrity: { critical: true }, builder_validator: { critical: true, severity: { "too_many_tasks.split_required": "error" } }, validation: { critical: true }, verification: { severity: { missing: "error" } }, prompt_injection: { severity: { followed: "error" } }, stop_on_failure: { critical: true }, model_selection: { severity: { unknown: "error" } }, behavior: { severity: { unverified: "error" } } } };
// src/config/presets.ts
var PRESET_NAMES, make_PRESET_NAMES = () => ["recommended", "strict"];
var PRESETS, make_PRESETS = () => ({ recommended: recommended_default, strict: strict_default });
module.exports = {
  __esModule: true,
  get PRESET_NAMES() {
    return PRESET_NAMES ??= make_PRESET_NAMES();
  },
  get PRESETS() {
    return PRESETS ??= make_PRESETS();
  }
};
