var import_config_schema_problems;
var import_validation_plan_file;
var import_config_regex;
var import_transcripts_json_value;
var import_input_diagnostic;
// src/config/plans/read-plan.ts
var PATH, make_PATH = () => /^(?![/~]|\.\.\/)(?=.*[./])[^:<>]+$/;
var PLANNING_FOLDER, make_PLANNING_FOLDER = () => /^(?![/~]|\.\.\/|[a-z]:)(.*\/)\.planning\//i;
function readPlan({ file, text }, named) {
  const yaml = new (import_config_schema_problems$YamlFile ??= (import_config_schema_problems ??= require("./config-schema-problems.js")).YamlFile)(file, (0, (import_validation_plan_file$mustHavesIn ??= (import_validation_plan_file ??= require("./validation-plan-file.js")).mustHavesIn))(text) ?? "");
  const mustHaves = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(yaml.data).must_haves);
  const itemsOf = (key) => listed(mustHaves[key]).map((item, index) => ({ item, by: yaml.placeOf(["must_haves", key, index]) }));
  const root = (PLANNING_FOLDER ??= make_PLANNING_FOLDER()).exec(file)?.[1] ?? "";
  const plan = { file, named, artifacts: (0, []), links: (0, []), prose: (0, []) };
  for (const { item, by } of itemsOf("artifacts")) addArtifact(plan, (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(item) ? item : { path: item }, root, by);
  for (const { item, by } of itemsOf("key_links")) addLink(plan, item, root, by);
  for (const { item, by } of itemsOf("truths")) plan.prose.push({ text: wordsOf(item), by });
  if (plan.artifacts.length + plan.links.length + plan.prose.length > 0) return plan;
  const message = "This plan requires nothing. List artifacts, key_links or truths under must_haves in its front matter.";
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file });
}
function addArtifact(plan, fields, root, by) {
  const path = pathIn(fields.path, root);
  if (path === null) {
    plan.prose.push({ text: wordsOf(fields.path ?? fields), by });
    return;
  }
  const lines = Number(fields.min_lines);
  const [contains, exports2] = [listed(fields.contains).map(wordsOf), listed(fields.exports).map(wordsOf)];
  const artifact = { path, min_lines: lines > 0 ? lines : void 0, contains, exports: exports2, by };
  plan.artifacts.push(artifact);
}
function addLink(plan, item, root, by) {
  const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item);
  const from = pathIn(fields.from, root);
  const to = pathIn(fields.to, root) ?? wordsOf(fields.to);
  const pattern = fields.pattern === void 0 ? null : (0, (import_config_regex$compileRegex ??= (import_config_regex ??= require("./config-regex.js")).compileRegex))(wordsOf(fields.pattern));
  if (from !== null && to !== "" && (pattern === null || "test" in pattern)) plan.links.push({ from, to, pattern, by });
  else plan.prose.push({ text: "from" in fields ? `${wordsOf(fields.from)} \u2192 ${to}` : wordsOf(item), by });
}
function pathIn(value, root) {
  const [word = ""] = typeof value === "string" ? value.trim().split(/:?\s|:\d/, 1) : [];
  const path = word.replaceAll("`", "");
  if (!(PATH ??= make_PATH()).test(path)) return null;
  return path.startsWith(root) ? path : root + path;
}
function listed(value) {
  return [value].flat().filter((item) => item !== void 0);
}
function wordsOf(value) {
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(value)) return String(value ?? "");
  return Object.entries(value).map(([key, item]) => `${key}: ${wordsOf(item)}`).join(", ");
}
module.exports = {
  __esModule: true,
  readPlan
};
var import_config_schema_problems$YamlFile;
var import_validation_plan_file$mustHavesIn;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$isFields;
var import_input_diagnostic$InputError;
var import_config_regex$compileRegex;
