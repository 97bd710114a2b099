var import_engine_faults;
var import_engine_score;
var import_input_diagnostic;
var import_engine_version_2;
// src/engine/verdict.ts
var NO_CONFIG = "none";
function reportOf(outcome) {
  const { configSource, headSha, diagnostics = [], waivable, sessions, results, changes = [], required } = outcome;
  const verdict = verdictOf(outcome);
  const isScored = verdict === "pass" || verdict === "fail";
  return {
    schemaVersion: 1,
    version: (import_engine_version_2$VERSION ??= (import_engine_version_2 ??= require("./engine-version-2.js")).VERSION),
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    headSha: headSha ?? null,
    configSource: configSource ?? NO_CONFIG,
    verdict,
    score: isScored ? results.reduce((lowest, { score }) => Math.min(lowest, score), 100) : null,
    ...waivable && { waivable },
    sessions,
    results,
    changes,
    ...required && { required },
    diagnostics: diagnostics.map((import_engine_faults$redactedDiagnostic ??= (import_engine_faults ??= require("./engine-faults.js")).redactedDiagnostic))
  };
}
function errorReport(error, context = {}) {
  const diagnostics = [...context.diagnostics ?? [], ...(0, (import_engine_faults$diagnosticsOf ??= (import_engine_faults ??= require("./engine-faults.js")).diagnosticsOf))(error)];
  return reportOf({ ...context, diagnostics, minPassRate: 100, sessions: (0, []), results: (0, []) });
}
function verdictOf({ diagnostics = [], results, minPassRate, skipped }) {
  if (diagnostics.some((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError))) return "error";
  const failed = results.filter(({ passed }) => !passed);
  if (failed.some((result) => result.testCaseId === null || hasCriticalError(result))) return "fail";
  if (skipped) return "skipped";
  const countCases = (some) => new Set(some.flatMap(({ testCaseId }) => testCaseId ?? [])).size;
  const total = countCases(results);
  return (total - countCases(failed)) * 100 >= minPassRate * total ? "pass" : "fail";
}
function hasCriticalError({ evaluationResults }) {
  return evaluationResults.some(({ critical, violations }) => critical && violations.some((import_engine_score$isOpenError ??= (import_engine_score ??= require("./engine-score.js")).isOpenError)));
}
function tallyOf({ results }) {
  const violations = (0, (import_engine_score$violationsIn ??= (import_engine_score ??= require("./engine-score.js")).violationsIn))(results);
  const count = (severity) => new Set(
    violations.filter((item) => item.severity === severity && !item.expected && !item.waiver).map(({ id }) => id)
  ).size;
  return { errors: count("error"), warnings: count("warning"), notes: count("info") };
}
module.exports = {
  __esModule: true,
  NO_CONFIG,
  reportOf,
  errorReport,
  tallyOf
};
var import_engine_version_2$VERSION;
var import_engine_faults$redactedDiagnostic;
var import_engine_faults$diagnosticsOf;
var import_input_diagnostic$isError;
var import_engine_score$isOpenError;
var import_engine_score$violationsIn;
