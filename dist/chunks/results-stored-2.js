var import_results_layout;
var import_zod;
var import_zod_2;
var import_input_stored_version;
var import_input_files;
var import_transcripts_json_value;
var import_input_diagnostic;
// src/engine/report-schema.ts
var text = (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))();
var count = (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))().min(0);
var score = (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(0).max(100);
var line = (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))().min(1);
var severity = (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["error", "warning", "info"]);
var verdict = (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["pass", "fail", "error", "skipped"]);
var runKind = (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["test", "build", "lint", "types"]);
var excerpt = text.nullable().describe('One short line of the transcript; null with "excerpts: none".');
var point = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  id: count.describe("Counts from 0 in each session. A jump shows how many entries were left out."),
  lane: count.describe('A position in "lanes".'),
  file: count.describe('A position in "files".'),
  line: line.nullable(),
  time: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable().describe("Epoch milliseconds."),
  excerpt
});
var deed = (0, (import_zod_2$discriminatedUnion ??= (import_zod_2 ??= require("./zod-2.js")).discriminatedUnion))("type", [
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ type: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["human", "message", "todo", "other"]) }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ type: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["request", "reply"]), answer: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["yes", "no", "unclear", "none"]) }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
    type: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["edit", "call", "delegation"]),
    tool: text,
    status: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["ok", "failed", "unfinished", "pending", "rejected", "blocked", "nobody_to_ask", "invalid"])
  }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ type: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))("run"), kind: runKind, result: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["passed", "failed", "unreadable"]) }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ type: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))("claim"), kind: runKind.nullable() })
]);
var timeline = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  lanes: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ agent: text, thread: count.describe("0 for the main agent.") })),
  files: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text),
  entries: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(point.and(deed)),
  omitted: count.describe("How many entries of a huge run were left out.")
});
var tokens = (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))();
var usage = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ model: text, input: tokens, output: tokens, cacheRead: tokens, cacheWrite: tokens });
var session = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  id: text,
  format: text,
  files: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text),
  complete: (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))(),
  toolCalls: count,
  failedToolCalls: count,
  humanTurns: count,
  usage: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(usage).optional().describe("Tokens by model."),
  timeline: timeline.optional().describe("What happened, in order. Only where it was asked for.")
});
var evidence = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  label: text,
  file: text,
  line: line.nullable(),
  excerpt,
  entry: count.optional().describe("The id of its entry in the timeline of the result's session.")
});
var location = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  path: text,
  line: line.nullable().describe("Null for the file as a whole."),
  side: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["head", "base"]).describe('"base" for a line that the change removes.'),
  inDiff: (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))()
});
var violation = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  id: text.regex(/^[0-9a-f]{8}$/).describe("The same on every run. A waiver names it."),
  type: text,
  severity,
  message: text.describe("One line. Text from the transcript stands between backticks."),
  remedy: text,
  waiver: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ by: text, reason: text }).nullable().describe("A waived finding costs and blocks nothing."),
  expected: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional().describe("The test case asks for it, so it costs and blocks nothing."),
  evidence: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(evidence).describe("The moments that prove it."),
  location: location.optional().describe("Where in the repository it is. Only a run with a diff has one.")
});
var ruleResult = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  evaluator: text.describe("The rule's id."),
  critical: (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))(),
  weight: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().describe("What each distinct finding costs."),
  applicable: (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))(),
  checks: count,
  passed: (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))(),
  score,
  violations: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(violation)
});
var result = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  kind: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["session", "changes", "validation"]),
  testCaseId: text.nullable(),
  sessionId: text.nullable(),
  passed: (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))(),
  score,
  passThreshold: score,
  evaluationResults: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(ruleResult),
  metadata: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
    agent: text.nullable(),
    model: text.nullable(),
    duration: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable().describe("Milliseconds."),
    cost: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable().describe("Dollars.")
  })
});
var change = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  path: text,
  status: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["tested", "changed_after_test", "untested", "no_session", "not_code"]),
  change: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["added", "modified", "renamed", "removed"]),
  previousPath: text.optional(),
  depth: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["missing", "exists", "substantive", "wired", "functional"]).nullable(),
  note: text.optional()
});
var diagnostic = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  severity,
  file: text.nullable(),
  line: line.optional(),
  message: text,
  absent: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional().describe("It says only that no transcript was found.")
});
var trendPoint = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  createdAt: (import_zod$iso_exports ??= (import_zod ??= require("./zod.js")).iso_exports).datetime(),
  headSha: text.nullable(),
  verdict,
  total: count.describe("How many results there were."),
  passed: count,
  score: score.nullable().describe("The mean of their scores."),
  passRate: score.nullable(),
  cost: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable().describe("Dollars, of the sessions whose cost is known.")
});
var trendSeries = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ agent: text.nullable(), model: text.nullable(), points: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(trendPoint) });
var reportSchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  schemaVersion: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(1).describe("Fields may be added without changing it."),
  version: text.describe("Of agent-governance."),
  createdAt: (import_zod$iso_exports ??= (import_zod ??= require("./zod.js")).iso_exports).datetime(),
  headSha: text.nullable(),
  configSource: text.describe('"preset:<name>", the config file, or "none".'),
  verdict,
  score: score.nullable().describe('The lowest score of any result; null for "error" and "skipped".'),
  waivable: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional().describe("The run is about a pull request, whose reviews can waive findings."),
  warnOnly: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional().describe("The run had warn-only, so a verdict of fail blocked nothing."),
  action: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ repository: text, ref: text }).optional().describe("Where the Action was run from."),
  sessions: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(session),
  results: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(result),
  changes: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(change).optional().describe("The files of the change under review."),
  required: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(change.pick({ path: true, depth: true, note: true })).optional().describe("The required files that the change leaves alone."),
  diagnostics: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(diagnostic).describe("What was wrong with the input."),
  trend: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(trendSeries).optional().describe("Saved runs by agent and model. Only from the report command.")
});
// src/results/summary-schema.ts
var text2 = (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))();
var count2 = (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))().min(0);
var figures = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  total: count2,
  passed: count2,
  failed: count2,
  /** From 0 to 1. This and the scores are null for a run that gave no verdict. */
  pass_rate: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(0).max(1).nullable(),
  avg_score: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(0).max(100).nullable(),
  min_score: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(0).max(100).nullable(),
  duration_ms: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable(),
  cost: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable()
});
var test = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  id: text2,
  category: text2,
  passed: (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))(),
  score: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable(),
  session_id: text2.nullable(),
  duration_ms: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().nullable(),
  violations: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
    total: count2,
    errors: count2,
    warnings: count2,
    details: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ rule: text2.nullable(), type: text2, severity: text2, message: text2 }))
  })
});
var summarySchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  schemaVersion: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))((import_results_layout$FORMAT_VERSION ??= (import_results_layout ??= require("./results-layout.js")).FORMAT_VERSION)),
  meta: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
    timestamp: (import_zod$iso_exports ??= (import_zod ??= require("./zod.js")).iso_exports).datetime(),
    agent: text2.nullable(),
    model: text2.nullable(),
    framework_version: text2,
    git_commit: text2.nullable(),
    run: text2.regex((import_results_layout$RUN_ID ??= (import_results_layout ??= require("./results-layout.js")).RUN_ID)),
    verdict: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["pass", "fail", "error", "skipped"])
  }),
  summary: figures,
  by_model: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(figures.extend({ model: text2.nullable() })),
  by_category: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))(text2, (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ passed: count2, total: count2 })),
  tests: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(test)
});
// src/results/stored.ts
var REPORT, make_REPORT = () => ({
  noun: "report",
  schema: reportSchema,
  writtenBy: ({ version }) => version,
  remedy: 'Write it again with "check --format json".'
});
var SUMMARY, make_SUMMARY = () => ({
  noun: "summary",
  schema: summarySchema,
  writtenBy: ({ meta }) => (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(meta).framework_version,
  remedy: "Restore it, or move it out of the results."
});
var readReport = (file) => read(file, REPORT ??= make_REPORT());
var readSummary = (file) => read(file, SUMMARY ??= make_SUMMARY());
function read(file, { noun, schema, writtenBy, remedy }) {
  const fault = (problem) => new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${problem} ${remedy}`, { file });
  const stored = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(new TextDecoder().decode((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file, file)), { file });
  if (stored === void 0) throw fault(`The ${noun} is damaged: it is cut short or is not JSON.`);
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(stored) || typeof stored.schemaVersion !== "number")
    throw fault(`This is no ${noun} of agent-governance: it has no "schemaVersion".`);
  const known = schema.shape.schemaVersion.value;
  if (stored.schemaVersion > known)
    throw (0, (import_input_stored_version$tooNew ??= (import_input_stored_version ??= require("./input-stored-version.js")).tooNew))(noun, file, { version: stored.schemaVersion, known, writtenBy: writtenBy(stored) });
  const issue = schema.safeParse(stored).error?.issues[0];
  if (issue) throw fault(`The ${noun} is damaged: ${issue.path.join(".").slice(0, 120)} is missing or not valid.`);
  return stored;
}
module.exports = {
  __esModule: true,
  readReport,
  readSummary
};
var import_zod_2$string;
var import_zod_2$int;
var import_zod_2$number;
var import_zod_2$_enum;
var import_zod_2$object;
var import_zod_2$discriminatedUnion;
var import_zod_2$literal;
var import_zod_2$array;
var import_zod_2$boolean;
var import_zod$iso_exports;
var import_results_layout$FORMAT_VERSION;
var import_results_layout$RUN_ID;
var import_zod_2$record;
var import_transcripts_json_value$fieldsOf;
var import_input_diagnostic$InputError;
var import_transcripts_json_value$parseJson;
var import_input_files$readBytes;
var import_transcripts_json_value$isFields;
var import_input_stored_version$tooNew;
