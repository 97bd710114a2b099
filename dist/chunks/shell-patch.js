// src/shell/patch.ts
var ENVELOPE_HEADER, make_ENVELOPE_HEADER = () => /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)/;
var OPERATIONS, make_OPERATIONS = () => ({ "Add File": "create", "Update File": "update", "Delete File": "delete" });
var NO_FILE = "/dev/null";
function readPatch(text) {
  const lines = text.split(/\r?\n/);
  return lines.some((line) => (ENVELOPE_HEADER ??= make_ENVELOPE_HEADER()).test(line)) ? readEnvelope(lines) : readUnifiedDiff(lines);
}
function readEnvelope(lines) {
  const changes = [];
  for (const line of lines) {
    const [, header, path = ""] = (ENVELOPE_HEADER ??= make_ENVELOPE_HEADER()).exec(line) ?? [];
    const change = changes.at(-1);
    if (header && header in (OPERATIONS ??= make_OPERATIONS())) {
      changes.push({ path: path.trim(), operation: (OPERATIONS ??= make_OPERATIONS())[header] });
    } else if (change && header) change.movedTo = path.trim();
    else if (change) addLine(change, line);
  }
  return changes;
}
function readUnifiedDiff(lines) {
  const changes = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const next = lines[index + 1];
    const change = changes.at(-1);
    if (line.startsWith("--- ") && next?.startsWith("+++ ")) {
      changes.push(changeBetween(diffPath(line), diffPath(next)));
      index++;
    } else if (change) addLine(change, line);
  }
  return changes;
}
function diffPath(header) {
  const [path = ""] = header.slice("--- ".length).split("	", 1);
  return path.trim().replace(/^[ab]\//, "");
}
function changeBetween(before, after) {
  if (after === NO_FILE) return { path: before, operation: "delete" };
  return { path: after, operation: before === NO_FILE ? "create" : "update" };
}
function addLine(change, line) {
  const mark = line[0];
  if (mark === "+" || mark === " ") change.added = `${change.added ?? ""}${line.slice(1)}
`;
  if (mark === "-" || mark === " ") change.removed = `${change.removed ?? ""}${line.slice(1)}
`;
}
module.exports = {
  __esModule: true,
  readPatch
};
