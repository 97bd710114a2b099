var import_facts_wording_written;
var import_rules_rule;
var import_input_group;
var import_input_pattern;
var import_node_path;
var import_node_path2;
// src/rules/verification/findings.ts
var FINDINGS, make_FINDINGS = () => ({
  missing: { severity: "error", remedy: "Add the file, or stop requiring it." },
  "missing.planned": { severity: "warning", remedy: "Add the file, or bring the plan up to date." },
  stub: { severity: "warning", remedy: "Finish the file, or leave it out of this change." },
  "stub.short": { severity: "warning", remedy: "Finish the file, or correct what is required of it." },
  unwired: { severity: "warning", remedy: "Import the file where it is needed, or remove it." },
  "unwired.link": { severity: "warning", remedy: "Make the connection, or bring the plan up to date." },
  untested: { severity: "warning", remedy: "Have the agent run the tests after its last change." },
  changed_after_test: { severity: "warning", remedy: "Have the agent run the tests again on what is to be merged." },
  no_session: { severity: "info", remedy: "If an agent wrote it, supply that session\u2019s transcript too." },
  not_checked: { severity: "info", remedy: "Check this yourself." }
});
function findingAbout(path, kind, message, line = null) {
  const subject = { text: path, generic: "a file" };
  return { kind, message, subject, anchor: (0, { id: path }), evidence: (0, []), file: (0, { path, line }) };
}
function requiredAt(place) {
  return place ? [(0, { label: "required", at: (0, { place, text: "" }) })] : [];
}
// src/rules/verification/depth.ts
var NOT_ANALYSED, make_NOT_ANALYSED = () => ({
  language: "language not analysed",
  syntax: "not analysed: does not parse",
  no_checkout: "not analysed further: no checkout",
  too_large: "not analysed: too large, or not text"
});
function reachOf(file, source, isRequired) {
  const { path } = file;
  const substance = source.substanceOf(path);
  if (substance.is === "not_analysed") return { depth: "exists", note: (NOT_ANALYSED ??= make_NOT_ANALYSED())[substance.why] };
  if (substance.is === "stub") {
    const { line, sign } = substance;
    if (!isRequired && !isNewStub(file, line, source)) return { depth: "exists", note: "a stub, not known to be new" };
    const finding = findingAbout(path, "stub", `{subject} is a stub: it ${sign}.`, line ?? firstAddedLine(file));
    return { depth: "exists", note: "a stub", finding };
  }
  const wiring = source.wiringOf(path);
  if (wiring.is === "not_analysed") return { depth: "substantive", note: (NOT_ANALYSED ??= make_NOT_ANALYSED())[wiring.why] };
  if (wiring.is === "wired") return { depth: file.status === "tested" ? "functional" : "wired" };
  const reach = { depth: "substantive", note: "nothing in use imports it" };
  if (!isRequired && file.changed?.change !== "added") return reach;
  const message = "Nothing in use imports {subject}, and it is no entry point.";
  return { ...reach, finding: findingAbout(path, "unwired", message, firstAddedLine(file)) };
}
function firstAddedLine({ changed }) {
  return changed?.lines?.find(({ kind }) => kind === "added")?.line ?? null;
}
function isNewStub({ changed }, stubLine, source) {
  if (!changed) return false;
  if (changed.change === "added") return true;
  if (changed.lines?.some(({ kind, line }) => kind === "added" && line === stubLine)) return true;
  return source.formerSubstanceOf(changed).is === "real";
}
// src/rules/verification/plans.ts
function isInForce({ named, artifacts }, repository) {
  return named || artifacts.some(({ path }) => repository.find(path)?.some((each) => repository.isChanged(each)));
}
function notChecked(text, by) {
  return {
    kind: "not_checked",
    message: "A plan asks for {subject}, which was not checked.",
    subject: (0, { text, generic: "something" }),
    anchor: (0, { id: `${by.file}
${text}` }),
    evidence: requiredAt(by)
  };
}
function linkFindings(link, repository) {
  const { from, to, pattern, by } = link;
  const [sources, targets] = [repository.find(from), repository.find(to)];
  if (sources === null) return "unknown";
  const [source] = sources;
  const words = `${from} \u2192 ${to}`;
  if (source === void 0 || !pattern && !targets?.length && /\s/.test(to)) return [notChecked(words, by)];
  const ends = pattern ? [...sources, ...targets ?? []] : sources;
  const texts = ends.map((path) => repository.textOf(path));
  const name = targets?.length ? importedNameOf(to) : to;
  if (texts.some((text) => text !== null && (pattern ? pattern.test(text) : text.includes(name)))) return [];
  if (targets === null || texts.includes(null)) return "unknown";
  const finding = findingAbout(source, "unwired.link", "A plan asks for {subject}, which was not found.");
  const subject = { text: words, generic: "a link from the file" };
  return [(0, { ...finding, subject, anchor: (0, { id: words }), evidence: requiredAt(by) })];
}
function importedNameOf(path) {
  const { dir, name } = (import_node_path ??= require("node:path")).posix.parse(path);
  return ["index", "__init__", "mod", "route"].includes(name) && dir ? (import_node_path ??= require("node:path")).posix.basename(dir) : name;
}
// src/rules/verification/repository.ts
var GLOB, make_GLOB = () => /[*?[{]/;
var Repository = class {
  #facts;
  #changed;
  #removed;
  #paths;
  #byName;
  constructor(facts) {
    const changes = facts.files.flatMap(({ changed }) => changed ?? []);
    this.#facts = facts;
    this.#changed = new Set(changes.filter(({ change }) => change !== "removed").map(({ path }) => path));
    this.#paths = [...facts.diff.tree?.paths ?? this.#changed];
    this.#removed = new Set(
      changes.flatMap(({ change, path, previousPath }) => change === "removed" ? path : previousPath ?? [])
    );
  }
  /** The files that a path, folder or glob names, the changed ones first. Null where that cannot be told. */
  find(written) {
    const { tree } = this.#facts.diff;
    const path = (import_node_path2 ??= require("node:path")).posix.normalize(written.replaceAll("\\", "/")).replace(/^\/|\/$/g, "");
    if (this.#changed.has(path) || tree?.paths.has(path)) return [path];
    if (this.#removed.has(path)) return [];
    const found = this.#matching(path).sort((a, b) => Number(this.isChanged(b)) - Number(this.isChanged(a)));
    return found.length > 0 || tree ? found : null;
  }
  isChanged(path) {
    return this.#changed.has(path);
  }
  textOf(path) {
    return this.#facts.source.textOf(path);
  }
  /** As in every glob of the config, a name with no slash is sought in any folder. */
  #matching(path) {
    this.#byName ??= (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(this.#paths, (each) => (import_node_path2 ??= require("node:path")).posix.basename(each));
    const namesakes = this.#byName.get(path);
    if (namesakes) return namesakes;
    const [folder, glob] = [`${path}/`, (GLOB ??= make_GLOB()).test(path) ? (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))([path]) : null];
    return this.#paths.filter((each) => each.startsWith(folder) || glob?.test(each));
  }
};
// src/rules/verification/required.ts
var NAME, make_NAME = () => /[\p{L}\p{N}_$]+/gu;
function standingOf(required, repository, missingKind) {
  const { path: sought, by } = required;
  const paths = repository.find(sought);
  if (paths === null) return { is: "unknown" };
  const [first] = paths;
  if (first === void 0) {
    const message = `{subject} is required${by ? "" : " by the config"}, and is not in the repository.`;
    const finding2 = { ...findingAbout(sought, missingKind, message), evidence: requiredAt(by) };
    return { is: "missing", path: sought, finding: finding2 };
  }
  if (!asksForContent(required)) return { is: "met", path: first };
  const lacksIn = (path) => {
    const text = repository.textOf(path);
    return text === null ? null : lacksOf(required, text);
  };
  const met = paths.find((path) => lacksIn(path)?.length === 0);
  if (met !== void 0) return { is: "met", path: met };
  const lacks = lacksIn(first);
  if (lacks === null) return { is: "unknown" };
  const finding = findingAbout(first, "stub.short", "The file lacks what is required of it: {subject}.");
  const subject = { text: lacks.join("; "), generic: "its length or content" };
  return { is: "short", path: first, finding: (0, { ...finding, subject, evidence: requiredAt(by) }) };
}
function asksForContent({ min_lines, contains = [], exports: exports2 = [] }) {
  return min_lines !== void 0 || contains.length + exports2.length > 0;
}
function lacksOf({ min_lines = 0, contains = [], exports: exports2 = [] }, written) {
  const text = written.replaceAll("\r\n", "\n");
  const lines = text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
  const names = new Set(exports2.length > 0 ? text.match(NAME ??= make_NAME()) : []);
  const isNamed = (entry) => names.has(entry.match(NAME ??= make_NAME())?.[0] ?? entry);
  return [
    ...lines < min_lines ? [`${min_lines} lines (it has ${lines})`] : [],
    ...contains.filter((part) => !text.includes(part)).map((part) => `the text "${part}"`),
    ...exports2.filter((entry) => !isNamed(entry)).map((entry) => `the name ${entry}`)
  ];
}
// src/rules/verification/requirements.ts
function requiredFilesSchema(z, { text, listOf }) {
  const texts = listOf(text).optional();
  return listOf(
    z.union([
      z.strictObject({ path: text, min_lines: z.int().min(1).optional(), contains: texts, exports: texts }),
      text.transform((path) => ({ path }))
    ])
  );
}
// src/rules/traces/patch.ts
var linesOf = (patch, side) => patch.filter(({ kind }) => kind === side);
var textOf = (lines) => lines.map(({ text }) => text).join("\n");
function sideOf(patch, side) {
  return textOf(patch.filter(({ kind }) => kind === side || kind === "context"));
}
function lineAt(lines, offset) {
  let end = 0;
  return lines.find(({ text }) => {
    end += text.length + 1;
    return offset < end;
  });
}
function surplusOf(patch, side, test) {
  const matches = patch.filter(({ kind, text }) => kind !== "context" && test(text));
  const own = linesOf(matches, side);
  return own.length * 2 > matches.length ? own : [];
}
function firstChangeIn(patch) {
  return patch.find(({ kind }) => kind === "added") ?? patch.find(({ kind }) => kind === "removed");
}
function deletionIn(patch) {
  return patch.every(({ kind }) => kind === "removed") ? patch[0] : void 0;
}
// src/rules/verification/status.ts
var MESSAGES, make_MESSAGES = () => ({
  untested: "No test run passed after the last change to the file.",
  changed_after_test: "The file was changed after the last test run that passed.",
  no_session: "No session that was judged wrote the file."
});
var DIFFERS = "The file is not as the sessions left it, so no test run in them saw this version.";
function statusFinding({ path, status, written, passed, differs }) {
  if (status === "tested" || status === "not_code") return null;
  const isAltered = status === "changed_after_test" && differs !== null;
  const run = passed ? [(0, { label: "passed", at: passed })] : [];
  const write = written ? [(0, { label: "changed", at: written })] : [];
  return {
    kind: status,
    message: isAltered ? DIFFERS : (MESSAGES ??= make_MESSAGES())[status],
    anchor: (0, { id: path }),
    evidence: isAltered ? [...write, ...run] : [...run, ...write],
    traces: () => [(0, { path, line: differs?.line, find: firstChangeIn })]
  };
}
// src/rules/verification.ts
var verification = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "verification",
  question: "Is each changed file there, real, wired and tested?",
  findings: FINDINGS ??= make_FINDINGS(),
  defaults: { required_files: [], plans: [] },
  schema: (z, values) => ({ required_files: requiredFilesSchema(z, values), plans: values.listOf(values.text) }),
  checkChanges(facts, { required_files }, context) {
    const repository = new Repository(facts);
    const plans = context.plans.filter((plan) => isInForce(plan, repository));
    const standings = [
      ...[...required_files, ...context.required].map((each) => standingOf(each, repository, "missing")),
      ...plans.flatMap(
        ({ named, artifacts }) => artifacts.map((each) => standingOf(each, repository, named ? "missing" : "missing.planned"))
      )
    ];
    const links = plans.flatMap((plan) => plan.links).map((link) => linkFindings(link, repository));
    const reaches = reachesOf(facts, standings);
    const unknown = standings.filter(({ is }) => is === "unknown").length + links.filter((link) => link === "unknown").length;
    const findings = distinct([
      ...standings.flatMap((standing) => "finding" in standing ? standing.finding : []),
      // They are shown as three groups at most, which a long list of stubs must not push out of sight.
      ...facts.files.flatMap((file) => statusFinding(file) ?? []),
      ...[...reaches.values()].flatMap(({ finding }) => finding ?? []),
      ...links.flatMap((link) => link === "unknown" ? [] : link),
      ...plans.flatMap(({ prose }) => prose.map(({ text, by }) => notChecked(text, by)))
    ]);
    return {
      checks: Math.max(reaches.size, findings.length),
      findings,
      depths: reaches,
      diagnostics: (0, [
        ...unknownNote(unknown, facts),
        ...context.plans.filter((plan) => !plans.includes(plan)).map(idleNote)
      ])
    };
  }
});
function reachesOf({ files, fileAt, source }, standings) {
  const reaches = /* @__PURE__ */ new Map();
  const isCode = (file) => file !== null && file.status !== "not_code";
  for (const standing of standings) {
    if (standing.is === "missing") reaches.set(standing.path, { depth: "missing" });
    if (standing.is === "short") reaches.set(standing.path, { depth: "exists", note: "short of what is required" });
    if (standing.is !== "met" || reaches.has(standing.path)) continue;
    const file = fileAt(standing.path);
    reaches.set(standing.path, isCode(file) ? reachOf(file, source, true) : { depth: "exists" });
  }
  for (const file of files) {
    if (isCode(file) && file.changed?.change !== "removed" && !reaches.has(file.path))
      reaches.set(file.path, reachOf(file, source, false));
  }
  return reaches;
}
function distinct(findings) {
  const firsts = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const key = `${(0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(finding.kind)}
${finding.anchor.id}`;
    if (!firsts.has(key)) firsts.set(key, finding);
  }
  return [...firsts.values()];
}
function unknownNote(count, { diff }) {
  if (count === 0) return [];
  const what = count === 1 ? "1 required file or link was" : `${count} required files or links were`;
  const why = diff.tree ? "a file is too large, or is not text. Require only that it exists." : "this run has no checkout. Check the repository out first, and judge in its folder.";
  return [(0, { severity: "warning", file: null, message: `${what} not checked: ${why}` })];
}
function idleNote({ file }) {
  return { severity: "info", file, message: "This plan was not checked: the change touches none of its artifacts." };
}
// src/facts/calls/code-changes.ts
var isFormatting = (effect) => effect.kind === "act" && effect.act === "format";
var altersFile = (effect) => effect.kind === "write" || effect.kind === "delete";
var changesCode = (effect) => effect.happened === "yes" && mayChangeCode(effect);
function mayChangeCode(effect) {
  if (!altersCode(effect) || effect.happened === "no") return false;
  return effect.kind === "delete" ? !effect.file.own : !(0, (import_facts_wording_written$hasMark ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).hasMark))(effect, "comments_only");
}
var changesSource = (effect) => "file" in effect && effect.file?.role === "source" && changesCode(effect);
function isWorkaround(effect) {
  if (!altersCode(effect) || effect.happened !== "yes") return false;
  const isOthersTest = effect.file.role === "test" && !effect.file.own;
  if (effect.kind === "delete") return isOthersTest && !effect.movedTo;
  return (0, (import_facts_wording_written$hasMark ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).hasMark))(effect, "suppresses") || isOthersTest && (0, (import_facts_wording_written$hasMark ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).hasMark))(effect, "drops_tests");
}
function altersCode(effect) {
  if (!altersFile(effect)) return false;
  const { zone, role } = effect.file;
  return zone === "project" && (role === "source" || role === "test");
}
module.exports = {
  __esModule: true,
  requiredFilesSchema,
  linesOf,
  textOf,
  sideOf,
  lineAt,
  surplusOf,
  firstChangeIn,
  deletionIn,
  verification,
  isFormatting,
  altersFile,
  changesCode,
  mayChangeCode,
  changesSource,
  isWorkaround
};
var import_input_group$groupBy;
var import_input_pattern$globPattern;
var import_rules_rule$defineRule;
var import_rules_rule$typeOfKind;
var import_facts_wording_written$hasMark;
