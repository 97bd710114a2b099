var import_engine_violations;
var import_engine_score;
var import_rules_behavior;
var import_engine_excerpt;
var import_config_rule_settings;
var import_input_any_of;
var import_input_group;
var import_input_diagnostic;
var import_node_path;
var import_node_path2;
// src/engine/checked-rule.ts
function checkedRule(settings, checks, violations) {
  const { rule, enabled, critical, weight, options, levels } = settings;
  return { rule, enabled, critical, weight, options, levels, checks, violations };
}
function scoresOf(rules, passThreshold) {
  return {
    passed: (0, (import_engine_score$passes ??= (import_engine_score ??= require("./engine-score.js")).passes))(rules, passThreshold),
    score: (0, (import_engine_score$scoreOf ??= (import_engine_score ??= require("./engine-score.js")).scoreOf))(rules),
    passThreshold,
    evaluationResults: rules.map((checked) => ({
      evaluator: checked.rule.id,
      critical: checked.critical,
      weight: checked.weight,
      applicable: checked.checks > 0 || checked.violations.length > 0,
      checks: checked.checks,
      passed: (0, (import_engine_score$passes ??= (import_engine_score ??= require("./engine-score.js")).passes))([checked], passThreshold),
      score: (0, (import_engine_score$scoreOf ??= (import_engine_score ??= require("./engine-score.js")).scoreOf))([checked]),
      violations: checked.violations
    }))
  };
}
function resultsOfRun(kind, rules, passThreshold) {
  if (rules.every(({ checks, violations }) => checks === 0 && violations.length === 0)) return [];
  return [(0, { kind, testCaseId: null, sessionId: null, ...scoresOf(rules, passThreshold), metadata: noMetadata() })];
}
function noMetadata() {
  return { agent: null, model: null, duration: null, cost: null };
}
// src/facts/changes/layout.ts
var KNOWN_PACKAGE, make_KNOWN_PACKAGE = () => /(?:^|\/)(?:packages|crates)\/[^/]+$/;
var CUSTOMARY_PACKAGE, make_CUSTOMARY_PACKAGE = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([KNOWN_PACKAGE ??= make_KNOWN_PACKAGE(), /^(?:apps|libs|services|modules)\/[^/]+$/]);
var PACKAGE_NAME, make_PACKAGE_NAME = () => /^[ \t{]{0,8}"?name"? ?[:=] ?"([^"\n]+)"/m;
var FROM_THE_GLOB, make_FROM_THE_GLOB = () => /(?:^|\/)[^/*]*\*.*/;
var ROOT = ".";
function selfAndFolders(path) {
  const all = [path];
  for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) all.push(path.slice(0, end));
  return path === ROOT ? all : [...all, ROOT];
}
var Layout = class {
  /** With no checkout, a path that is not known may still be there. */
  isComplete;
  files;
  #diff;
  #folders = /* @__PURE__ */ new Set();
  /** Each package's folder, with its manifest if that is known. */
  #packages = /* @__PURE__ */ new Map();
  #byLowerCase;
  #byName;
  #packagesByName;
  constructor(diff) {
    const changed = diff.files.flatMap(({ path, previousPath }) => previousPath ? [path, previousPath] : path);
    this.#diff = diff;
    this.isComplete = diff.tree !== null;
    this.files = /* @__PURE__ */ new Set([...changed, ...diff.tree?.paths ?? []]);
    for (const path of this.files) {
      for (let folder = (import_node_path ??= require("node:path")).posix.dirname(path); !this.#folders.has(folder); folder = (import_node_path ??= require("node:path")).posix.dirname(folder)) {
        this.#folders.add(folder);
        if (!this.isComplete && (CUSTOMARY_PACKAGE ??= make_CUSTOMARY_PACKAGE()).test(folder)) this.#packages.set(folder, null);
      }
      if ((import_rules_behavior$MANIFESTS ??= (import_rules_behavior ??= require("./rules-behavior.js")).MANIFESTS).includes((import_node_path ??= require("node:path")).posix.basename(path))) this.#packages.set((import_node_path ??= require("node:path")).posix.dirname(path), path);
    }
  }
  isFolder(path) {
    return this.#folders.has(path);
  }
  has(path) {
    return this.files.has(path) || this.#folders.has(path);
  }
  /** The repository's own spelling of a path from a machine that ignores case. */
  respelled(path) {
    if (this.has(path)) return path;
    this.#byLowerCase ??= new Map([...this.#folders, ...this.files].map((each) => [each.toLowerCase(), each]));
    return this.#byLowerCase.get(path.toLowerCase()) ?? path;
  }
  filesNamed(name) {
    this.#byName ??= (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))([...this.files], (path) => (import_node_path ??= require("node:path")).posix.basename(path));
    return this.#byName.get(name) ?? [];
  }
  packageOf(path) {
    const isPackage = (folder) => this.#packages.has(folder) || !this.has(folder) && folder !== path && (CUSTOMARY_PACKAGE ??= make_CUSTOMARY_PACKAGE()).test(folder);
    return selfAndFolders(path).find(isPackage) ?? ROOT;
  }
  /** The folder of the package that a command names. In a repository of one package, any name means that one. */
  packageNamed(name) {
    this.#packagesByName ??= this.#namePackages();
    const found = this.#packagesByName.get(name) ?? this.#packagesByName.get((import_node_path ??= require("node:path")).posix.basename(name));
    return found ?? (this.#packages.size > Number(this.#packages.has(ROOT)) ? null : ROOT);
  }
  #namePackages() {
    const byName = new Map([...this.#packages.keys()].map((folder) => [(import_node_path ??= require("node:path")).posix.basename(folder), folder]));
    for (const [folder, manifest] of this.#packages) {
      const name = (PACKAGE_NAME ??= make_PACKAGE_NAME()).exec((manifest && this.#diff.tree?.read(manifest)) ?? "")?.[1];
      if (name) byName.set(name, folder);
    }
    return byName;
  }
};
// src/engine/changes/locate.ts
// src/engine/changes/path-endings.ts
function endingsOf(path) {
  return path.split("/").map((_, from, parts) => parts.slice(from).join("/"));
}
// src/engine/changes/locate.ts
function locatorOf(diff) {
  const name = diff.isPullRequest ? "pull request" : "change";
  const changed = /* @__PURE__ */ new Map();
  for (const file of diff.files) if (file.previousPath) changed.set(file.previousPath, file);
  for (const file of diff.files) changed.set(file.path, file);
  const changedNames = new Set([...changed.keys()].map(fileNameOf));
  function sight(trace, path, isMapped) {
    const file = path === null ? void 0 : changed.get(path);
    if (file) return sightInChange(trace, file, file.path !== path, name);
    if (path !== null && isMapped && !diff.tree)
      return { location: null, undone: isLeftAlone(path) && trace.isUndone?.([], null) === true };
    if (path === null || !diff.tree?.paths.has(path)) return { location: null, undone: false };
    const text = trace.isUndone && diff.unlisted === 0 ? diff.tree.read(path) : null;
    return { location: headLocation(path, trace.line), undone: text !== null && trace.isUndone?.([], text) === true };
  }
  function isLeftAlone(path) {
    const mayBeListed = changedNames.has(fileNameOf(path)) || selfAndFolders(path).some((each) => changed.has(each));
    return diff.unlisted === 0 && !mayBeListed;
  }
  function ownPath(path) {
    if (!/^(?:file:|\/)/.test(path)) return path.replace(/^\.\//, "");
    return endingsOf(path).find((ending) => changed.has(ending) || diff.tree?.paths.has(ending)) ?? null;
  }
  return (toRepository = ownPath, written = []) => {
    const isMapped = written.some((path) => changed.has(toRepository(path) ?? ""));
    return ({ file, traces }) => {
      const all = traces?.() ?? (file ? [file] : []);
      const sightings = all.map((trace) => sight(trace, toRepository(trace.path), isMapped));
      const standing = sightings.filter(({ undone }) => !undone);
      const best = standing.find(({ location }) => location?.inDiff) ?? standing.find(({ location }) => location);
      return best ?? { location: null, undone: sightings.length > 0 && standing.length === 0 };
    };
  };
}
var fileNameOf = (path) => (import_node_path2 ??= require("node:path")).posix.basename(path).toLowerCase();
function sightInChange(trace, file, hasMoved, name) {
  const { path, lines, change } = file;
  const found = lines ? lineOf(trace, lines) : void 0;
  if (found) {
    const side = found.kind === "removed" ? "base" : "head";
    return {
      location: (0, { path, line: found.line, side, inDiff: true }),
      remark: trace.remark?.(found, name),
      undone: false
    };
  }
  if (change === "removed") return { location: (0, { path, line: null, side: "base", inDiff: false }), undone: false };
  const undone = !hasMoved && lines !== null && trace.isUndone?.(lines, file.text()) === true;
  return { location: headLocation(path, trace.line), undone };
}
function keeping(locate) {
  return locate && ((finding) => ({ ...locate(finding), undone: false }));
}
function lineOf({ line, find }, lines) {
  return line ? lines.find((each) => each.kind !== "removed" && each.line === line) : find?.(lines);
}
function headLocation(path, line = null) {
  return { path, line, side: "head", inDiff: false };
}
// src/engine/missing.ts
var MESSAGE_LENGTH = 1500;
function isOnlyAbsent(diagnostics) {
  return diagnostics.every(({ severity, absent }) => severity !== "error" || absent);
}
function settleAbsence({ required, reason, scope }, diagnostics, passThreshold) {
  const searches = diagnostics.filter((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError));
  const others = diagnostics.filter(({ severity }) => severity !== "error");
  if (!required) {
    const notes = [(0, { file: null, message: reason }), ...searches].map((note) => ({
      ...note,
      severity: "info"
    }));
    return { results: (0, []), diagnostics: (0, [...notes, ...others]) };
  }
  const finding = {
    type: "missing",
    message: (0, (import_engine_excerpt$excerptOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).excerptOf))([reason, ...searches.map((import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))].join(" "), MESSAGE_LENGTH),
    remedy: "Run the gate after the agent in the same job, or pass its transcript in `transcripts` or `artifacts`. For a session on a laptop, commit its record: `agent-governance export --output .agent-sessions`. If people work here without an agent too, see `on-missing` and `agent_signals`."
  };
  return { results: (0, [transcriptResult(finding, scope, passThreshold)]), diagnostics: others };
}
function transcriptResult({ type, message, remedy }, scope, passThreshold) {
  const id = (0, (import_engine_violations$findingId ??= (import_engine_violations ??= require("./engine-violations.js")).findingId))(scope, "transcript", type);
  const violation = { id, type, severity: "error", message, remedy, waiver: null, evidence: (0, []) };
  const rule = {
    evaluator: "transcript",
    critical: true,
    weight: (import_config_rule_settings$DEFAULT_WEIGHT ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).DEFAULT_WEIGHT),
    applicable: true,
    checks: 1,
    violations: (0, [violation])
  };
  const scores = { passed: false, score: (0, (import_engine_score$scoreOf ??= (import_engine_score ??= require("./engine-score.js")).scoreOf))([rule]) };
  return {
    kind: "session",
    testCaseId: null,
    sessionId: null,
    ...scores,
    passThreshold,
    evaluationResults: (0, [(0, { ...rule, ...scores })]),
    metadata: noMetadata()
  };
}
module.exports = {
  __esModule: true,
  checkedRule,
  scoresOf,
  resultsOfRun,
  noMetadata,
  get KNOWN_PACKAGE() {
    return KNOWN_PACKAGE ??= make_KNOWN_PACKAGE();
  },
  get FROM_THE_GLOB() {
    return FROM_THE_GLOB ??= make_FROM_THE_GLOB();
  },
  ROOT,
  selfAndFolders,
  Layout,
  endingsOf,
  locatorOf,
  keeping,
  isOnlyAbsent,
  settleAbsence,
  transcriptResult
};
var import_engine_score$passes;
var import_engine_score$scoreOf;
var import_input_any_of$anyOf;
var import_rules_behavior$MANIFESTS;
var import_input_group$groupBy;
var import_input_diagnostic$isError;
var import_engine_excerpt$excerptOf;
var import_input_diagnostic$describeDiagnostic;
var import_engine_violations$findingId;
var import_config_rule_settings$DEFAULT_WEIGHT;
