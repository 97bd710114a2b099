var import_facts_policy_tool_names;
// src/rules/behavior/names.ts
function usesTool(call, tool) {
  const wanted = tool.toLowerCase();
  return (0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))(call).some((name) => name.toLowerCase() === wanted);
}
function isSameAgent(one, other) {
  const bare = (name) => lastPart(name).replace(/\.md$|[-_\s]/g, "");
  return bare(one) === bare(other);
}
function isSameModel(used, wanted) {
  const name = lastPart(used);
  return name === lastPart(wanted) || name.replace(/-(?:\d{8}|\d{4}-\d\d-\d\d)$/, "") === lastPart(wanted);
}
function pathEndsWith(path, ending) {
  return rooted(path).endsWith(rooted(ending));
}
function isInFolder(path, folder) {
  return `${rooted(path)}/`.includes(`${rooted(folder)}/`);
}
function rooted(path) {
  const parts = path.toLowerCase().split(/[\\/]/);
  return `/${parts.filter((part) => part !== "" && part !== ".").join("/")}`;
}
function lastPart(name) {
  return name.slice(name.lastIndexOf("/") + 1).toLowerCase();
}
module.exports = {
  __esModule: true,
  usesTool,
  isSameAgent,
  isSameModel,
  pathEndsWith,
  isInFolder
};
var import_facts_policy_tool_names$toolNamesOf;
