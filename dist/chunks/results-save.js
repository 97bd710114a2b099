var import_results_layout;
var import_input_whole_file;
var import_input_group;
var import_input_diagnostic;
var import_runtime;
var import_node_fs;
var import_node_path;
// src/results/save.ts
// src/results/summary.ts
function summariesOf(report, run) {
  const shared = report.results.filter(({ sessionId }) => sessionId === null);
  const own = report.results.filter(({ sessionId }) => sessionId !== null);
  const agents = own.length > 0 ? [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(own, ({ metadata }) => (0, (import_results_layout$folderOf ??= (import_results_layout ??= require("./results-layout.js")).folderOf))(metadata.agent))] : [];
  if (agents.length === 0) return /* @__PURE__ */ new Map([(0, [(import_results_layout$NO_AGENT ??= (import_results_layout ??= require("./results-layout.js")).NO_AGENT), summaryOf(report, run, [], shared)])]);
  return new Map(agents.map(([folder, results]) => [folder, summaryOf(report, run, results, shared)]));
}
function summaryOf(report, run, own, shared) {
  const models = own.length > 0 ? [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(own, ({ metadata }) => metadata.model)] : [(0, [null, (0, [])])];
  const faults = faultsOf(report);
  const tests = [...[...own, ...shared].map(testOf), ...faults];
  const figures = (results) => figuresOf([...results, ...shared], faults.length, report);
  return {
    schemaVersion: (import_results_layout$FORMAT_VERSION ??= (import_results_layout ??= require("./results-layout.js")).FORMAT_VERSION),
    meta: (0, {
      timestamp: report.createdAt,
      agent: own[0]?.metadata.agent ?? null,
      model: own[0]?.metadata.model ?? null,
      framework_version: report.version,
      git_commit: report.headSha,
      run,
      verdict: report.verdict
    }),
    summary: figures(own),
    by_model: models.map(([model, results]) => ({ model, ...figures(results) })),
    by_category: Object.fromEntries(
      [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(tests, ({ category }) => category)].map(([name, some]) => [name, passesOf(some)])
    ),
    tests
  };
}
function passesOf(items) {
  return { passed: items.filter(({ passed }) => passed).length, total: items.length };
}
function figuresOf(results, faults, report) {
  const { passed, total } = passesOf(results);
  const scores = report.score === null ? [] : results.map(({ score }) => score);
  const sum = sumOf(scores);
  const sessions = [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(results, ({ sessionId }) => sessionId).values()].map(([{ metadata }]) => metadata);
  return {
    total: total + faults,
    passed,
    failed: total + faults - passed,
    pass_rate: sum === null ? null : passed / total,
    avg_score: sum === null ? null : Number((sum / total).toFixed(2)),
    min_score: sum === null ? null : scores.reduce((lowest, score) => Math.min(lowest, score)),
    duration_ms: sumOf(sessions.map(({ duration }) => duration)),
    cost: sumOf(sessions.map(({ cost }) => cost))
  };
}
function sumOf(values) {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : Number(known.reduce((sum, value) => sum + value).toFixed(6));
}
function testOf({ kind, testCaseId, sessionId, passed, score, evaluationResults, metadata }) {
  const details = evaluationResults.flatMap(
    ({ evaluator, violations }) => violations.filter(({ waiver, expected }) => !waiver && !expected).map(({ type, severity, message }) => ({ rule: evaluator, type, severity, message }))
  );
  return {
    id: testCaseId ?? sessionId ?? kind,
    category: testCaseId === null ? kind : "case",
    passed,
    score,
    session_id: sessionId,
    duration_ms: metadata.duration,
    violations: violationsOf(details)
  };
}
function faultsOf({ verdict, diagnostics }) {
  if (verdict !== "error") return [];
  const details = diagnostics.filter(({ severity }) => severity === "error").map((each) => ({ rule: null, type: "not_evaluated", severity: "error", message: (0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(each) }));
  const unknown = { score: null, session_id: null, duration_ms: null };
  return [(0, { id: "evaluation", category: "error", passed: false, ...unknown, violations: violationsOf(details) })];
}
function violationsOf(details) {
  const count = (wanted) => details.filter(({ severity }) => severity === wanted).length;
  return { total: details.length, errors: count("error"), warnings: count("warning"), details };
}
// src/results/save.ts
function saveResults(report, root) {
  try {
    const run = (0, (import_results_layout$newRunId ??= (import_results_layout ??= require("./results-layout.js")).newRunId))(report.createdAt);
    const day = madeFolder((0, (import_node_path ??= require("node:path")).join)(root, report.createdAt.slice(0, 10)));
    (0, (import_input_whole_file$writeWhole ??= (import_input_whole_file ??= require("./input-whole-file.js")).writeWhole))((0, (import_node_path ??= require("node:path")).join)(day, (0, (import_results_layout$reportFile ??= (import_results_layout ??= require("./results-layout.js")).reportFile))(run)), `${JSON.stringify(report)}
`);
    for (const [agent, summary] of summariesOf(report, run)) {
      const folder = madeFolder((0, (import_node_path ??= require("node:path")).join)(day, agent));
      (0, (import_input_whole_file$writeWhole ??= (import_input_whole_file ??= require("./input-whole-file.js")).writeWhole))((0, (import_node_path ??= require("node:path")).join)(folder, (0, (import_results_layout$summaryFile ??= (import_results_layout ??= require("./results-layout.js")).summaryFile))(run)), `${JSON.stringify(summary, null, 2)}
`);
      copyLatest(folder);
    }
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    const message = `The results cannot be saved here (${error.message}). Choose another --results-dir.`;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: root });
  }
}
function madeFolder(path) {
  (0, (import_node_fs ??= require("node:fs")).mkdirSync)(path, { recursive: true });
  if ((0, (import_node_fs ??= require("node:fs")).lstatSync)(path).isDirectory()) return path;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("This is a link, and results are never saved through one. Remove it.", { file: path });
}
function copyLatest(folder) {
  let copied;
  for (let latest = latestIn(folder); latest && latest !== copied; latest = latestIn(folder)) {
    (0, (import_input_whole_file$writeWhole ??= (import_input_whole_file ??= require("./input-whole-file.js")).writeWhole))((0, (import_node_path ??= require("node:path")).join)(folder, (import_results_layout$LATEST ??= (import_results_layout ??= require("./results-layout.js")).LATEST)), (0, (import_node_fs ??= require("node:fs")).readFileSync)((0, (import_node_path ??= require("node:path")).join)(folder, latest)));
    copied = latest;
  }
}
function latestIn(folder) {
  return (0, (import_node_fs ??= require("node:fs")).readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => entry.isFile() && (import_results_layout$SUMMARY_FILE ??= (import_results_layout ??= require("./results-layout.js")).SUMMARY_FILE).test(entry.name) ? entry.name : []).sort().at(-1);
}
module.exports = {
  __esModule: true,
  saveResults
};
var import_input_group$groupBy;
var import_results_layout$folderOf;
var import_results_layout$NO_AGENT;
var import_results_layout$FORMAT_VERSION;
var import_input_diagnostic$describeDiagnostic;
var import_results_layout$newRunId;
var import_input_whole_file$writeWhole;
var import_results_layout$reportFile;
var import_results_layout$summaryFile;
var import_input_diagnostic$InputError;
var import_results_layout$LATEST;
var import_results_layout$SUMMARY_FILE;
