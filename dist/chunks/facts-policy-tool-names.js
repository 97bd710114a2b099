// src/facts/policy/tool-names.ts
var NAMES_BY_KIND, make_NAMES_BY_KIND = () => ({
  shell: ["bash", "shell"],
  read: ["read"],
  search: ["search"],
  edit: ["edit", "write"],
  fetch: ["webfetch", "fetch"],
  todos: ["todowrite"],
  ask: ["question"],
  plan: ["plan"],
  delegate: ["task"],
  post: ["post"],
  internal: [],
  unknown: []
});
var SEARCHES, make_SEARCHES = () => Object.entries({ glob: /glob|find/i, grep: /grep|^rg$|content/i, list: /^ls$|list/i });
var COMMON_TOOL_NAMES, make_COMMON_TOOL_NAMES = () => [
  ...Object.values(NAMES_BY_KIND ??= make_NAMES_BY_KIND()).flat(),
  ...(SEARCHES ??= make_SEARCHES()).map(([name]) => name)
];
function toolNamesOf({ tool, kind, effects }) {
  if (kind === "search") return [tool, "search", ...(SEARCHES ??= make_SEARCHES()).flatMap(([name, sign]) => sign.test(tool) ? name : [])];
  if (kind !== "edit") return [tool, ...(NAMES_BY_KIND ??= make_NAMES_BY_KIND())[kind]];
  const own = tool.toLowerCase();
  if ((NAMES_BY_KIND ??= make_NAMES_BY_KIND()).edit.includes(own)) return [tool, own];
  const writesWholeFile = own.includes("write") || effects.some((effect) => effect.kind === "write" && effect.created);
  return [tool, writesWholeFile ? "write" : "edit"];
}
module.exports = {
  __esModule: true,
  get COMMON_TOOL_NAMES() {
    return COMMON_TOOL_NAMES ??= make_COMMON_TOOL_NAMES();
  },
  toolNamesOf
};
