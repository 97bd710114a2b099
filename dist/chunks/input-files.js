var import_input_limits;
var import_input_diagnostic;
var import_minimatch;
var import_node_fs;
var import_node_path;
// src/input/files.ts
var PASSED_OVER, make_PASSED_OVER = () => /* @__PURE__ */ new Set([".git", "node_modules"]);
var GLOB_SIGN, make_GLOB_SIGN = () => /[*?[{(]/;
var NOT_A_FILE = "This is a pipe, a socket or a device. Save what it gives in a file, and name that.";
var REASONS, make_REASONS = () => ({
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOENT: "it does not exist",
  EISDIR: "it is a folder",
  ELOOP: "its links form a loop"
});
function findFiles(input, cwd) {
  const path = (0, (import_node_path ??= require("node:path")).resolve)(cwd, input);
  const stats = statOf(path);
  if (stats?.isFile()) return [path];
  if (stats?.isDirectory()) return walk(path, null, cwd);
  if (stats) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(NOT_A_FILE, { file: displayPath(path, cwd) });
  const { root, pattern } = splitAtGlob(input, cwd);
  if (!pattern) return [];
  const glob = new (import_minimatch$$ ??= (import_minimatch ??= require("./minimatch.js")).$)(pattern, { dot: true, nocomment: true, nonegate: true });
  return statOf(root)?.isDirectory() ? walk(root, glob, cwd) : [];
}
function splitAtGlob(input, cwd) {
  const segments = withSlashes(input).split("/");
  const firstGlob = segments.findIndex((segment) => (GLOB_SIGN ??= make_GLOB_SIGN()).test(segment));
  if (firstGlob < 0) return { root: (0, (import_node_path ??= require("node:path")).resolve)(cwd, input), pattern: "" };
  return {
    root: (0, (import_node_path ??= require("node:path")).resolve)(cwd, [...segments.slice(0, firstGlob), "."].join("/")),
    pattern: segments.slice(firstGlob).filter(Boolean).join("/")
  };
}
function walk(root, rootGlob, cwd) {
  const files = [];
  const entered = /* @__PURE__ */ new Set();
  let searched = 0;
  const enter = (folder, prefix, glob) => {
    const real = (import_node_fs ??= require("node:fs")).realpathSync.native(folder);
    if (entered.has(real)) return;
    entered.add(real);
    const names = namesIn(folder, cwd);
    searched += names.length;
    if (searched > (import_input_limits$MAX_SEARCHED ??= (import_input_limits ??= require("./input-limits.js")).MAX_SEARCHED)) {
      const message = `The search passed the limit of ${(import_input_limits$MAX_SEARCHED ??= (import_input_limits ??= require("./input-limits.js")).MAX_SEARCHED)} files and folders. Name a narrower folder.`;
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: displayPath(root, cwd) });
    }
    for (const name of names) visit((0, (import_node_path ??= require("node:path")).join)(folder, name), prefix + name, glob);
  };
  const visit = (path, inner, glob) => {
    const stats = statOf(path);
    if (!glob || glob.match(inner)) {
      if (stats?.isFile()) files.push(path);
      else if (stats?.isDirectory()) enter(path, "", null);
    } else if (stats?.isDirectory() && glob.match(inner, true)) enter(path, `${inner}/`, glob);
  };
  enter(root, "", rootGlob);
  return files.sort();
}
function namesIn(folder, cwd) {
  const names = reading(displayPath(folder, cwd), () => (0, (import_node_fs ??= require("node:fs")).readdirSync)(folder));
  return names.filter((name) => !(PASSED_OVER ??= make_PASSED_OVER()).has(name)).sort();
}
function statOf(path) {
  try {
    return (0, (import_node_fs ??= require("node:fs")).statSync)(path, { throwIfNoEntry: false }) ?? null;
  } catch {
    return null;
  }
}
function readBytes(path, name) {
  return reading(name, () => {
    const stats = (0, (import_node_fs ??= require("node:fs")).statSync)(path);
    if (!stats.isFile() && !stats.isDirectory()) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(NOT_A_FILE, { file: name });
    if (stats.size <= (import_input_limits$MAX_FILE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_FILE_BYTES)) return (0, (import_node_fs ??= require("node:fs")).readFileSync)(path);
    const message = `The file is ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./input-limits.js")).megabytes))(stats.size)}, and the limit is ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./input-limits.js")).megabytes))((import_input_limits$MAX_FILE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_FILE_BYTES))}. Leave it out.`;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: name });
  });
}
function reading(name, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    const reason = (REASONS ??= make_REASONS())[String(error.code)] ?? `the system reports ${error.code}`;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`This cannot be read: ${reason}. Make it readable, or leave it out.`, { file: name });
  }
}
function isInside(path, folder) {
  const inner = (0, (import_node_path ??= require("node:path")).relative)(folder, path);
  return inner !== ".." && !inner.startsWith(`..${(import_node_path ??= require("node:path")).sep}`) && !(0, (import_node_path ??= require("node:path")).isAbsolute)(inner);
}
function displayPath(path, cwd) {
  return withSlashes(isInside(path, cwd) ? (0, (import_node_path ??= require("node:path")).relative)(cwd, path) || "." : path);
}
function withSlashes(path) {
  return path.replaceAll((import_node_path ??= require("node:path")).sep, "/");
}
module.exports = {
  __esModule: true,
  findFiles,
  splitAtGlob,
  statOf,
  readBytes,
  reading,
  isInside,
  displayPath
};
var import_input_diagnostic$InputError;
var import_minimatch$$;
var import_input_limits$MAX_SEARCHED;
var import_input_limits$MAX_FILE_BYTES;
var import_input_limits$megabytes;
