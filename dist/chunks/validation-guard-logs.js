var import_audit_read_log;
var import_audit_entry;
var import_audit_lines;
var import_input_stored_version;
var import_audit_hash;
var import_validation_artifact;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_diagnostic;
var import_minimatch;
var import_runtime;
var import_node_fs;
// src/validation/guard-logs.ts
// src/audit/permissions.ts
var keyOf = (host, session, call) => `${host}
${session}
${call}`;
function permissionsFrom(testimony) {
  const byCall = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(testimony, ({ host, session, call }) => keyOf(host, session, call));
  return (session) => {
    const about = (id, call) => byCall.get(keyOf(session.host, id ?? "", call.id));
    settle(
      session.events.filter((event) => event.type === "call"),
      // A fork's copy of a call was logged in the session that made it.
      (call) => about(session.id, call) ?? about(session.inherited?.get(call.id)?.session, call)
    );
  };
}
function settle(calls, testimonyOn) {
  const reused = reusedIds(calls);
  const allowedForGood = /* @__PURE__ */ new Set();
  for (const call of calls) {
    const entries = testimonyOn(call);
    if (!entries) continue;
    const said = new Set(entries.filter((entry) => isAbout(entry, call)).map(({ says }) => says));
    if (said.has("always")) allowedForGood.add(call.action.kind);
    if (call.permission === "approved" || (0, (import_session_event$isSurelyUnattended ??= (import_session_event ??= require("./session-event.js")).isSurelyUnattended))(call) || reused.has(call.id)) continue;
    const permission = permissionOf(call, said, allowedForGood.has(call.action.kind));
    if (permission === "unknown" || permission === call.permission) continue;
    call.permission = permission;
    call.logged = true;
  }
}
function reusedIds(calls) {
  return new Set(calls.flatMap(({ id }) => id.includes("#") ? id.slice(0, id.indexOf("#")) : []));
}
function isAbout({ shownAt }, { time }) {
  return shownAt === null || time !== null && shownAt >= time;
}
function permissionOf({ status }, said, isAllowedForGood) {
  if (said.has("no")) return status === "ok" ? "unattended" : "unknown";
  if (said.has("yes") || said.has("always")) return "approved";
  return said.has("no_dialog") && !said.has("dialog") && !isAllowedForGood ? "unattended" : "unknown";
}
// src/validation/guard-logs.ts
var CAUSES, make_CAUSES = () => ({ altered: "does not match its hash", unlinked: "follows one that is not before it" });
var NOT_BELIEVED = "The hash chain is broken here, so no approval in this audit log is believed. Restore the log, or move it away so that the guard starts a new one.";
var NOT_A_LOG = "The audit log belongs here, but this file holds something else. Move it away.";
function openGuardLogs(files, diagnostics) {
  const seen = /* @__PURE__ */ new Set();
  const open = (file) => {
    const real = (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(file.name, () => (import_node_fs ??= require("node:fs")).realpathSync.native(file.path));
    if (seen.has(real)) return [];
    seen.add(real);
    return logIn(file, diagnostics);
  };
  const logs = files.flatMap((file) => (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => open(file)) ?? []);
  return { artifacts: logs.map(artifactOf), settle: permissionsFrom(logs.flatMap(({ testimony }) => testimony)) };
}
function logIn({ path, name: file }, diagnostics) {
  const text = new TextDecoder().decode((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(path, file));
  const log = (0, (import_audit_read_log$readLog ??= (import_audit_read_log ??= require("./audit-read-log.js")).readLog))(text, file);
  if (log.broken) diagnostics.push({ severity: "warning", file, line: log.broken.line, message: NOT_BELIEVED });
  if (log.entries > 0) return [(0, { ...log, file })];
  if (!(0, (import_transcripts_audit_file$mayBeAuditLog ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).mayBeAuditLog))(text)) diagnostics.push({ severity: "warning", file, message: NOT_A_LOG });
  return [];
}
function artifactOf({ file, entries, broken }) {
  const problems = broken ? [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("broken_link", `The entry on line ${broken.line} ${(CAUSES ??= make_CAUSES())[broken.cause]}`, broken.line)] : [];
  return { kind: "audit_log", file, checks: entries, problems, isGuardLog: true };
}
module.exports = {
  __esModule: true,
  openGuardLogs
};
var import_input_group$groupBy;
var import_session_event$isSurelyUnattended;
var import_input_files$reading;
var import_input_diagnostic$attempt;
var import_input_files$readBytes;
var import_audit_read_log$readLog;
var import_transcripts_audit_file$mayBeAuditLog;
var import_validation_artifact$problemOf;
