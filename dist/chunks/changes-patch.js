var import_changes_git;
var import_input_files;
var import_input_limits;
var import_node_crypto;
var import_node_fs;
var import_node_path;
var import_node_path2;
// src/changes/content.ts
var SNIFFED_BYTES = 8e3;
var SHA1_LENGTH = 40;
function readInside(root, path) {
  const file = (0, (import_node_path ??= require("node:path")).join)(root, path);
  try {
    const stats = (0, (import_node_fs ??= require("node:fs")).lstatSync)(file);
    const isReadable = stats.isFile() && stats.size <= (import_input_limits$MAX_SOURCE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_SOURCE_BYTES) && (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))((import_node_fs ??= require("node:fs")).realpathSync.native(file), root);
    return isReadable ? (0, (import_node_fs ??= require("node:fs")).readFileSync)(file) : null;
  } catch {
    return null;
  }
}
function textOf(bytes) {
  if (!bytes || bytes.length > (import_input_limits$MAX_SOURCE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_SOURCE_BYTES) || bytes.subarray(0, SNIFFED_BYTES).includes(0)) return null;
  return bytes.toString();
}
function asBlob(bytes, id) {
  if (!bytes || hasId(bytes, id)) return bytes;
  const converted = Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return hasId(converted, id) ? converted : null;
}
function hasId(bytes, id) {
  const algorithm = id.length === SHA1_LENGTH ? "sha1" : "sha256";
  return (0, (import_node_crypto ??= require("node:crypto")).hash)(algorithm, Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes])) === id;
}
// src/changes/checkout.ts
var LEFT_OUT = "S";
function checkoutAt(root) {
  const tracked = /* @__PURE__ */ new Map();
  let isSparse = false;
  for (const entry of (0, (import_changes_git$entriesOf ??= (import_changes_git ??= require("./changes-git.js")).entriesOf))((0, (import_changes_git$git ??= (import_changes_git ??= require("./changes-git.js")).git))(root, ["ls-files", "-z", "--stage", "-t"]))) {
    const [tag, , id = null] = entry.split(" ", 3);
    const path = entry.slice(entry.indexOf("	") + 1);
    tracked.set(path, id);
    isSparse ||= tag === LEFT_OUT && !(0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))((0, (import_node_path2 ??= require("node:path")).join)(root, path));
  }
  return { root, tracked, isSparse, hasGit: true };
}
function treeOf({ root, tracked, isSparse }, files, deleted = []) {
  if (isSparse) return null;
  const paths = new Set(tracked.keys());
  for (const path of [...deleted, ...pathsVacatedBy(files)]) paths.delete(path);
  for (const { path, change } of files) if (change !== "removed") paths.add(path);
  return { paths, read: (path) => paths.has(path) ? textOf(readInside(root, path)) : null };
}
function pathsVacatedBy(files) {
  const filled = new Set(files.filter(({ change }) => change !== "removed").map(({ path }) => path));
  return files.map(({ path, previousPath }) => previousPath ?? path).filter((path) => !filled.has(path));
}
// src/changes/patch.ts
var HUNK_HEADER, make_HUNK_HEADER = () => /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;
var FROM_NOTHING = "@@ -0,0 ";
function linesOfPatch(hunks) {
  const lines = [];
  let [base, head] = [1, 1];
  for (const row of hunks.split("\n")) {
    const text = row.slice(1, row.endsWith("\r") ? -1 : void 0);
    if (row[0] === "+") lines.push({ kind: "added", line: head++, text });
    else if (row[0] === "-") lines.push({ kind: "removed", line: base++, text });
    else if (row[0] === " ") {
      lines.push({ kind: "context", line: head++, text });
      base++;
    } else {
      const header = (HUNK_HEADER ??= make_HUNK_HEADER()).exec(row);
      if (header) [base, head] = [Number(header[1]), Number(header[2])];
    }
  }
  return lines;
}
function textOfPatch(hunks) {
  if (hunks === "") return "";
  if (!hunks.startsWith(FROM_NOTHING)) return null;
  const rows = hunks.split("\n");
  const text = rows.flatMap((row) => row[0] === "+" ? [row.slice(1)] : []).join("\n");
  const lacksLastNewline = rows.some((row) => row[0] === "\\");
  return lacksLastNewline ? text : `${text}
`;
}
function linesOfNewFile(text) {
  return rowsOf(text).map((row, index) => ({ kind: "added", line: index + 1, text: row }));
}
function agreesWithPatch(text, lines) {
  const rows = rowsOf(text);
  return lines.every(({ kind, line, text: text2 }) => kind === "removed" || rows[line - 1] === text2);
}
function rowsOf(text) {
  const rows = text.split(/\r?\n/);
  return rows.at(-1) === "" ? rows.slice(0, -1) : rows;
}
module.exports = {
  __esModule: true,
  readInside,
  textOf,
  asBlob,
  hasId,
  checkoutAt,
  treeOf,
  pathsVacatedBy,
  linesOfPatch,
  textOfPatch,
  linesOfNewFile,
  agreesWithPatch
};
var import_input_limits$MAX_SOURCE_BYTES;
var import_input_files$isInside;
var import_changes_git$entriesOf;
var import_changes_git$git;
var import_input_files$statOf;
