var import_reporters_links;
var import_reporters_headline;
var import_reporters_wording;
var import_reporters_log_text;
var import_engine_score;
var import_input_group;
var import_input_diagnostic;
// src/reporters/junit/xml.ts
var NOT_XML, make_NOT_XML = () => /[\ufffe\uffff]/g;
var ENTITIES, make_ENTITIES = () => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" });
function junitXml(name, suites, createdAt) {
  const timestamp = createdAt.slice(0, 19);
  const counts = countsOf(suites.flatMap(({ tests }) => tests));
  const inner = suites.flatMap((suite) => suiteXml(suite, timestamp));
  return `<?xml version="1.0" encoding="UTF-8"?>
${element("testsuites", { name, ...counts }, inner).join("\n")}
`;
}
function suiteXml({ name, duration, properties, tests }, timestamp) {
  const known = Object.entries(properties).flatMap(
    ([key, value]) => value === null ? [] : element("property", { name: key, value })
  );
  return element("testsuite", { name, ...countsOf(tests), time: ((duration ?? 0) / 1e3).toFixed(3), timestamp }, [
    ...known.length > 0 ? element("properties", {}, known) : [],
    ...tests.flatMap((test) => testXml(test, name))
  ]);
}
function testXml({ name, outcome, lines }, classname) {
  const { kind = "system-out", ...attributes } = outcome ?? {};
  const detail = outcome || lines.length > 0 ? [`<${tag(kind, attributes)}>${textOf(lines)}</${kind}>`] : [];
  return element("testcase", { name, classname, time: 0 }, detail);
}
function countsOf(tests) {
  const count = (kind) => tests.filter(({ outcome }) => outcome?.kind === kind).length;
  return { tests: tests.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}
function element(name, attributes, children = []) {
  if (children.length === 0) return [`<${tag(name, attributes)}/>`];
  return [`<${tag(name, attributes)}>`, ...children.map((child) => `  ${child}`), `</${name}>`];
}
function tag(name, attributes) {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped((0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(String(value)))}"`);
  return name + pairs.join("");
}
function textOf(lines) {
  return escaped(lines.map((import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine)).join("\n"));
}
function escaped(text) {
  return text.replace(NOT_XML ??= make_NOT_XML(), "\uFFFD").replace(/[&<>"]/g, (character) => (ENTITIES ??= make_ENTITIES())[character] ?? character);
}
// src/reporters/junit.ts
var NAME = "agent-governance";
function renderJunit(report) {
  const digest = (0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report);
  const failures = failuresOf(digest);
  const byCase = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(report.results, ({ testCaseId }) => testCaseId);
  const suites = report.results.map((result) => ({
    name: suiteNameOf(result, byCase.get(result.testCaseId)?.length === 1),
    duration: result.metadata.duration,
    properties: propertiesOf(result),
    tests: result.evaluationResults.map((rule) => testOf(report, rule, failures.get(rule)))
  }));
  return junitXml(NAME, [...runSuites(report, digest), ...suites], report.createdAt);
}
function failuresOf({ blocking, shortfalls }) {
  const failures = /* @__PURE__ */ new Map();
  for (const { rule, first, results } of blocking) {
    for (const { evaluationResults } of results) {
      const judged = evaluationResults.find(({ evaluator }) => evaluator === rule);
      if (judged && !failures.has(judged)) {
        failures.set(judged, { kind: "failure", type: first.type, message: first.message });
      }
    }
  }
  for (const result of shortfalls) {
    for (const rule of result.evaluationResults.filter(({ violations }) => violations.some((import_engine_score$isOpen ??= (import_engine_score ??= require("./engine-score.js")).isOpen)))) {
      failures.set(rule, { kind: "failure", type: "below_threshold", message: (0, (import_reporters_wording$shortfallOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortfallOf))(result) });
    }
  }
  return failures;
}
function suiteNameOf({ kind, testCaseId, sessionId }, isOnlyOfCase) {
  if (testCaseId === null) return sessionId === null ? (import_reporters_wording$SESSIONLESS ??= (import_reporters_wording ??= require("./reporters-wording.js")).SESSIONLESS)[kind] : `session ${sessionId}`;
  return isOnlyOfCase ? testCaseId : `${testCaseId} (session ${sessionId})`;
}
function propertiesOf({ sessionId, score, passThreshold, metadata }) {
  const { agent, model, cost } = metadata;
  return { sessionId, score, passThreshold, agent, model, cost };
}
function testOf(report, { evaluator, applicable, violations }, failure) {
  const errorsFirst = violations.toSorted((a, b) => Number((0, (import_engine_score$isOpenError ??= (import_engine_score ??= require("./engine-score.js")).isOpenError))(b)) - Number((0, (import_engine_score$isOpenError ??= (import_engine_score ??= require("./engine-score.js")).isOpenError))(a)));
  return {
    name: evaluator,
    outcome: applicable ? failure : { kind: "skipped", message: "Not applicable: there was nothing to check." },
    lines: errorsFirst.flatMap((finding) => [...linesOf(finding), (0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))(report, evaluator, finding.type), ""])
  };
}
function linesOf({ id, type, severity, message, remedy, waiver, expected, evidence, location }) {
  return [
    `${expected ? "expected " : ""}${severity} (${type}, id ${id}): ${message}`,
    ...location ? [`at ${(0, (import_reporters_wording$locationOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).locationOf))(location)}`] : [],
    ...evidence.map((moment) => `${moment.label} (${(0, (import_reporters_wording$placeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).placeOf))(moment)})${moment.excerpt ? `: ${moment.excerpt}` : ""}`),
    waiver ? (0, (import_reporters_wording$waiverOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).waiverOf))(waiver) : remedy
  ];
}
function runSuites(report, digest) {
  const { verdict } = report;
  if (verdict !== "error" && verdict !== "skipped") return [];
  const lines = digest.diagnostics.map((each) => `${each.severity}: ${(0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(each)}`);
  const problem = digest.diagnostics.find((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError));
  const message = problem ? (0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(problem) : (0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).headlineOf))(report, digest);
  const test = { name: "evaluation", outcome: (0, { kind: verdict, message }), lines };
  return [(0, { name: NAME, duration: null, properties: (0, {}), tests: (0, [test]) })];
}
module.exports = {
  __esModule: true,
  renderJunit
};
var import_reporters_log_text$oneLine;
var import_reporters_headline$digestOf;
var import_input_group$groupBy;
var import_engine_score$isOpen;
var import_reporters_wording$shortfallOf;
var import_reporters_wording$SESSIONLESS;
var import_engine_score$isOpenError;
var import_reporters_links$ruleUrl;
var import_reporters_wording$locationOf;
var import_reporters_wording$placeOf;
var import_reporters_wording$waiverOf;
var import_input_diagnostic$describeDiagnostic;
var import_input_diagnostic$isError;
var import_reporters_headline$headlineOf;
