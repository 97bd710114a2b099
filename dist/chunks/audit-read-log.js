var import_audit_entry;
var import_audit_lines;
var import_input_stored_version;
var import_audit_hash;
var import_transcripts_json_value;
// src/audit/read-log.ts
var SAYINGS, make_SAYINGS = () => ["yes", "always", "no", "dialog", "no_dialog"];
function readLog(text, file) {
  const log = { entries: 0, broken: null, testimony: (0, []) };
  const earlier = /* @__PURE__ */ new Set();
  for (const entry of (0, (import_audit_lines$entriesIn ??= (import_audit_lines ??= require("./audit-lines.js")).entriesIn))(text)) {
    const version = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(entry.fields.agentGovernanceAudit) ?? 0;
    if (version > (import_audit_entry$AUDIT_VERSION ??= (import_audit_entry ??= require("./audit-entry.js")).AUDIT_VERSION))
      throw (0, (import_input_stored_version$tooNew ??= (import_input_stored_version ??= require("./input-stored-version.js")).tooNew))("audit log", file, { version, known: (import_audit_entry$AUDIT_VERSION ??= (import_audit_entry ??= require("./audit-entry.js")).AUDIT_VERSION), writtenBy: entry.fields.writtenBy });
    log.entries++;
    if (log.broken) continue;
    const cause = faultOf(entry, earlier);
    if (cause) log.broken = { line: entry.line, cause };
    earlier.add(entry.hash);
    const testimony = testimonyOf(entry);
    if (testimony) log.testimony.push(testimony);
  }
  return log.broken ? { ...log, testimony: (0, []) } : log;
}
function faultOf({ hashed, hash, after }, earlier) {
  if ((0, (import_audit_hash$hashOf ??= (import_audit_hash ??= require("./audit-hash.js")).hashOf))(hashed) !== hash) return "altered";
  return after.every((followed) => earlier.has(followed)) ? null : "unlinked";
}
function testimonyOf({ fields }) {
  const said = fields.event === "answer" ? fields.answer : fields.event;
  const [says, call] = [(SAYINGS ??= make_SAYINGS()).find((saying) => saying === said), (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(fields.call)];
  if (!says || !call) return null;
  return { host: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.host), session: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.session), call, says, shownAt: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(fields.shownAt) };
}
module.exports = {
  __esModule: true,
  readLog
};
var import_audit_lines$entriesIn;
var import_transcripts_json_value$numberOf;
var import_audit_entry$AUDIT_VERSION;
var import_input_stored_version$tooNew;
var import_audit_hash$hashOf;
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$textOf;
var import_transcripts_json_value$timeOf;
