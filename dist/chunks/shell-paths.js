var import_node_path;
// src/shell/paths.ts
var ROOTED, make_ROOTED = () => /^(?:[/~$`]|[A-Za-z]:(?:[/\\]|$))/;
var UNTIDY, make_UNTIDY = () => /(?:^|\/)\.\.?(?:\/|$)|\/\/|\/$/;
var NEEDLESS, make_NEEDLESS = () => /\/\.?(?=\/|$)/g;
function isRooted(path) {
  return (ROOTED ??= make_ROOTED()).test(path);
}
function joinPath(directory, path) {
  if (path === "." && directory === ".") return path;
  if (path === ".") return joinPath(".", directory);
  const joined = directory === "." || isRooted(path) ? path : `${directory}/${path}`;
  if (!(UNTIDY ??= make_UNTIDY()).test(joined)) return joined || ".";
  if (!joined.includes("..")) return joined.replace(NEEDLESS ??= make_NEEDLESS(), "").replace(/^\.\//, "") || "/";
  const root = /^(?:~|\$)[^/]*/.exec(joined)?.[0] ?? "";
  const rest = (import_node_path ??= require("node:path")).posix.normalize(root ? `.${joined.slice(root.length)}` : joined).replace(/(?<=.)\/$/, "");
  if (!root) return rest;
  return rest === "." ? root : `${root}/${rest}`;
}
module.exports = {
  __esModule: true,
  isRooted,
  joinPath
};
