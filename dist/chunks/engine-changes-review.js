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
var import_engine_changes_ids;
var import_validation_plan_file;
var import_engine_missing;
var import_engine_rule_plan;
var import_config_agents_entry;
var import_facts_edits_fingerprints;
var import_facts_calls_roles;
var import_engine_violations;
var import_engine_report;
var import_engine_score;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
var import_engine_excerpt;
var import_config_rule_settings;
var import_config_presets;
var import_facts_calls_code_changes;
var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_rules_rule;
var import_session_event;
var import_input_group;
var import_input_diagnostic;
var import_input_pattern;
var import_minimatch;
var import_runtime;
var import_node_path;
var import_node_path2;
var import_node_path3;
var import_node_path4;
var import_node_path5;
var import_node_path6;
// src/changes/source/languages.ts
var UNKNOWN_LANGUAGE, make_UNKNOWN_LANGUAGE = () => ({ is: "not_analysed", why: "language" });
var NO_CHECKOUT, make_NO_CHECKOUT = () => ({ is: "not_analysed", why: "no_checkout" });
var TOO_LARGE, make_TOO_LARGE = () => ({ is: "not_analysed", why: "too_large" });
async function loadLanguages() {
  const [{ javascript }, { python }, { go }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./changes-source-javascript-javascript.js"))),
    Promise.resolve().then(() => __toESM(require("./changes-source-python-python.js"))),
    Promise.resolve().then(() => __toESM(require("./changes-source-go-go.js")))
  ]);
  return [javascript, python, go];
}
async function sourceOf({ files, tree }) {
  const languages = await loadLanguages();
  const changed = new Map(files.map((file) => [file.path, file]));
  const isNew = (path) => changed.get(path)?.change === "added";
  const wiringFor = tree && (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((language) => language.wiringIn(tree, isNew));
  const languageOf = (path) => languages.find((language) => language.reads(path));
  function substanceIn(path, read) {
    const language = languageOf(path);
    if (!language) return UNKNOWN_LANGUAGE ??= make_UNKNOWN_LANGUAGE();
    const text = read();
    if (text === null) return tree ? TOO_LARGE ??= make_TOO_LARGE() : NO_CHECKOUT ??= make_NO_CHECKOUT();
    return language.substanceOf(path, text);
  }
  const textOf = (path) => changed.get(path)?.text() ?? tree?.read(path) ?? null;
  return {
    textOf,
    substanceOf: (path) => substanceIn(path, () => textOf(path)),
    formerSubstanceOf: (file) => substanceIn(file.previousPath ?? file.path, () => formerTextOf(file)),
    wiringOf(path) {
      const language = languageOf(path);
      if (!language) return UNKNOWN_LANGUAGE ??= make_UNKNOWN_LANGUAGE();
      return wiringFor ? wiringFor(language)(path) : NO_CHECKOUT ??= make_NO_CHECKOUT();
    }
  };
}
function formerTextOf(file) {
  const text = file.text();
  if (text === null || file.lines === null) return null;
  const added = new Set(file.lines.flatMap(({ kind, line }) => kind === "added" ? line : []));
  const removed = new Map(file.lines.filter(({ kind }) => kind === "removed").map(({ line, text: text2 }) => [line, text2]));
  const kept = text.split("\n").filter((_, index) => !added.has(index + 1));
  let next = 0;
  return Array.from({ length: kept.length + removed.size }, (_, index) => removed.get(index + 1) ?? kept[next++]).join(
    "\n"
  );
}
// src/config/plans/run-plans.ts
var PLAN_NAME, make_PLAN_NAME = () => /plan[^/]*\.md$/i;
var SUMMARY_ENDING, make_SUMMARY_ENDING = () => /SUMMARY\.md$/;
async function plansOfRun(named, given, facts) {
  const diagnostics = [];
  const known = new Set([...named, ...given].map(({ file }) => file));
  const changed = plansInChange(facts).filter(({ file }) => !known.has(file));
  if (given.length + changed.length === 0) return { plans: named, diagnostics };
  const { readPlan } = await Promise.resolve().then(() => __toESM(require("./config-plans-read-plan.js")));
  const unread = [];
  const plans = [
    ...named,
    ...given.flatMap((each) => (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => readPlan(each, true)) ?? []),
    ...changed.flatMap((each) => (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(unread, () => readPlan(each, false)) ?? [])
  ];
  for (const fault of unread)
    diagnostics.push({ ...fault, severity: "warning", message: `This plan was not checked. ${fault.message}` });
  return { plans, diagnostics };
}
function plansInChange({ files, source }) {
  const paths = files.flatMap(({ path, changed }) => {
    if (changed?.change === "added") return path.replace(SUMMARY_ENDING ??= make_SUMMARY_ENDING(), "PLAN.md");
    return changed?.change === "modified" ? path : [];
  });
  return [...new Set(paths)].filter((path) => (PLAN_NAME ??= make_PLAN_NAME()).test(path) && (0, (import_facts_calls_roles$roleOf ??= (import_facts_calls_roles ??= require("./facts-calls-roles.js")).roleOf))((import_node_path ??= require("node:path")).posix.dirname(path)) !== "test").map((file) => ({ file, text: source.textOf(file) ?? "" })).filter(({ text }) => (0, (import_validation_plan_file$mustHavesIn ??= (import_validation_plan_file ??= require("./validation-plan-file.js")).mustHavesIn))(text) !== null);
}
// src/facts/changes/chronicle.ts
// src/facts/changes/languages.ts
var ANY_LANGUAGE = "any";
var LANGUAGES, make_LANGUAGES = () => ({
  javascript: [
    "vitest jest mocha ava jasmine node bun deno",
    ".js .jsx .mjs .cjs .ts .tsx .mts .cts .vue .svelte .astro package.json tsconfig.json"
  ],
  python: ["pytest unittest tox", ".py .pyi pyproject.toml requirements.txt"],
  go: ["go gotestsum", ".go go.mod"],
  rust: ["cargo nextest", ".rs Cargo.toml"],
  ruby: ["minitest rspec", ".rb Gemfile"],
  php: ["phpunit pest", ".php composer.json"],
  jvm: ["maven gradle", ".java .kt .kts .scala .groovy .gradle pom.xml"],
  dotnet: ["dotnet", ".cs .fs .vb .csproj"],
  elixir: ["mix", ".ex .exs"],
  dart: ["dart", ".dart pubspec.yaml"],
  swift: ["swift", ".swift"]
});
var indexOf = (side) => new Map(Object.entries(LANGUAGES ??= make_LANGUAGES()).flatMap(([language, lists]) => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(lists[side]).map((key) => [key, language])));
var BY_RUNNER, make_BY_RUNNER = () => indexOf(0);
var BY_FILE, make_BY_FILE = () => indexOf(1);
var PACKAGE_MANAGER, make_PACKAGE_MANAGER = () => /^(?:npm|pnpm|yarn)$/;
function languageOfRunner(runner) {
  return (BY_RUNNER ??= make_BY_RUNNER()).get(runner ?? "") ?? ((PACKAGE_MANAGER ??= make_PACKAGE_MANAGER()).test(runner ?? "") ? "javascript" : ANY_LANGUAGE);
}
function languageOfFile(path) {
  return (BY_FILE ??= make_BY_FILE()).get((import_node_path3 ??= require("node:path")).posix.extname(path)) ?? (BY_FILE ??= make_BY_FILE()).get((import_node_path3 ??= require("node:path")).posix.basename(path)) ?? ANY_LANGUAGE;
}
// src/facts/changes/reach.ts
var BESIDE_THE_CODE, make_BESIDE_THE_CODE = () => /(?:^|\/)(?:(?:tests?|__tests__|spec|e2e|build|[^/.]+\.\w*Tests?)(?:\/.*)?|src)$/;
var AFTER_THE_PATH, make_AFTER_THE_PATH = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([/::.*|:\d+$|\/?\.{3}$/, (import_engine_missing$FROM_THE_GLOB ??= (import_engine_missing ??= require("./engine-missing.js")).FROM_THE_GLOB)]);
function reachOf(run, { pathOf }, layout) {
  const place = (path) => pathOf((0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(run.directory, path.replace(AFTER_THE_PATH ??= make_AFTER_THE_PATH(), "") || (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT)));
  const isPath = (word, path) => path !== null && (layout.has(path) || !layout.isComplete && word.includes("/"));
  const pathsIn = (words) => words.flatMap((word) => [place(word)].filter((path) => isPath(word, path)));
  const failedIn = pathsIn(run.failedIn ?? []);
  if (failedIn.length === run.failedIn?.length) return everythingIn(failedIn.map((path) => codeOf(path, run, layout)));
  if (run.packages) return everythingIn(run.packages.flatMap((name) => packagesOf(name, place(name), layout)));
  const tests = pathsIn(run.filters);
  if (tests.length > 0) return { code: tests.map((path) => codeOf(path, run, layout)), tests };
  const folder = place((import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT));
  return folder === null ? everythingIn([]) : { code: (0, [besideTests(folder)]), tests: (0, [folder]) };
}
var everythingIn = (folders) => ({ code: folders, tests: folders });
var besideTests = (folder) => folder.replace(BESIDE_THE_CODE ??= make_BESIDE_THE_CODE(), "") || (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT);
function codeOf(tests, { runner }, layout) {
  if (languageOfRunner(runner) !== "go") return besideTests(layout.packageOf(tests));
  return besideTests(tests.endsWith(".go") ? (import_node_path4 ??= require("node:path")).posix.dirname(tests) : tests);
}
function packagesOf(name, asPath, layout) {
  if (asPath !== null && layout.isFolder(asPath)) return [asPath];
  return [layout.packageNamed(name.replace(/^\.{3}|\.{3}$|^:/g, "")) ?? []].flat();
}
// src/facts/changes/chronicle.ts
var MOST_GLOBS = 50;
var EVERY_SESSION, make_EVERY_SESSION = () => -1;
var EVERY_RUNNER = "every";
function compare(one, other) {
  if (one.session === other.session) return one.at.order - other.at.order;
  return one.at.time === null || other.at.time === null ? 0 : one.at.time - other.at.time;
}
var Chronicle = class {
  #changes = /* @__PURE__ */ new Map();
  #runs = /* @__PURE__ */ new Map();
  constructor(placements, layout, changed) {
    const local = new Set(placements.flatMap(({ isForeign, edits }) => isForeign ? [] : [edits.workspace]));
    const globs = [];
    placements.forEach((placement, session) => {
      const { edits, pathOf } = placement;
      for (const file of edits.files) {
        const path = pathOf(file.path);
        if (path === null || path === (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT)) continue;
        if (path.includes("*")) globs.push({ path, at: file.at, session });
        else (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(this.#changes, path, { ...file, path, session });
      }
      if (!local.has(edits.workspace)) return;
      for (const run of edits.runs) this.#addRun({ ...run, session }, placement, layout);
    });
    for (const glob of globs.slice(-MOST_GLOBS)) {
      const pattern = (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))([`/${glob.path}`]);
      for (const path of changed.filter((each) => pattern.test(`/${each}`)))
        (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(this.#changes, path, { ...glob, path });
    }
  }
  /** Each session's last change to a file or to a folder that holds it, oldest first. */
  changesTo(path) {
    return (0, (import_engine_missing$selfAndFolders ??= (import_engine_missing ??= require("./engine-missing.js")).selfAndFolders))(path).flatMap((each) => this.#changes.get(each) ?? []).sort(compare);
  }
  /** The last passing or failing runs that reach a file: of the session that changed it, and of any other. */
  runsOf(path, session, passed) {
    const name = (import_node_path2 ??= require("node:path")).posix.basename(path);
    const part = (0, (import_facts_calls_roles$roleOf ??= (import_facts_calls_roles ??= require("./facts-calls-roles.js")).roleOf))(name) === "test" && name !== "conftest.py" ? "tests" : "code";
    const language = languageOfFile(path);
    const runners = language === ANY_LANGUAGE ? [EVERY_RUNNER] : [language, ANY_LANGUAGE];
    const keys = (0, (import_engine_missing$selfAndFolders ??= (import_engine_missing ??= require("./engine-missing.js")).selfAndFolders))(path).flatMap(
      (folder) => runners.flatMap((runner) => [session, EVERY_SESSION ??= make_EVERY_SESSION()].map((whose) => keyOf(whose, passed, runner, part, folder)))
    );
    return keys.flatMap((key) => this.#runs.get(key) ?? []).sort(compare);
  }
  #addRun(run, placement, layout) {
    const reach = reachOf(run, placement, layout);
    const sessions = run.at.time === null ? [run.session] : [run.session, EVERY_SESSION ??= make_EVERY_SESSION()];
    const keys = ["code", "tests"].flatMap(
      (part) => reach[part].flatMap(
        (folder) => [languageOfRunner(run.runner), EVERY_RUNNER].flatMap(
          (runner) => sessions.map((whose) => keyOf(whose, run.passed, runner, part, folder))
        )
      )
    );
    for (const key of keys) if (compare(run, this.#runs.get(key) ?? run) >= 0) this.#runs.set(key, run);
  }
};
var keyOf = (session, passed, runner, part, folder) => `${session} ${passed} ${runner} ${part} ${folder}`;
// src/facts/changes/token-row.ts
function tokensIn(lines, path) {
  return lines.flatMap((line) => (0, (import_facts_edits_fingerprints$tokensOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).tokensOf))(line.text, path).map((token) => ({ hash: (0, (import_facts_edits_fingerprints$hashOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).hashOf))(token), line })));
}
function search(tokens, sought) {
  const found = /* @__PURE__ */ new Set();
  let knownUpTo = 0;
  const unknown = tokens.filter((_, start) => {
    let row = 0;
    for (let length = 1; length <= (import_facts_edits_fingerprints$MOST_TOKENS ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).MOST_TOKENS) && start + length <= tokens.length; length++) {
      row = (0, (import_facts_edits_fingerprints$extended ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).extended))(row, tokens[start + length - 1].hash);
      const fingerprint = (0, (import_facts_edits_fingerprints$fingerprintOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).fingerprintOf))(row, length);
      if (!sought.has(fingerprint)) continue;
      found.add(fingerprint);
      knownUpTo = Math.max(knownUpTo, start + length);
    }
    return start >= knownUpTo;
  });
  return { found, unknown };
}
function firstUnmatched(tokens, others) {
  const spare = /* @__PURE__ */ new Map();
  for (const { hash } of others) spare.set(hash, (spare.get(hash) ?? 0) + 1);
  return tokens.find(({ hash }) => {
    const count = spare.get(hash) ?? 0;
    spare.set(hash, count - 1);
    return count <= 0;
  });
}
// src/facts/changes/difference.ts
var SOMEWHERE, make_SOMEWHERE = () => ({ line: null });
function differenceOf(file, history) {
  const last = history.at(-1);
  if (file.change === "removed") return last?.content ? SOMEWHERE ??= make_SOMEWHERE() : null;
  if (!last?.content) return null;
  const text = file.text() ?? addedTextOf(file);
  const { digest } = last.content;
  if (digest && text !== null && (0, (import_facts_edits_fingerprints$digestOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).digestOf))(text, file.path) === digest) return null;
  const sides = sidesOf(file, text);
  if (digest) return fromWhole(file, last.content, sides);
  const since = Math.max(
    0,
    history.findLastIndex(({ content }) => content?.digest)
  );
  return fromParts(last.content, history.slice(since), sides);
}
function fromWhole({ change }, content, sides) {
  const [wrote, kept] = [(0, (import_facts_edits_fingerprints$readFingerprints ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).readFingerprints))(content.wrote), (0, (import_facts_edits_fingerprints$readFingerprints ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).readFingerprints))(content.kept)];
  const { found, unknown } = search(sides.head, /* @__PURE__ */ new Set([...wrote, ...kept]));
  const foreign = firstUnmatched(unknown.filter(isAdded), sides.removed);
  if (foreign) return { line: foreign.line.line };
  if (!sides.isWhole) return null;
  const isLost = (each) => !found.has(each);
  if (isRemoved([...wrote, ...kept].filter(isLost), sides) || !content.blind && wrote.some(isLost)) return SOMEWHERE ??= make_SOMEWHERE();
  const hasBaseMoved = change !== "added" && (!unknown.every(isAdded) || kept.some(isLost));
  return hasBaseMoved ? null : { line: unknown[0]?.line.line ?? null };
}
function fromParts(last, history, sides) {
  const contents = history.flatMap(({ content }) => content ?? []);
  const all = (part) => contents.flatMap((content) => (0, (import_facts_edits_fingerprints$readFingerprints ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).readFingerprints))(content[part]));
  const { found, unknown } = search(sides.head, /* @__PURE__ */ new Set([...all("wrote"), ...all("kept")]));
  const lost = (text) => sides.isWhole ? (0, (import_facts_edits_fingerprints$readFingerprints ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).readFingerprints))(text).filter((each) => !found.has(each)) : [];
  const isAllShown = contents.length === history.length && !contents.some(({ partial }) => partial);
  const foreign = isAllShown ? firstUnmatched(unknown.filter(isAdded), sides.removed) : void 0;
  if (foreign) return { line: foreign.line.line };
  if (!last.blind && lost(last.wrote).length > 0) return SOMEWHERE ??= make_SOMEWHERE();
  if (!isAllShown) return null;
  const gone = new Set(all("gone"));
  if (contents.some(({ seen }) => seen)) {
    const missed = lost(last.wrote + last.kept).filter((each) => !gone.has(each));
    return isRemoved(missed, sides) ? SOMEWHERE ??= make_SOMEWHERE() : null;
  }
  const unexplained = search(sides.base, gone).unknown.filter(({ line }) => line.kind === "removed");
  return firstUnmatched(unexplained, sides.added) ? SOMEWHERE ??= make_SOMEWHERE() : null;
}
var isAdded = ({ line }) => line.kind === "added";
var isRemoved = (lost, { removed }) => lost.length > 0 && search(removed, new Set(lost)).found.size > 0;
function addedTextOf({ change, lines }) {
  return change === "added" && lines ? lines.map(({ text }) => text).join("\n") : null;
}
function sidesOf({ path, change, lines }, text) {
  const patch = lines ?? [];
  const added = new Set(patch.flatMap(({ kind, line }) => kind === "added" ? line : []));
  const lineOf = (text2, at) => ({
    kind: change === "added" || added.has(at + 1) ? "added" : "context",
    line: at + 1,
    text: text2
  });
  const head = tokensIn(text?.split("\n").map(lineOf) ?? patch.filter(({ kind }) => kind !== "removed"), path);
  const base = tokensIn(
    patch.filter(({ kind }) => kind !== "added"),
    path
  );
  const removed = base.filter(({ line }) => line.kind === "removed");
  return { head, isWhole: text !== null, added: head.filter(isAdded), base, removed };
}
// src/facts/changes/find-changes.ts
function findChanges(diff, layout, placements) {
  const paths = diff.files.map(({ path }) => path);
  const chronicle = new Chronicle(placements, layout, paths);
  const changed = diff.files.filter(({ path, untracked }) => !untracked || chronicle.changesTo(path).length > 0);
  const files = changed.map((file) => factsOf(file.path, file, chronicle));
  const byPath = new Map(files.map((file) => [file.path, file]));
  return {
    diff: (0, { ...diff, files: changed }),
    files,
    fileAt: (path) => byPath.get(path) ?? (diff.tree?.paths.has(path) ? factsOf(path, null, chronicle) : null)
  };
}
function factsOf(path, changed, chronicle) {
  const own = chronicle.changesTo(path);
  const former = changed?.previousPath ? chronicle.changesTo(changed.previousPath) : [];
  const history = [...former, ...own].sort(compare);
  const last = history.at(-1);
  const facts = { path, changed, written: last?.at ?? null, passed: null, differs: null };
  if (!(0, (import_facts_edits_fingerprints$isCode ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).isCode))(path)) return { ...facts, status: "not_code" };
  if (!last) return { ...facts, status: "no_session" };
  const differs = changed && differenceIn(changed, own, history);
  const pass = chronicle.runsOf(path, last.session, true).at(-1);
  if (!pass) return { ...facts, differs, status: "untested" };
  if (differs || compare(pass, last) < 0) return { ...facts, differs, passed: pass.at, status: "changed_after_test" };
  const isAfterAll = history.every((change) => compare(pass, change) > 0);
  const hasFailedSince = chronicle.runsOf(path, last.session, false).some((run) => compare(run, pass) >= 0);
  return isAfterAll && !hasFailedSince ? { ...facts, passed: pass.at, status: "tested" } : { ...facts, status: "untested" };
}
function differenceIn(file, own, history) {
  const last = own.at(-1);
  const isElsewhere = last ? last.removed && last.path === file.path : history.at(-1)?.content;
  if (isElsewhere && file.change !== "removed") return { line: null };
  return differenceOf(file, last ? [...history.filter((each) => each !== last && !each.removed), last] : []);
}
// src/facts/changes/placement.ts
var MOST_PROPOSERS = 50;
var MOST_MOUNTS = 24;
var INNER, make_INNER = () => /(?:^|\/)(?:src|lib|tests?|__tests__|spec|dist|build|docs|examples?|scripts|vendor|node_modules\/.+)$/;
var INNER_BELOW_WORKSPACE, make_INNER_BELOW_WORKSPACE = () => /^(?:apps|libs|services|modules|examples|src|tests?)\//;
function placementOf(edits, layout) {
  const survey = new Survey(edits, layout);
  const fit = survey.bestFit();
  return {
    edits,
    pathOf: (path) => survey.through(fit, path),
    isForeign: layout.isComplete && fit.found === 0 && fit.tried > 0
  };
}
var Survey = class {
  #layout;
  #ignoresCase;
  #workspace;
  #written;
  #read;
  constructor({ workspace, ignoresCase, files, read }, layout) {
    this.#layout = layout;
    this.#ignoresCase = ignoresCase;
    this.#workspace = workspace ?? (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT);
    this.#written = files.map(({ path }) => path.replace((import_engine_missing$FROM_THE_GLOB ??= (import_engine_missing ??= require("./engine-missing.js")).FROM_THE_GLOB), "") || (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT));
    this.#read = read;
  }
  through({ from, to }, path) {
    const start = this.#workspace === (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT) ? from : this.#workspace;
    const rest = this.#below(from, (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(start, path.startsWith("$") ? `./${path}` : path));
    return rest === null ? null : this.#spelled((0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(to, rest));
  }
  bestFit() {
    const [usual] = this.#ranked(this.#usualMounts());
    const moved = this.#ranked(this.#proposed((path) => this.#rootsFor(path))).find((fit) => this.#beats(fit, usual));
    if (moved || usual.found > 0) return moved ?? usual;
    const [inner, rival] = this.#ranked(this.#proposed((path) => this.#foldersFor(path)));
    return inner && inner.found > (rival?.found ?? 0) && this.#isConvincing(inner) ? inner : usual;
  }
  /** The workspace is a folder of the repository that has its name, or else the root. The first wins a tie. */
  #usualMounts() {
    const workspace = this.#workspace;
    const isPackage = !this.#layout.isComplete && (import_engine_missing$KNOWN_PACKAGE ??= (import_engine_missing ??= require("./engine-missing.js")).KNOWN_PACKAGE).test(workspace);
    const above = (0, (import_engine_missing$selfAndFolders ??= (import_engine_missing ??= require("./engine-missing.js")).selfAndFolders))(workspace).slice(1).reverse().map((from) => ({ from, to: (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT), rest: this.#below(from, workspace) ?? "" })).filter(({ rest }) => this.#layout.isFolder(this.#spelled(rest)));
    if (isPackage && above.length === 0) return [(0, { from: (import_node_path5 ??= require("node:path")).posix.dirname((import_node_path5 ??= require("node:path")).posix.dirname(workspace)), to: (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT) })];
    return [...above, (0, { from: workspace, to: (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT) })];
  }
  /** The folders that would be the repository's root if this file is one of its files. */
  #rootsFor(path) {
    const full = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(this.#workspace, path);
    return (0, (import_engine_missing$selfAndFolders ??= (import_engine_missing ??= require("./engine-missing.js")).selfAndFolders))(full).slice(1).reverse().map((from) => ({ from, to: (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT) })).filter((mount) => this.#finds(mount, path) && this.#mayBeRoot(mount.from));
  }
  #mayBeRoot(folder) {
    if (folder === this.#workspace || (import_engine_missing$KNOWN_PACKAGE ??= (import_engine_missing ??= require("./engine-missing.js")).KNOWN_PACKAGE).test(folder) || (INNER ??= make_INNER()).test(folder)) return false;
    return !(INNER_BELOW_WORKSPACE ??= make_INNER_BELOW_WORKSPACE()).test(this.#below(this.#workspace, folder) ?? "");
  }
  /** A container may have a folder of the repository under another name, and a stream does not name its folder. */
  #foldersFor(path) {
    if ((0, (import_shell_paths$isRooted ??= (import_shell_paths ??= require("./shell-paths.js")).isRooted))(path) || (import_engine_missing$KNOWN_PACKAGE ??= (import_engine_missing ??= require("./engine-missing.js")).KNOWN_PACKAGE).test(this.#workspace)) return [];
    const namesakes = this.#layout.filesNamed((import_node_path5 ??= require("node:path")).posix.basename(path)).slice(0, MOST_MOUNTS);
    return namesakes.filter((each) => each.endsWith(`/${path}`)).map((each) => ({ from: this.#workspace, to: each.slice(0, -path.length - 1) }));
  }
  #beats(fit, usual) {
    const isInside = this.#workspace === (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT) || this.#below(this.#workspace, fit.from) !== null;
    const tail = this.#below(this.#workspace, fit.from);
    if (tail !== null && this.#layout.isFolder(this.#spelled(tail)) && fit.found < 2) return false;
    if (this.#layout.isComplete && fit.found * 2 < fit.tried) return false;
    return isInside ? fit.found > usual.found : usual.written === 0 && (fit.written > 0 || usual.found === 0);
  }
  #isConvincing({ found, tried }) {
    const isSure = found >= 2 || this.#workspace === (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT) && this.#layout.isComplete;
    return isSure && found * 2 > tried;
  }
  #proposed(mountsFor) {
    const proposers = [...this.#written.slice(0, MOST_PROPOSERS), ...this.#read];
    const mounts = new Map(proposers.flatMap(mountsFor).map((mount) => [`${mount.from}
${mount.to}`, mount]));
    return [...mounts.values()].slice(0, MOST_MOUNTS);
  }
  #ranked(mounts) {
    return mounts.map((mount) => this.#fitOf(mount)).sort((one, other) => other.found - one.found);
  }
  #fitOf({ from, to }) {
    const placed = (paths) => paths.flatMap((path) => this.through({ from, to }, path) ?? []);
    const count = (paths) => paths.filter((path) => this.#layout.has(path)).length;
    const [written, read] = [placed(this.#written), placed(this.#read)];
    return {
      from,
      to,
      written: count(written),
      found: count(written) + count(read),
      tried: written.length + read.length
    };
  }
  #finds(mount, path) {
    return this.#layout.files.has(this.through(mount, path) ?? "");
  }
  #below(folder, path) {
    if (folder === (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT)) return (0, (import_shell_paths$isRooted ??= (import_shell_paths ??= require("./shell-paths.js")).isRooted))(path) || path.startsWith("../") ? null : path;
    const [start, whole] = this.#ignoresCase ? [folder.toLowerCase(), path.toLowerCase()] : [folder, path];
    return `${whole}/`.startsWith(`${start}/`) ? path.slice(folder.length + 1) || (import_engine_missing$ROOT ??= (import_engine_missing ??= require("./engine-missing.js")).ROOT) : null;
  }
  #spelled(path) {
    return this.#ignoresCase ? this.#layout.respelled(path) : path;
  }
};
// src/engine/changes/listing.ts
function listingOf(files, depths, { facts }) {
  const shown = (path) => (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(path, facts.patterns);
  const reachOf2 = (path) => {
    const { depth = null, note } = depths.get(path) ?? {};
    return { depth, ...note && { note } };
  };
  const changes = files.flatMap(({ path, status, changed }) => {
    if (!changed) return [];
    const { change, previousPath } = changed;
    return {
      path: shown(path),
      status,
      change,
      ...previousPath && { previousPath: shown(previousPath) },
      ...reachOf2(path)
    };
  });
  const listed = new Set(files.map(({ path }) => path));
  const required = [...depths.keys()].flatMap(
    (path) => listed.has(path) ? [] : { path: shown(path), ...reachOf2(path) }
  );
  return { changes, ...required.length > 0 && { required } };
}
// src/engine/changes/unwritten.ts
async function judgeUnwritten({ diff, edits, authorship }, passThreshold) {
  const author = isUnwritten(diff, edits) ? await authorship() : null;
  if (!author) return [];
  const files = diff.files.length === 1 ? "the one changed file" : `any of the ${diff.files.length} changed files`;
  const finding = {
    type: "unrelated",
    message: `No session wrote ${files}, though ${author.signal} marks this pull request as an agent\u2019s work.`,
    remedy: "Pass the transcript of the session that made this change in `transcripts` or `artifacts`. If a person made it, waive this finding, or see `agent_signals`."
  };
  return [(0, (import_engine_missing$transcriptResult ??= (import_engine_missing ??= require("./engine-missing.js")).transcriptResult))(finding, author.scope, passThreshold)];
}
function isUnwritten({ files, unlisted }, edits) {
  if (files.length === 0 || unlisted > 0) return false;
  const paths = files.flatMap(({ path, previousPath }) => previousPath ? [path, previousPath] : path);
  const unseen = new Set(edits.map((each) => each.unseen ?? "anything"));
  if (unseen.has("anything") || unseen.has("by_products") && paths.some((import_facts_edits_fingerprints$isByProduct ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).isByProduct))) return false;
  const mayBeAmong = matcherOf(paths.map((path) => path.toLowerCase()));
  return !edits.some((each) => each.files.some(({ path }) => mayBeAmong(path.toLowerCase())));
}
function matcherOf(paths) {
  const whole = new Set(paths);
  const endings = new Set(paths.flatMap((import_engine_missing$endingsOf ??= (import_engine_missing ??= require("./engine-missing.js")).endingsOf)));
  const folders = new Set(paths.flatMap((path) => (import_node_path6 ??= require("node:path")).posix.dirname(path).split("/")));
  return (written) => written === "." || /[*?{]/.test(written) || endings.has(written) || (0, (import_engine_missing$endingsOf ??= (import_engine_missing ??= require("./engine-missing.js")).endingsOf))(written).some((ending) => whole.has(ending)) || folders.has((import_node_path6 ??= require("node:path")).posix.basename(written));
}
// src/engine/changes/review.ts
var ChangeReview = class {
  #diff;
  #config;
  #layout;
  #locator;
  #placements = [];
  constructor(diff, config) {
    this.#diff = diff;
    this.#config = config;
    this.#layout = new (import_engine_missing$Layout ??= (import_engine_missing ??= require("./engine-missing.js")).Layout)(diff);
    this.#locator = (0, (import_engine_missing$locatorOf ??= (import_engine_missing ??= require("./engine-missing.js")).locatorOf))(diff);
  }
  /** Gives what places that session's findings in the change. */
  add(edits) {
    const placement = placementOf(edits, this.#layout);
    this.#placements.push(placement);
    return this.#locator(
      placement.pathOf,
      edits.files.map(({ path }) => path)
    );
  }
  /** Places findings that name the repository's own files. */
  get locate() {
    return this.#locator();
  }
  /** The files alone, for a run in which no rule is to judge them. */
  list() {
    const { files } = findChanges(this.#diff, this.#layout, this.#placements);
    return { ...listingOf(files, /* @__PURE__ */ new Map(), this.#config), results: (0, []), diagnostics: unlistedNote(this.#diff) };
  }
  async judge({ required, plans: given, authorship }) {
    const config = this.#config;
    const found = findChanges(this.#diff, this.#layout, this.#placements);
    const { diff } = found;
    const facts = { ...found, source: await sourceOf(diff) };
    const { plans, diagnostics } = await plansOfRun(config.plans, given, facts);
    const { results, outcomes } = this.#check(facts, { required, plans });
    const edits = this.#placements.map((placement) => placement.edits);
    const unwritten = authorship ? await judgeUnwritten({ diff, edits, authorship }, config.passThreshold) : [];
    return {
      ...listingOf(facts.files, new Map(outcomes.flatMap(({ depths = [] }) => [...depths])), config),
      results: (0, [...unwritten, ...results]),
      diagnostics: (0, [...unlistedNote(diff), ...diagnostics, ...outcomes.flatMap((each) => each.diagnostics ?? [])])
    };
  }
  #check(facts, context) {
    const config = this.#config;
    const outcomes = [];
    const rules = (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null).flatMap((settings) => {
      const outcome = settings.rule.checkChanges?.(facts, settings.options, context);
      if (!outcome) return [];
      outcomes.push(outcome);
      return (0, (import_engine_missing$checkedRule ??= (import_engine_missing ??= require("./engine-missing.js")).checkedRule))(
        settings,
        outcome.checks,
        (0, (import_engine_violations$violationsOf ??= (import_engine_violations ??= require("./engine-violations.js")).violationsOf))(outcome.findings, settings, (import_engine_changes_ids$SCOPE ??= (import_engine_changes_ids ??= require("./engine-changes-ids.js")).SCOPE), config, this.locate)
      );
    });
    return { results: (0, (import_engine_missing$resultsOfRun ??= (import_engine_missing ??= require("./engine-missing.js")).resultsOfRun))("changes", rules, thresholdOf(config)), outcomes };
  }
};
function thresholdOf({ passThreshold, preset, ruleLayers }) {
  const isAskedFor = ruleLayers.some((layer) => layer[(import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).verification).id] !== void 0);
  return isAskedFor ? passThreshold : Math.min(passThreshold, (import_config_presets$PRESETS ??= (import_config_presets ??= require("./config-presets.js")).PRESETS)[preset].pass_threshold);
}
function unlistedNote({ files, unlisted }) {
  if (unlisted === 0) return [];
  const [listed, all] = [files.length, files.length + unlisted].map((count) => count.toLocaleString("en-US"));
  const message = `Only ${listed} of the ${all} changed files were judged, since GitHub lists no more. Split the pull request, or judge it with \`check --base\`.`;
  return [(0, { severity: "warning", file: null, message })];
}
module.exports = {
  __esModule: true,
  ChangeReview
};
var import_input_memo$memoized;
var import_input_diagnostic$attempt;
var import_facts_calls_roles$roleOf;
var import_validation_plan_file$mustHavesIn;
var import_shell_arguments$names;
var import_input_any_of$anyOf;
var import_engine_missing$FROM_THE_GLOB;
var import_shell_paths$joinPath;
var import_engine_missing$ROOT;
var import_input_group$append;
var import_input_pattern$globPattern;
var import_engine_missing$selfAndFolders;
var import_facts_edits_fingerprints$tokensOf;
var import_facts_edits_fingerprints$hashOf;
var import_facts_edits_fingerprints$MOST_TOKENS;
var import_facts_edits_fingerprints$extended;
var import_facts_edits_fingerprints$fingerprintOf;
var import_facts_edits_fingerprints$digestOf;
var import_facts_edits_fingerprints$readFingerprints;
var import_facts_edits_fingerprints$isCode;
var import_engine_missing$KNOWN_PACKAGE;
var import_shell_paths$isRooted;
var import_secrets_redact$redact;
var import_engine_missing$transcriptResult;
var import_facts_edits_fingerprints$isByProduct;
var import_engine_missing$endingsOf;
var import_engine_missing$Layout;
var import_engine_missing$locatorOf;
var import_engine_rule_plan$planRules;
var import_engine_missing$checkedRule;
var import_engine_violations$violationsOf;
var import_engine_changes_ids$SCOPE;
var import_engine_missing$resultsOfRun;
var import_facts_calls_code_changes$verification;
var import_config_presets$PRESETS;
