// src/session/own-tools.ts
var SERVER_NAME = "agent-governance";
var OWN_TOOLS, make_OWN_TOOLS = () => [
  "validate_session",
  "check_approval_gates",
  "analyze_agent_usage",
  "analyze_context_reads",
  "check_context_compliance",
  "analyze_delegation",
  "debug_validator",
  "export_validation_report",
  "agt_policy_status",
  "agt_policy_check_text"
];
var SERVER_PREFIX, make_SERVER_PREFIX = () => `(?:mcp_{1,2})?${SERVER_NAME.replace("-", "[-_]")}(?:__|[-_./])`;
var OWN_NAME, make_OWN_NAME = () => new RegExp(`^(?:${SERVER_PREFIX ??= make_SERVER_PREFIX()})?(?:${(OWN_TOOLS ??= make_OWN_TOOLS()).join("|")})$`, "i");
function isOwnTool(name) {
  return (OWN_NAME ??= make_OWN_NAME()).test(name);
}
module.exports = {
  __esModule: true,
  SERVER_NAME,
  isOwnTool
};
