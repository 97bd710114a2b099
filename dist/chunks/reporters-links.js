var import_rules_registry;
// src/reporters/links.ts
var HOME, make_HOME = () => ({ repository: "org/agent-governance", ref: "v1" });
var ENGINE_PAGES, make_ENGINE_PAGES = () => /* @__PURE__ */ new Map([
  ["transcript", "waivers.md#when-there-is-no-transcript"],
  ["transcript/unrelated", "waivers.md#when-the-transcripts-are-of-other-work"],
  ["behavior/no_session", "test-cases.md#which-sessions-a-case-applies-to"],
  ["behavior/run_failed", "run.md#when-a-case-cannot-be-run"]
]);
function ruleUrl(origin, rule, type) {
  const rulePage = (import_rules_registry$RULES ??= (import_rules_registry ??= require("./rules-registry.js")).RULES).some(({ id }) => id === rule) ? `rules/${rule}.md` : "custom-rules.md";
  return pageUrl(origin, (ENGINE_PAGES ??= make_ENGINE_PAGES()).get(`${rule}/${type}`) ?? (ENGINE_PAGES ??= make_ENGINE_PAGES()).get(rule) ?? rulePage);
}
function pageUrl({ action }, page) {
  const { repository, ref } = action && isPlain(action.repository) && isPlain(action.ref) ? action : HOME ??= make_HOME();
  return `https://github.com/${repository}/blob/${ref}/docs/${page}`;
}
function isPlain(name) {
  return /^\w[\w./-]{0,199}$/.test(name) && !name.includes("..");
}
module.exports = {
  __esModule: true,
  get HOME() {
    return HOME ??= make_HOME();
  },
  get ENGINE_PAGES() {
    return ENGINE_PAGES ??= make_ENGINE_PAGES();
  },
  ruleUrl,
  pageUrl
};
var import_rules_registry$RULES;
