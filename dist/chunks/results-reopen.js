var import_results_stored_2;
var import_results_layout;
var import_zod;
var import_zod_2;
var import_input_stored_version;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_input_group;
var import_input_suggest;
var import_input_diagnostic;
var import_minimatch;
var import_runtime;
var import_node_path;
var import_node_fs;
var import_node_path2;
// src/results/reopen.ts
// src/results/catalogue.ts
function savedRuns(root, { date, agent }) {
  const all = shelvesIn(root);
  const agents = agent === void 0 ? all : all.filter((each) => [agent, (0, (import_results_layout$folderOf ??= (import_results_layout ??= require("./results-layout.js")).folderOf))(agent)].includes(each.agent));
  if (agents.length === 0) throw unmatched(root, `--agent "${agent}"`, all.map((each) => each.agent).sort());
  if (date !== void 0 && !agents.some(({ day }) => day === date)) {
    const choice = `--date "${date}"${agent === void 0 ? "" : ` with --agent "${agent}"`}`;
    throw unmatched(root, choice, agents.map(({ day }) => day).reverse());
  }
  const faults = [];
  const runs = agents.flatMap((shelf) => date === void 0 || shelf.day <= date ? runsOn(shelf, faults) : []);
  if (faults.length > 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(faults);
  return runs.sort((a, b) => a.day.localeCompare(b.day) || a.meta.run.localeCompare(b.meta.run));
}
function runsOn({ day, agent, files }, faults) {
  const runs = /* @__PURE__ */ new Map();
  for (const file of files) {
    const summary = (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(faults, () => (0, (import_results_stored_2$readSummary ??= (import_results_stored_2 ??= require("./results-stored-2.js")).readSummary))(file));
    if (summary) runs.set(summary.meta.run, { day, agent, meta: summary.meta, by_model: summary.by_model });
  }
  return [...runs.values()];
}
function shelvesIn(root) {
  const fault = (cause) => new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${cause} Save a run with "check --results-dir", or name another --results-dir.`, { file: root });
  if (!(0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(root)?.isDirectory()) throw fault("There is no such folder.");
  const days = namesIn(root, (entry) => entry.isDirectory() && (import_results_layout$DAY ??= (import_results_layout ??= require("./results-layout.js")).DAY).test(entry.name));
  const shelves = days.flatMap(
    (day) => namesIn((0, (import_node_path2 ??= require("node:path")).join)(root, day), (entry) => entry.isDirectory()).flatMap((agent) => {
      const folder = (0, (import_node_path2 ??= require("node:path")).join)(root, day, agent);
      const files = namesIn(folder, isSummary).map((name) => (0, (import_node_path2 ??= require("node:path")).join)(folder, name));
      return files.length > 0 ? { day, agent, files } : [];
    })
  );
  if (shelves.length > 0) return shelves;
  const names = namesIn(root, () => true);
  const content = names.length === 0 ? "it is empty" : `it holds ${(0, (import_input_suggest$firstOf ??= (import_input_suggest ??= require("./input-suggest.js")).firstOf))(names)}`;
  throw fault(`The folder has no saved results (YYYY-MM-DD/<agent>/${(import_results_layout$LATEST ??= (import_results_layout ??= require("./results-layout.js")).LATEST)}): ${content}.`);
}
function isSummary(entry) {
  return entry.isFile() && (entry.name === (import_results_layout$LATEST ??= (import_results_layout ??= require("./results-layout.js")).LATEST) || (import_results_layout$SUMMARY_FILE ??= (import_results_layout ??= require("./results-layout.js")).SUMMARY_FILE).test(entry.name));
}
function namesIn(folder, isWanted) {
  const entries = (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(folder, () => (0, (import_node_fs ??= require("node:fs")).readdirSync)(folder, { withFileTypes: true }));
  return entries.flatMap((entry) => isWanted(entry) ? entry.name : []).sort();
}
function unmatched(root, choice, names) {
  return new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${choice} matches no saved run. Use one of: ${(0, (import_input_suggest$firstOf ??= (import_input_suggest ??= require("./input-suggest.js")).firstOf))([...new Set(names)])}.`, { file: root });
}
// src/results/reopen.ts
function reopenResults(root, choice) {
  const runs = savedRuns(root, choice);
  const { day, agent, meta } = runs.at(-1);
  const file = (0, (import_node_path ??= require("node:path")).join)(root, day, (0, (import_results_layout$reportFile ??= (import_results_layout ??= require("./results-layout.js")).reportFile))(meta.run));
  if (!(0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(file)?.isFile())
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("The report of this run is missing. Restore it, or choose another --date.", { file });
  const report = (0, (import_results_stored_2$readReport ??= (import_results_stored_2 ??= require("./results-stored-2.js")).readReport))(file);
  return { ...choice.agent === void 0 ? report : narrowed(report, agent), trend: trendOf(runs) };
}
function narrowed(report, folder) {
  const results = report.results.filter((each) => each.sessionId === null || (0, (import_results_layout$folderOf ??= (import_results_layout ??= require("./results-layout.js")).folderOf))(each.metadata.agent) === folder);
  if (results.length === report.results.length) return report;
  const ids = new Set(results.map(({ sessionId }) => sessionId));
  const message = `The sessions of other agents are left out. With them, the run's verdict was "${report.verdict}".`;
  return {
    ...report,
    verdict: report.verdict === "fail" && results.every(({ passed }) => passed) ? "pass" : report.verdict,
    score: report.score === null ? null : results.reduce((lowest, { score }) => Math.min(lowest, score), 100),
    sessions: report.sessions.filter(({ id }) => ids.has(id)),
    results,
    diagnostics: (0, [...report.diagnostics, (0, { severity: "info", file: null, message })])
  };
}
function trendOf(runs) {
  const rows = runs.flatMap(({ agent, meta, by_model }) => by_model.map((figures) => ({ agent, meta, figures })));
  const groups = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(rows, ({ agent, figures }) => JSON.stringify([agent === (import_results_layout$NO_AGENT ??= (import_results_layout ??= require("./results-layout.js")).NO_AGENT), agent, figures.model]));
  const byName = [...groups].sort(([a], [b]) => a < b ? -1 : 1);
  return byName.map(([, series]) => ({
    agent: series[0].meta.agent,
    model: series[0].figures.model,
    points: series.map(({ meta, figures }) => pointOf(meta, figures))
  }));
}
function pointOf(meta, { total, passed, avg_score, pass_rate, cost }) {
  return {
    createdAt: meta.timestamp,
    headSha: meta.git_commit,
    verdict: meta.verdict,
    total,
    passed,
    score: avg_score,
    passRate: pass_rate === null ? null : Number((pass_rate * 100).toFixed(2)),
    cost
  };
}
module.exports = {
  __esModule: true,
  reopenResults
};
var import_results_layout$folderOf;
var import_input_diagnostic$InputError;
var import_input_diagnostic$attempt;
var import_results_stored_2$readSummary;
var import_input_files$statOf;
var import_results_layout$DAY;
var import_input_suggest$firstOf;
var import_results_layout$LATEST;
var import_results_layout$SUMMARY_FILE;
var import_input_files$reading;
var import_results_layout$reportFile;
var import_results_stored_2$readReport;
var import_input_group$groupBy;
var import_results_layout$NO_AGENT;
