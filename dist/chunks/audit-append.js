var import_audit_tail;
var import_audit_entry;
var import_audit_lines;
var import_audit_hash;
var import_transcripts_audit_file;
var import_package;
var import_node_fs;
var import_node_path;
// src/audit/append.ts
var APPEND, make_APPEND = () => (import_node_fs ??= require("node:fs")).constants.O_RDWR | (import_node_fs ??= require("node:fs")).constants.O_CREAT | (import_node_fs ??= require("node:fs")).constants.O_APPEND | (import_audit_tail$PLAIN_FILE ??= (import_audit_tail ??= require("./audit-tail.js")).PLAIN_FILE);
function appendEntry(place, entry) {
  makeFolder(place);
  const descriptor = (0, (import_node_fs ??= require("node:fs")).openSync)(place.path, APPEND ??= make_APPEND(), 420);
  try {
    if (!(0, (import_transcripts_audit_file$mayBeAuditLog ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).mayBeAuditLog))((0, (import_audit_tail$textAt ??= (import_audit_tail ??= require("./audit-tail.js")).textAt))(descriptor, 0, (import_transcripts_audit_file$OPENING_LENGTH ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).OPENING_LENGTH)))) throw new Error("the file holds something else");
    const tail = (0, (import_audit_tail$tailOf ??= (import_audit_tail ??= require("./audit-tail.js")).tailOf))(descriptor);
    const json = JSON.stringify({
      agentGovernanceAudit: (import_audit_entry$AUDIT_VERSION ??= (import_audit_entry ??= require("./audit-entry.js")).AUDIT_VERSION),
      ...entry,
      writtenBy: (import_package$package_default ??= (import_package ??= require("./package.js")).package_default).version,
      after: ends(tail)
    });
    const bytes = Buffer.from(`${tail === "" || tail.endsWith("\n") ? "" : "\n"}${(0, (import_audit_lines$sealed ??= (import_audit_lines ??= require("./audit-lines.js")).sealed))(json, (0, (import_audit_hash$hashOf ??= (import_audit_hash ??= require("./audit-hash.js")).hashOf))(json))}
`);
    if ((0, (import_node_fs ??= require("node:fs")).writeSync)(descriptor, bytes) < bytes.length) throw new Error("there is no room for it");
  } finally {
    (0, (import_node_fs ??= require("node:fs")).closeSync)(descriptor);
  }
}
function makeFolder({ path, isDefault }) {
  (0, (import_node_fs ??= require("node:fs")).mkdirSync)((0, (import_node_path ??= require("node:path")).dirname)(path), { recursive: true });
  const ignore = (0, (import_node_path ??= require("node:path")).join)((0, (import_node_path ??= require("node:path")).dirname)(path), ".gitignore");
  if (isDefault && !(0, (import_node_fs ??= require("node:fs")).existsSync)(ignore)) (0, (import_node_fs ??= require("node:fs")).writeFileSync)(ignore, "*\n");
}
function ends(tail) {
  const open = /* @__PURE__ */ new Set();
  for (const { after, hash } of (0, (import_audit_lines$entriesIn ??= (import_audit_lines ??= require("./audit-lines.js")).entriesIn))(tail)) {
    for (const followed of after) open.delete(followed);
    open.add(hash);
  }
  return [...open];
}
module.exports = {
  __esModule: true,
  appendEntry
};
var import_audit_tail$PLAIN_FILE;
var import_transcripts_audit_file$mayBeAuditLog;
var import_audit_tail$textAt;
var import_transcripts_audit_file$OPENING_LENGTH;
var import_audit_tail$tailOf;
var import_audit_entry$AUDIT_VERSION;
var import_package$package_default;
var import_audit_lines$sealed;
var import_audit_hash$hashOf;
var import_audit_lines$entriesIn;
