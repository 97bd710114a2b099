var import_node_fs;
var import_node_path;
// src/input/whole-file.ts
function writeWhole(path, content, mode) {
  const draft = (0, (import_node_path ??= require("node:path")).join)((0, (import_node_path ??= require("node:path")).dirname)(path), `.${crypto.randomUUID()}.tmp`);
  try {
    (0, (import_node_fs ??= require("node:fs")).writeFileSync)(draft, content, { mode });
    (0, (import_node_fs ??= require("node:fs")).renameSync)(draft, path);
  } finally {
    (0, (import_node_fs ??= require("node:fs")).rmSync)(draft, { force: true });
  }
}
module.exports = {
  __esModule: true,
  writeWhole
};
