var import_node_path;
// src/transcripts/audit-file.ts
var AUDIT_FILE = "audit.jsonl";
var ENTRY_OPENING = '{"agentGovernanceAudit":';
var OPENING_LENGTH = 256;
var STUMP, make_STUMP = () => String.raw`\{(?:"[A-Za-z]{0,20}"?)?\s*`;
var LOG_OPENING, make_LOG_OPENING = () => new RegExp(String.raw`^\s*(?:${STUMP ??= make_STUMP()})*\{"agentGovernanceAudit":`);
var ONLY_STUMPS, make_ONLY_STUMPS = () => new RegExp(String.raw`^\s*(?:${STUMP ??= make_STUMP()})*$`);
function mayBeAuditLog(text) {
  const opening = text.slice(0, OPENING_LENGTH);
  return (LOG_OPENING ??= make_LOG_OPENING()).test(opening) || (ONLY_STUMPS ??= make_ONLY_STUMPS()).test(opening);
}
function isAuditLog(text, path) {
  return (0, (import_node_path ??= require("node:path")).basename)(path) === AUDIT_FILE ? mayBeAuditLog(text) : (LOG_OPENING ??= make_LOG_OPENING()).test(text.slice(0, OPENING_LENGTH));
}
module.exports = {
  __esModule: true,
  AUDIT_FILE,
  ENTRY_OPENING,
  OPENING_LENGTH,
  mayBeAuditLog,
  isAuditLog
};
