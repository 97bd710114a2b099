var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_transcripts_discover;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_config_project_root;
var import_config_default_paths;
var import_audit_project_log;
var import_config_load;
var import_node_fs;
var import_node_path;
// src/cli/project.ts
function projectConfig({ config, testCases = [], ...overrides }) {
  const root = (0, (import_config_project_root$projectRoot ??= (import_config_project_root ??= require("./config-project-root.js")).projectRoot))();
  const path = config ? fromRoot(root, config) : (import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS).find((each) => (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path ??= require("node:path")).join)(root, each)));
  const source = (0, (import_config_load$folderSource ??= (import_config_load ??= require("./config-load.js")).folderSource))(root);
  const globs = testCases.map((glob) => fromRoot(root, glob));
  return (0, (import_config_load$loadConfig ??= (import_config_load ??= require("./config-load.js")).loadConfig))({ source, path: path ?? null, overrides, cases: (0, { source, globs }) });
}
function fromRoot(root, path) {
  return ((0, (import_node_path ??= require("node:path")).isAbsolute)(path) ? path : (0, (import_node_path ??= require("node:path")).relative)(root, (0, (import_node_path ??= require("node:path")).resolve)(path)) || ".").replaceAll("\\", "/");
}
async function projectTranscripts(paths, passOver) {
  const workspace = (0, (import_config_project_root$projectRoot ??= (import_config_project_root ??= require("./config-project-root.js")).projectRoot))();
  const found = paths.length > 0 ? (0, (import_transcripts_transcripts_2$openTranscripts ??= (import_transcripts_transcripts_2 ??= require("./transcripts-transcripts-2.js")).openTranscripts))(paths, process.cwd(), (import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).READERS), passOver) : await discover(workspace);
  return (0, (import_audit_project_log$withProjectLog ??= (import_audit_project_log ??= require("./audit-project-log.js")).withProjectLog))(found, workspace, process.env);
}
async function discover(workspace) {
  const { currentBranch } = await Promise.resolve().then(() => __toESM(require("./cli-git.js")));
  return (0, (import_transcripts_discover$discoverTranscripts ??= (import_transcripts_discover ??= require("./transcripts-discover.js")).discoverTranscripts))({ workspace, env: process.env, branch: currentBranch(workspace) ?? void 0 });
}
module.exports = {
  __esModule: true,
  projectConfig,
  projectTranscripts
};
var import_config_project_root$projectRoot;
var import_config_default_paths$DEFAULT_CONFIG_PATHS;
var import_config_load$folderSource;
var import_config_load$loadConfig;
var import_transcripts_transcripts_2$openTranscripts;
var import_transcripts_sessions$READERS;
var import_audit_project_log$withProjectLog;
var import_transcripts_discover$discoverTranscripts;
