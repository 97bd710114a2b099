var import_rules_behavior_names;
// src/config/agents/entry.ts
function entryForAgent(table, agent) {
  const wanted = agent.toLowerCase();
  const entries = Object.entries(table);
  return (entries.find(([name]) => name === wanted) ?? entries.find(([name]) => (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(name, wanted)))?.[1];
}
module.exports = {
  __esModule: true,
  entryForAgent
};
var import_rules_behavior_names$isSameAgent;
