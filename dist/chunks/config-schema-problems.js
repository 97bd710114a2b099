var import_validation_yaml_excess;
var import_rules_rule;
var import_input_suggest;
var import_input_diagnostic;
var import_runtime;
// src/config/yaml-file.ts
var import_yaml;
// src/config/schema/problems.ts
var TYPE_NAMES, make_TYPE_NAMES = () => ({
  object: "keys with values",
  record: "keys with values",
  array: "a list",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false"
});
function describeIssue(issue) {
  switch (issue.code) {
    case "unrecognized_keys": {
      const valid = Object.keys(issue.inst.shape);
      return issue.keys.map((key) => `Unknown key. ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(key, valid)}`).join("\n");
    }
    case "invalid_type":
      return mismatch((TYPE_NAMES ??= make_TYPE_NAMES())[issue.expected] ?? issue.expected, issue.input);
    case "invalid_value": {
      const valid = issue.values.map(String);
      if (typeof issue.input !== "string") return mismatch(`one of ${valid.join(", ")}`, issue.input);
      return `"${issue.input}" is not valid here. ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(issue.input, valid)}`;
    }
    case "invalid_union":
      return `${shown(issue.input)} is not valid here.`;
    case "too_small":
      return issue.origin === "number" ? `Use ${issue.minimum} or more.` : "This is empty. Fill it in, or remove it.";
    case "too_big":
      return `Use ${issue.maximum} or less.`;
    default:
      return void 0;
  }
}
function mismatch(expected, input) {
  return input === void 0 ? `This is missing. Give it ${expected}.` : `Expected ${expected}, but found ${shown(input)}.`;
}
function shown(value) {
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "keys with values" : JSON.stringify(value)?.slice(0, 80) ?? "Nothing";
}
function problemsOf(issues, parents) {
  return issues.flatMap((issue) => {
    const keys = [...parents, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      const messages = issue.message.split("\n");
      return issue.keys.map((key, index) => ({ keys: (0, [...keys, key]), message: messages[index] ?? issue.message }));
    }
    if (issue.code !== "invalid_union" || issue.errors.length === 0) return [(0, { keys, message: issue.message })];
    const closest = [...issue.errors].sort((a, b) => distanceOf(a) - distanceOf(b))[0] ?? [];
    return problemsOf(closest, keys);
  });
}
function distanceOf(issues) {
  const atTop = issues.filter(({ path }) => path.length === 0).map(({ code }) => code);
  if (atTop.includes("invalid_type")) return 2;
  return atTop.includes("invalid_value") ? 1 : 0;
}
// src/config/yaml-file.ts
var SYNTAX_FIXES, make_SYNTAX_FIXES = () => ({
  TAB_AS_INDENT: "Indent with spaces.",
  DUPLICATE_KEY: "Keep one of the two.",
  MULTIPLE_DOCS: 'Remove the "---" line, or split the file.',
  BAD_DQ_ESCAPE: "Put a pattern that has backslashes in single quotes."
});
var GENERAL_FIX = 'Check the indentation, and put quotes round a value that holds ": " or starts with *, [, { or @.';
var YamlFile = class {
  path;
  /** An empty file is an empty mapping, and a key with no value is as good as absent. */
  data;
  #document;
  #lines = new (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).LineCounter();
  constructor(path, text) {
    this.path = path;
    const source = text.replace(/\r(?!\n)/g, "\n");
    const excess = (0, (import_validation_yaml_excess$yamlExcess ??= (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).yamlExcess))(source);
    if (excess) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`This file is past the limit of ${excess}. Simplify or split it.`, { file: path });
    this.#document = (0, (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).parseDocument)(source, { lineCounter: this.#lines, prettyErrors: false, merge: true });
    const [error] = this.#document.errors;
    if (error) {
      const cause = error.code === "MULTIPLE_DOCS" ? "It holds several documents" : error.message;
      const message = `This is not valid YAML: ${cause}. ${(SYNTAX_FIXES ??= make_SYNTAX_FIXES())[error.code] ?? GENERAL_FIX}`;
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: path, line: this.#lines.linePos(error.pos[0]).line });
    }
    this.data = this.#toData();
  }
  /** Checks the value at `keys`, by default the whole file. */
  validate(schema, keys = []) {
    const value = keys.reduce((parent, key) => parent[key], this.data);
    const result = schema.safeParse(value, { error: describeIssue });
    if (result.success) return result.data;
    const faults = problemsOf(result.error.issues, keys).map((problem) => this.faultAt(problem.keys, problem.message));
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }
  faultAt(keys, message) {
    const name = keys.map((key, index) => typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`);
    return {
      severity: "error",
      ...this.placeOf(keys),
      message: keys.length ? `${name.join("")}: ${message}` : message
    };
  }
  /** The line of the deepest key on the path that the file has. */
  placeOf(keys) {
    let node = this.#document.contents;
    let offset = this.#document.contents?.range?.[0] ?? 0;
    for (const key of keys) {
      const { label, value } = childOf(node, key);
      if (!(0, (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).isNode)(label)) break;
      offset = label.range?.[0] ?? offset;
      node = value;
    }
    return { file: this.path, line: this.#lines.linePos(offset).line };
  }
  #toData() {
    try {
      return withoutNulls(this.#document.toJS()) ?? {};
    } catch (error) {
      const cause = error.message.split("\n")[0];
      const fix = "Put quotes round a value that starts with *, and write out aliases that repeat or contain themselves.";
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`An alias cannot be expanded: ${cause}. ${fix}`, { file: this.path });
    }
  }
};
function childOf(node, key) {
  if ((0, (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).isSeq)(node) && typeof key === "number") return { label: node.items[key], value: node.items[key] };
  if (!(0, (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).isMap)(node)) return {};
  const names = node.items.map((item) => (0, (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).isScalar)(item.key) ? String(item.key.value) : "");
  const exact = names.indexOf(String(key));
  const pair = node.items[exact >= 0 ? exact : names.map((import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf)).indexOf(String(key))];
  return { label: pair?.key, value: pair?.value };
}
function withoutNulls(value) {
  if (value === null || typeof value !== "object") return value ?? void 0;
  if (Array.isArray(value)) return value.map(withoutNulls);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutNulls(item)]));
}
module.exports = {
  __esModule: true,
  describeIssue,
  problemsOf,
  YamlFile
};
var import_input_suggest$suggest;
var import_validation_yaml_excess$yamlExcess;
var import_input_diagnostic$InputError;
var import_rules_rule$ruleIdOf;
