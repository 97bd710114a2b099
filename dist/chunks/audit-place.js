var import_transcripts_audit_file;
var import_node_path;
// src/audit/place.ts
var AUDIT_VARIABLE = "AGENT_GOVERNANCE_AUDIT_LOG";
function placeOfLog(workspace, env) {
  const moved = env[AUDIT_VARIABLE]?.trim();
  return { path: (0, (import_node_path ??= require("node:path")).resolve)(workspace, moved || `.agent-governance/${(import_transcripts_audit_file$AUDIT_FILE ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).AUDIT_FILE)}`), isDefault: !moved };
}
module.exports = {
  __esModule: true,
  AUDIT_VARIABLE,
  placeOfLog
};
var import_transcripts_audit_file$AUDIT_FILE;
