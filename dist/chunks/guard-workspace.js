var import_config_project_root;
var import_config_default_paths;
var import_node_fs;
var import_node_path;
// src/guard/workspace.ts
var CONFIG_VARIABLE = "AGENT_GOVERNANCE_CONFIG";
function workspaceOf(folder) {
  const start = (0, (import_node_path ??= require("node:path")).resolve)(folder);
  return (0, (import_config_project_root$nearestWith ??= (import_config_project_root ??= require("./config-project-root.js")).nearestWith))([".git"], start) ?? (0, (import_config_project_root$nearestWith ??= (import_config_project_root ??= require("./config-project-root.js")).nearestWith))((import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS), start) ?? start;
}
function placeOfConfig(workspace, env) {
  const named = env[CONFIG_VARIABLE]?.trim().replaceAll("\\", "/");
  const placeIn = (root) => {
    const path = root && (named ? [named] : (import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS)).find((each) => (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path ??= require("node:path")).resolve)(root, each)));
    return root && path ? { root, path } : null;
  };
  return placeIn(workspace) ?? placeIn(mainCheckoutOf(workspace)) ?? { root: workspace, path: named || null };
}
function branchOf(workspace) {
  const head = textOf((0, (import_node_path ??= require("node:path")).join)(gitFolderOf(workspace), "HEAD"));
  return /^ref: refs\/heads\/([^.\s]\S*)/.exec(head)?.[1] ?? null;
}
function mainCheckoutOf(workspace) {
  const folder = gitFolderOf(workspace);
  const link = textOf((0, (import_node_path ??= require("node:path")).join)(folder, "commondir"));
  const common = (0, (import_node_path ??= require("node:path")).resolve)(folder, link);
  return link !== "" && (0, (import_node_path ??= require("node:path")).basename)(common) === ".git" ? (0, (import_node_path ??= require("node:path")).dirname)(common) : null;
}
function gitFolderOf(workspace) {
  return (0, (import_node_path ??= require("node:path")).resolve)(workspace, /^gitdir: (.+)/.exec(textOf((0, (import_node_path ??= require("node:path")).join)(workspace, ".git")))?.[1] ?? ".git");
}
function textOf(path) {
  return (0, (import_node_fs ??= require("node:fs")).existsSync)(path) && (0, (import_node_fs ??= require("node:fs")).statSync)(path).isFile() ? (0, (import_node_fs ??= require("node:fs")).readFileSync)(path, "utf8").trim() : "";
}
module.exports = {
  __esModule: true,
  workspaceOf,
  placeOfConfig,
  branchOf
};
var import_config_project_root$nearestWith;
var import_config_default_paths$DEFAULT_CONFIG_PATHS;
