var import_node_fs;
var import_node_path;
// src/config/project-root.ts
function projectRoot(cwd = process.cwd()) {
  return nearestWith([".git"], cwd) ?? cwd;
}
function nearestWith(paths, start) {
  for (let folder = start; ; folder = (0, (import_node_path ??= require("node:path")).dirname)(folder)) {
    if (paths.some((path) => (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path ??= require("node:path")).join)(folder, path)))) return folder;
    if ((0, (import_node_path ??= require("node:path")).dirname)(folder) === folder) return null;
  }
}
module.exports = {
  __esModule: true,
  projectRoot,
  nearestWith
};
