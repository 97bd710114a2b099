var import_engine_verdict;
var import_input_suggest;
// src/reporters/wording.ts
var LONGEST_NAME = 120;
var LISTED = 5;
var GENERATED_ID, make_GENERATED_ID = () => /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-z]{24,}/gi;
var ARTIFACTS = "validation artifacts";
var SESSIONLESS, make_SESSIONLESS = () => ({ changes: "changed files", validation: ARTIFACTS, session: "missing transcript" });
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function quoted(name) {
  const short = name.length > LONGEST_NAME ? `\u2026${name.slice(-LONGEST_NAME)}` : name;
  return `\`${short.replaceAll("`", "'")}\``;
}
function plain(sentence) {
  return sentence.replaceAll("`", "");
}
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
function shortened(name) {
  return name.replace(GENERATED_ID ??= make_GENERATED_ID(), (id) => /\d/.test(id) ? `${id.slice(0, 8)}\u2026${id.slice(-4)}` : id);
}
function fileNameOf(path) {
  return shortened(path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1));
}
function listed(items) {
  return (0, (import_input_suggest$firstOf ??= (import_input_suggest ??= require("./input-suggest.js")).firstOf))(items, LISTED);
}
function placeOf({ file, line }) {
  return typeof line === "number" ? `${file}:${line}` : file;
}
function locationOf({ path, line, side }) {
  return placeOf({ file: path, line }) + (side === "base" && line !== null ? " (removed)" : "");
}
function nameOf({ kind, testCaseId, sessionId }) {
  if (testCaseId !== null) return `test case ${quoted(testCaseId)}`;
  return sessionId === null ? (SESSIONLESS ??= make_SESSIONLESS())[kind] : `session ${quoted(shortened(sessionId))}`;
}
function shortNameOf({ kind, testCaseId, sessionId }) {
  if (testCaseId !== null) return quoted(testCaseId);
  return sessionId === null ? (SESSIONLESS ??= make_SESSIONLESS())[kind] : quoted(shortened(sessionId));
}
function referenceOf({ first, ids, results }, report) {
  const parts = ids.size > 1 ? [`${ids.size} times`] : [];
  parts.push(`${ids.size > 1 ? "ids" : "id"} ${listed([...ids].map(quoted))}`);
  const isUnclear = [...results].some(
    ({ testCaseId, sessionId }) => testCaseId !== null || sessionId !== null && (results.size > 1 || first.evidence.length === 0)
  );
  if (isUnclear && report.results.length > 1) parts.push(`in ${listed([...new Set([...results].map(shortNameOf))])}`);
  return parts.join(" \xB7 ");
}
function kindOf({ rule, first }) {
  return `${rule}/${first.type}`;
}
function namedReferenceOf(group, report) {
  return `${quoted(kindOf(group))} \xB7 ${referenceOf(group, report)}`;
}
function waiverOf({ by, reason }) {
  return `Waived by ${quoted(by)}: \`${reason.replaceAll("`", "'")}\``;
}
function shortfallOf(result) {
  const cause = `Warnings take ${nameOf(result)} to ${result.score}, below its pass threshold of ${result.passThreshold}`;
  return `${cause}, though no finding is an error. Resolve the warnings, or lower the threshold.`;
}
function findingsOf({ errors, warnings, waived, expected, noted, score }) {
  if (score === null) return "not applicable";
  const parts = [
    errors > 0 && counted(errors, "error"),
    warnings > 0 && counted(warnings, "warning"),
    waived > 0 && `${waived} waived`,
    expected > 0 && counted(expected, "expected violation"),
    noted && errors + warnings === 0 && "noted, not scored"
  ];
  return parts.filter(Boolean).join(", ") || "passed";
}
function scopeOf(report) {
  return [judgedOf(report), configOf(report)].filter(Boolean).join(" \xB7 ");
}
function configOf({ configSource }) {
  return configSource === (import_engine_verdict$NO_CONFIG ??= (import_engine_verdict ??= require("./engine-verdict.js")).NO_CONFIG) ? "" : quoted(configSource);
}
function judgedOf({ sessions, results }) {
  const calls = sessions.reduce((sum, { toolCalls }) => sum + toolCalls, 0);
  const incomplete = sessions.filter(({ complete }) => !complete).length;
  const casesIn = (some) => new Set(some.flatMap(({ testCaseId }) => testCaseId ?? [])).size;
  const [cases, failed] = [casesIn(results), casesIn(results.filter(({ passed }) => !passed))];
  return [
    counted(sessions.length, "session") + (incomplete > 0 ? ` (${incomplete} incomplete)` : ""),
    sessions.length > 0 && counted(calls, "tool call"),
    cases > 0 && `${cases - failed} of ${counted(cases, "test case")} passed`,
    results.some(({ kind }) => kind === "validation") && ARTIFACTS
  ].filter(Boolean).join(" \xB7 ");
}
module.exports = {
  __esModule: true,
  get SESSIONLESS() {
    return SESSIONLESS ??= make_SESSIONLESS();
  },
  counted,
  quoted,
  plain,
  capitalised,
  shortened,
  fileNameOf,
  listed,
  placeOf,
  locationOf,
  nameOf,
  shortNameOf,
  referenceOf,
  kindOf,
  namedReferenceOf,
  waiverOf,
  shortfallOf,
  findingsOf,
  scopeOf,
  configOf,
  judgedOf
};
var import_input_suggest$firstOf;
var import_engine_verdict$NO_CONFIG;
