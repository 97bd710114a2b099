var import_engine_changes_ids;
var import_reporters_figures;
var import_engine_waivers;
var import_reporters_wording;
var import_engine_score;
var import_input_group;
// src/reporters/file-rows.ts
var STATUS_WORDS, make_STATUS_WORDS = () => ({
  changed_after_test: "changed after the tests",
  untested: "untested",
  no_session: "not from a session",
  required: "required",
  tested: "tested",
  not_code: "not code"
});
var MEANING_OF_TESTED = "Tested means that a test run passed after the last change, not that a test runs the file.";
var STATUSES, make_STATUSES = () => Object.keys(STATUS_WORDS ??= make_STATUS_WORDS());
var ERROR_WEIGHT = 1e3;
function fileRowsOf({ changes = [], required = [], results }) {
  const weights = /* @__PURE__ */ new Map();
  const absent = new Map(required.map(({ path }) => [(0, (import_engine_changes_ids$fileFindingId ??= (import_engine_changes_ids ??= require("./engine-changes-ids.js")).fileFindingId))(path, "missing"), path]));
  for (const { violations } of results.flatMap(({ evaluationResults }) => evaluationResults)) {
    for (const { id, location, severity } of violations.filter((import_engine_score$isOpen ??= (import_engine_score ??= require("./engine-score.js")).isOpen))) {
      const path = location?.path ?? absent.get(id);
      if (path) weights.set(path, (weights.get(path) ?? 0) + (severity === "error" ? ERROR_WEIGHT : 1));
    }
  }
  const files = [
    ...changes.map((file) => ({ ...file, change: changeOf(file) })),
    ...required.map((file) => ({ ...file, change: null, status: "required" }))
  ];
  return files.map(({ path, change, status, depth, note }) => {
    const isMissing = depth === "missing";
    const weight = weights.get(path) ?? 0;
    const severity = weight === 0 ? null : weight < ERROR_WEIGHT ? "warning" : "error";
    const row = { path, change, status, severity, depth: depth && note ? `${depth} (${note})` : depth };
    return { row, isMissing, weight, rank: (STATUSES ??= make_STATUSES()).indexOf(status) };
  }).sort((a, b) => Number(b.isMissing) - Number(a.isMissing) || b.weight - a.weight || a.rank - b.rank).map(({ row }) => row);
}
function changeOf({ change, previousPath }) {
  if (previousPath) return `was ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(previousPath)}`;
  return change === "modified" ? null : change;
}
function tallyOf(rows) {
  const groups = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(rows, ({ status }) => status);
  const required = groups.get("required")?.length ?? 0;
  const changed = rows.length - required;
  const parts = (STATUSES ??= make_STATUSES()).filter((status) => status !== "required" && groups.has(status)).map(
    (status) => `${groups.get(status)?.length} ${(STATUS_WORDS ??= make_STATUS_WORDS())[status]}`
  );
  return [
    changed > 0 && `${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(changed, "changed file")}: ${parts.join(", ")}.`,
    required > 0 && `${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(required, changed > 0 ? "other required file" : "required file")}.`,
    groups.has("tested") && MEANING_OF_TESTED
  ].filter(Boolean).join("\n");
}
// src/reporters/waiver-lines.ts
var IDS_IN_A_LINE = 100;
function waiverLinesFor(ids, { waivable }) {
  const all = waivable ? [...new Set(ids)] : [];
  return Array.from({ length: Math.ceil(all.length / IDS_IN_A_LINE) }, (_, line) => {
    const some = all.slice(line * IDS_IN_A_LINE, (line + 1) * IDS_IN_A_LINE);
    return `${(import_engine_waivers$WAIVE_COMMAND ??= (import_engine_waivers ??= require("./engine-waivers.js")).WAIVE_COMMAND)} ${some.join(",")} ${(import_engine_waivers$REASON_PLACEHOLDER ??= (import_engine_waivers ??= require("./engine-waivers.js")).REASON_PLACEHOLDER)}`;
  });
}
// src/reporters/trend-rows.ts
var TREND_COLUMNS, make_TREND_COLUMNS = () => ["Run (UTC)", "Whole run", "Mean score", "Pass rate", "Cost"];
var LISTED_RUNS = 10;
function trendRowsOf(trend, most) {
  return trend.flatMap(
    (series) => series.points.map((point, index) => ({ series, cells: cellsOf(point, series.points[index - 1]) })).slice(-most)
  );
}
function earlierRunsOf(trend, most) {
  const isCut = trend.some(({ points }) => points.length > most);
  return isCut ? `The last ${most} runs of each are listed. The JSON format has them all.` : "";
}
function seriesNameOf({ agent, model }) {
  return [agent ?? "no session", model].filter(Boolean).join(" \xB7 ");
}
function timeOf({ createdAt }) {
  return (0, (import_reporters_figures$instant ??= (import_reporters_figures ??= require("./reporters-figures.js")).instant))(Date.parse(createdAt))?.slice(0, -3) ?? (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN);
}
function figureOf(value) {
  return String(value < 100 ? Math.min(Number(value.toFixed(1)), 99.9) : value);
}
function cellsOf(point, before) {
  const { verdict, score, passRate, passed, total, cost } = point;
  return [
    timeOf(point),
    verdict,
    score === null ? (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN) : figureOf(score) + changeOf2(score, before?.score ?? score),
    passRate === null ? (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN) : `${figureOf(passRate)}% (${passed}/${total})`,
    (0, (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars))(cost)
  ];
}
function changeOf2(score, before) {
  const change = Number((score - before).toFixed(1));
  return change === 0 ? "" : ` (${change > 0 ? "+" : ""}${change})`;
}
module.exports = {
  __esModule: true,
  waiverLinesFor,
  get STATUS_WORDS() {
    return STATUS_WORDS ??= make_STATUS_WORDS();
  },
  fileRowsOf,
  tallyOf,
  get TREND_COLUMNS() {
    return TREND_COLUMNS ??= make_TREND_COLUMNS();
  },
  LISTED_RUNS,
  trendRowsOf,
  earlierRunsOf,
  seriesNameOf,
  timeOf,
  figureOf
};
var import_engine_changes_ids$fileFindingId;
var import_engine_score$isOpen;
var import_reporters_wording$quoted;
var import_input_group$groupBy;
var import_reporters_wording$counted;
var import_engine_waivers$WAIVE_COMMAND;
var import_engine_waivers$REASON_PLACEHOLDER;
var import_reporters_figures$instant;
var import_reporters_figures$UNKNOWN;
var import_reporters_figures$dollars;
