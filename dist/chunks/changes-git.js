var import_input_limits;
var import_input_diagnostic;
var import_node_child_process;
var import_node_path;
// src/changes/git.ts
var SETTINGS, make_SETTINGS = () => ({ "core.fsmonitor": "", "core.quotePath": "false" });
var ENVIRONMENT, make_ENVIRONMENT = () => ({ GIT_ALLOW_PROTOCOL: "", GIT_NO_LAZY_FETCH: "1", GIT_DIFF_OPTS: void 0, LC_ALL: "C" });
var GitError = class extends (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError) {
};
function git(folder, args, settings = {}) {
  const config = Object.entries({ ...SETTINGS ??= make_SETTINGS(), ...settings }).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
  const { error, status, stdout, stderr } = (0, (import_node_child_process ??= require("node:child_process")).spawnSync)("git", ["-C", folder, ...config, ...args], {
    // Windows looks for a program in the current folder first, where a pull request could put one.
    cwd: (0, (import_node_path ??= require("node:path")).dirname)(process.execPath),
    env: (0, { ...process.env, ...ENVIRONMENT ??= make_ENVIRONMENT() }),
    maxBuffer: (import_input_limits$MAX_GIT_OUTPUT_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_GIT_OUTPUT_BYTES)
  });
  if (error) throw new GitError(whyNotRun(error));
  if (status !== 0) throw new GitError(`Git could not read ${folder}: ${stderr.toString().trim()}`);
  return stdout;
}
function askGit(folder, args) {
  try {
    return git(folder, args);
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}
function lineOf(output) {
  return output.toString().replace(/\n$/, "");
}
function entriesOf(output) {
  return output?.toString().split("\0").slice(0, -1) ?? [];
}
function whyNotRun({ code }) {
  if (code === "ENOBUFS")
    return `The diff is over the limit of ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./input-limits.js")).megabytes))((import_input_limits$MAX_GIT_OUTPUT_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_GIT_OUTPUT_BYTES))}. Name a nearer base.`;
  return `Git could not be started (${code}). Install it and put it on the PATH, or judge without a base.`;
}
module.exports = {
  __esModule: true,
  GitError,
  git,
  askGit,
  lineOf,
  entriesOf
};
var import_input_diagnostic$InputError;
var import_input_limits$MAX_GIT_OUTPUT_BYTES;
var import_input_limits$megabytes;
