var import_guard_workspace;
var import_config_load;
// src/guard/settings.ts
async function guardConfig(workspace, env) {
  const { root, path } = (0, (import_guard_workspace$placeOfConfig ??= (import_guard_workspace ??= require("./guard-workspace.js")).placeOfConfig))(workspace, env);
  return (0, (import_config_load$loadConfig ??= (import_config_load ??= require("./config-load.js")).loadConfig))({ source: (0, (import_config_load$folderSource ??= (import_config_load ??= require("./config-load.js")).folderSource))(root), path });
}
// src/guard/evidence/level.ts
var LEVELS, make_LEVELS = () => ["creative", "standard", "strict"];
var VARIABLES, make_VARIABLES = () => ["OPENCODE_ENFORCEMENT_LEVEL", "ENFORCEMENT_LEVEL"];
function enforcementOf(evidence, env) {
  const configured = evidence && "enforcement" in evidence.options ? levelOf(evidence.options.enforcement) : null;
  const set = (VARIABLES ??= make_VARIABLES()).filter((name) => env[name]?.trim());
  const variable = set.find((name) => levelOf(env[name])) ?? null;
  const level = variable ? levelOf(env[variable]) : configured;
  const [first] = set;
  if (!first || first === variable) return { level, variable, complaint: null };
  const fallback = level === "strict" || configured === "strict" ? "strict" : "standard";
  const complaint = `${first} names no level, so ${fallback} applies. Set it to 0, 1 or 2, or to creative, standard or strict.`;
  return { level: fallback, variable: first, complaint };
}
function levelOf(value) {
  const word = String(value).trim().replace(/^(["'])(.*)\1$/, "$2").toLowerCase();
  return (LEVELS ??= make_LEVELS()).find((name, number) => word === name || word === String(number)) ?? null;
}
module.exports = {
  __esModule: true,
  guardConfig,
  enforcementOf
};
var import_guard_workspace$placeOfConfig;
var import_config_load$loadConfig;
var import_config_load$folderSource;
