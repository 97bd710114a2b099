var import_guard_redaction_spans;
var import_guard_redaction_marker;
var import_secrets_settings;
var import_runtime;
var import_node_fs;
var import_node_path;
// src/guard/redaction/edit.ts
var LARGEST_FILE, make_LARGEST_FILE = () => 8 * 1024 * 1024;
function erasingSecret(live, { action, cwd }, patterns) {
  const folder = cwd ?? live.workspace;
  if (action.kind !== "edit" || !action.changes.some((change) => erases(change, folder, patterns))) return null;
  return {
    effect: "deny",
    message: 'agent-governance blocked this call: it would put a "[redacted \u2026]" marker in the place of a secret that the file holds. Edit only the text around the secret, and leave its line out of the edit.',
    grounds: (0, ["secrets/erased"])
  };
}
function erases({ path, added = "" }, folder, patterns) {
  if (!added.includes((import_guard_redaction_marker$MARKER_OPENING ??= (import_guard_redaction_marker ??= require("./guard-redaction-marker.js")).MARKER_OPENING))) return false;
  const file = (0, (import_node_path ??= require("node:path")).resolve)(folder, path);
  const stats = (0, (import_node_fs ??= require("node:fs")).existsSync)(file) ? (0, (import_node_fs ??= require("node:fs")).statSync)(file) : null;
  if (!stats?.isFile() || stats.size > (LARGEST_FILE ??= make_LARGEST_FILE())) return false;
  const text = (0, (import_node_fs ??= require("node:fs")).readFileSync)(file, "utf8");
  const markers = new Set((0, (import_guard_redaction_spans$secretsToHide ??= (import_guard_redaction_spans ??= require("./guard-redaction-spans.js")).secretsToHide))(text, patterns).map(({ category }) => (0, (import_guard_redaction_marker$markerFor ??= (import_guard_redaction_marker ??= require("./guard-redaction-marker.js")).markerFor))(category)));
  return [...markers].some((marker) => added.includes(marker) && !text.includes(marker));
}
module.exports = {
  __esModule: true,
  erasingSecret
};
var import_guard_redaction_marker$MARKER_OPENING;
var import_guard_redaction_spans$secretsToHide;
var import_guard_redaction_marker$markerFor;
