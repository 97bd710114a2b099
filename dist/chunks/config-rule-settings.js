var import_rules_rule;
// src/config/rule-settings.ts
var DEFAULT_WEIGHT = 5;
function settingsOf(rule, layers) {
  const configs = layers.map((layer) => layer[rule.id]).filter((config) => config !== void 0);
  const tables = configs.filter((config) => typeof config === "object");
  const options = Object.fromEntries(
    Object.entries(rule.defaults).map(([key, fallback]) => [key, lastSet(tables, key) ?? fallback])
  );
  const ownLevels = {
    ...Object.fromEntries(Object.entries(rule.findings).map(([kind, { severity }]) => [kind, severity])),
    ...rule.severities?.(options)
  };
  let levels = ownLevels;
  for (const config of configs) {
    if (config === "on" || typeof config === "object" && config.critical) levels = withoutNoting(levels, ownLevels);
    const severity = typeof config === "object" ? config.severity : config === "noted" && config;
    if (severity) levels = withSeverity(levels, ownLevels, severity);
  }
  return {
    rule,
    enabled: configs.at(-1) !== "off",
    critical: lastSet(tables, "critical") ?? false,
    weight: lastSet(tables, "weight") ?? DEFAULT_WEIGHT,
    options,
    levels
  };
}
function lastSet(tables, key) {
  return tables.findLast((table) => table[key] !== void 0)?.[key];
}
function mapLevels(levels, change) {
  return Object.fromEntries(Object.entries(levels).map(([kind, level]) => [kind, change(kind, level) ?? level]));
}
function withoutNoting(levels, ownLevels) {
  return mapLevels(levels, (kind, level) => level === "noted" ? ownLevels[kind] : level);
}
function withSeverity(levels, ownLevels, severity) {
  if (typeof severity === "object") return mapLevels(levels, (kind) => severity[kind] ?? severity[(0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(kind)]);
  const counts = (level) => level === "error" || level === "warning";
  return mapLevels(levels, (kind, level) => {
    return severity === "off" || counts(level) || counts(ownLevels[kind]) ? severity : level;
  });
}
module.exports = {
  __esModule: true,
  DEFAULT_WEIGHT,
  settingsOf
};
var import_rules_rule$typeOfKind;
