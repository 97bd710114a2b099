var import_audit_lines;
var import_node_fs;
// src/audit/tail.ts
var TAIL_BYTES, make_TAIL_BYTES = () => 32 * 1024;
var RECENT_BYTES, make_RECENT_BYTES = () => 256 * 1024;
var PLAIN_FILE, make_PLAIN_FILE = () => (import_node_fs ??= require("node:fs")).constants.O_NOFOLLOW | (import_node_fs ??= require("node:fs")).constants.O_NONBLOCK;
function textAt(descriptor, start, length) {
  const bytes = Buffer.allocUnsafe(length);
  return new TextDecoder().decode(bytes.subarray(0, (0, (import_node_fs ??= require("node:fs")).readSync)(descriptor, bytes, 0, length, start)));
}
function tailOf(descriptor, length = TAIL_BYTES ??= make_TAIL_BYTES()) {
  const { size } = (0, (import_node_fs ??= require("node:fs")).fstatSync)(descriptor);
  return textAt(descriptor, Math.max(0, size - length), Math.min(size, length));
}
function recentEntries(path) {
  const descriptor = (0, (import_node_fs ??= require("node:fs")).openSync)(path, (import_node_fs ??= require("node:fs")).constants.O_RDONLY | (PLAIN_FILE ??= make_PLAIN_FILE()));
  try {
    return [...(0, (import_audit_lines$entriesIn ??= (import_audit_lines ??= require("./audit-lines.js")).entriesIn))(tailOf(descriptor, RECENT_BYTES ??= make_RECENT_BYTES()))];
  } finally {
    (0, (import_node_fs ??= require("node:fs")).closeSync)(descriptor);
  }
}
module.exports = {
  __esModule: true,
  get PLAIN_FILE() {
    return PLAIN_FILE ??= make_PLAIN_FILE();
  },
  textAt,
  tailOf,
  recentEntries
};
var import_audit_lines$entriesIn;
