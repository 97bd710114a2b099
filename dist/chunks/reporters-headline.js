var import_reporters_wording;
var import_engine_report;
var import_engine_score;
var import_input_diagnostic;
// src/reporters/digest.ts
var DIAGNOSTIC_ORDER, make_DIAGNOSTIC_ORDER = () => ({ error: 0, warning: 1, info: 2 });
function digestOf(report) {
  const results = report.results.toSorted((a, b) => Number(a.passed) - Number(b.passed) || a.score - b.score);
  const stopped = report.verdict === "fail" || report.verdict === "error";
  const groups = groupFindings(results, stopped);
  const shortfalls = results.filter((result) => stopped && !result.passed && !result.evaluationResults.some(hasError));
  const diagnostics = report.diagnostics.toSorted(
    (a, b) => (DIAGNOSTIC_ORDER ??= make_DIAGNOSTIC_ORDER())[a.severity] - (DIAGNOSTIC_ORDER ??= make_DIAGNOSTIC_ORDER())[b.severity]
  );
  const failures = sizeOf(groups.blocking) + shortfalls.length + diagnostics.filter((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError)).length;
  const counts = {
    passed: results.flatMap((result) => result.evaluationResults).filter(isClean).length,
    warnings: sizeOf(groups.warnings) + sizeOf(groups.tolerated),
    failed: stopped ? Math.max(1, failures) : 0
  };
  return { ...groups, shortfalls, diagnostics, results, counts };
}
function sizeOf(groups) {
  return groups.reduce((sum, { ids }) => sum + ids.size, 0);
}
function hasError(rule) {
  return rule.violations.some((import_engine_score$isOpenError ??= (import_engine_score ??= require("./engine-score.js")).isOpenError));
}
function isClean(rule) {
  return rule.applicable && rule.checks > 0 && !rule.violations.some((each) => (0, (import_engine_score$isOpen ??= (import_engine_score ??= require("./engine-score.js")).isOpen))(each) || isNoted(each) || each.waiver);
}
function isNoted({ type }) {
  return type === (import_engine_report$NOTED ??= (import_engine_report ??= require("./engine-report.js")).NOTED);
}
function groupFindings(results, stopped) {
  const sorted = {
    blocking: (0, []),
    tolerated: (0, []),
    warnings: (0, []),
    waived: (0, []),
    expected: (0, []),
    notes: (0, [])
  };
  const groups = /* @__PURE__ */ new Map();
  const judged = results.flatMap((result) => result.evaluationResults.map((rule) => ({ result, rule })));
  for (const { result, rule } of judged.sort((a, b) => Number(b.rule.critical) - Number(a.rule.critical))) {
    const errorsBlock = stopped && !result.passed && (rule.critical || result.score < result.passThreshold);
    for (const finding of rule.violations) {
      const standing = standingOf(finding, errorsBlock);
      const key = [
        standing,
        rule.evaluator,
        finding.type,
        finding.message,
        finding.waiver?.by,
        finding.waiver?.reason
      ].join("\n");
      const group = groups.get(key) ?? {
        rule: rule.evaluator,
        first: finding,
        ids: /* @__PURE__ */ new Set(),
        results: /* @__PURE__ */ new Set(),
        places: /* @__PURE__ */ new Set()
      };
      if (group.ids.size === 0) sorted[standing].push(group);
      group.ids.add(finding.id);
      group.results.add(result);
      if (finding.location) group.places.add((0, (import_reporters_wording$locationOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).locationOf))(finding.location));
      groups.set(key, group);
    }
  }
  return sorted;
}
function standingOf({ severity, expected, waiver }, errorsBlock) {
  if (waiver) return "waived";
  if (expected) return "expected";
  if (severity === "error") return errorsBlock ? "blocking" : "tolerated";
  return severity === "warning" ? "warnings" : "notes";
}
// src/reporters/headline.ts
var VERDICTS, make_VERDICTS = () => ({ pass: "Passed", fail: "Failed", error: "Could not evaluate", skipped: "Skipped" });
var EXCUSE = "The job stays green, because `warn-only` is on.";
function isExcused({ verdict, warnOnly }) {
  return verdict === "fail" && warnOnly === true;
}
function headlineOf(report, digest = digestOf(report)) {
  if (report.verdict === "skipped") return `${(VERDICTS ??= make_VERDICTS()).skipped}: no session to judge`;
  const reasons = [
    (0, [digest.diagnostics.filter((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError)).length, "problem", ""]),
    (0, [sizeOf(digest.blocking), "blocking finding", ""]),
    (0, [digest.shortfalls.length, "result", " below the threshold"]),
    (0, [sizeOf(digest.tolerated), "tolerated error", ""]),
    (0, [sizeOf(digest.warnings), "warning", ""]),
    (0, [sizeOf(digest.waived), "waived finding", ""]),
    (0, [sizeOf(digest.expected), "expected violation", ""])
  ].filter(([count]) => count > 0).map(([count, noun, rest]) => (0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(count, noun) + rest);
  const hasError2 = digest.blocking.length + digest.tolerated.length > 0;
  const score = report.score === null ? "" : ` with ${report.score}/100 (${(0, (import_engine_score$gradeOf ??= (import_engine_score ??= require("./engine-score.js")).gradeOf))(report.score, hasError2)})`;
  return `${(VERDICTS ??= make_VERDICTS())[report.verdict]}${score}${reasons.length > 0 ? `: ${reasons.join(", ")}` : ""}`;
}
function gateHeadlineOf(report) {
  return (isExcused(report) ? "Warn-only. " : "") + headlineOf(report);
}
module.exports = {
  __esModule: true,
  digestOf,
  sizeOf,
  isNoted,
  get VERDICTS() {
    return VERDICTS ??= make_VERDICTS();
  },
  EXCUSE,
  isExcused,
  headlineOf,
  gateHeadlineOf
};
var import_input_diagnostic$isError;
var import_engine_score$isOpenError;
var import_engine_score$isOpen;
var import_engine_report$NOTED;
var import_reporters_wording$locationOf;
var import_reporters_wording$counted;
var import_engine_score$gradeOf;
