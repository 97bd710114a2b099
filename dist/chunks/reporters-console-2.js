var import_reporters_topics;
var import_reporters_trend_rows;
var import_reporters_links;
var import_reporters_columns;
var import_reporters_rule_rows;
var import_engine_waivers;
var import_reporters_headline;
var import_reporters_wording;
var import_reporters_log_text;
var import_input_group;
var import_input_diagnostic;
var import_node_util;
// src/reporters/console/findings.ts
var MOST_SHOWN = 20;
var LABEL_WIDTH, make_LABEL_WIDTH = () => "waiver".length;
function leftOut(count, noun) {
  return count > 0 ? [`  \u2026 and ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(count, `more ${noun}`)}; the JSON report lists them all.`] : [];
}
function findingBlocks(groups, report, manner, terminal) {
  return [
    ...(0, (import_reporters_topics$topicsOf ??= (import_reporters_topics ??= require("./reporters-topics.js")).topicsOf))(groups.slice(0, MOST_SHOWN)).map((topic) => topicLines(topic, report, manner, terminal)),
    leftOut((0, (import_reporters_headline$sizeOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).sizeOf))(groups.slice(MOST_SHOWN)), manner.noun)
  ];
}
function waiverRows(ids, report, terminal, width = LABEL_WIDTH ??= make_LABEL_WIDTH()) {
  return (0, (import_reporters_trend_rows$waiverLinesFor ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).waiverLinesFor))(ids, report).map((line) => terminal.label("waive", width) + line);
}
function topicLines({ rule, type, remedy, groups }, report, manner, terminal) {
  const { mark, prefix = "" } = manner;
  const blocks = mark === "fail";
  const proofOf = ({ first }) => blocks ? first.evidence.filter(({ excerpt }) => excerpt) : [];
  const width = groups.flatMap(proofOf).reduce((widest, { label }) => Math.max(widest, label.length), LABEL_WIDTH ??= make_LABEL_WIDTH());
  const row = (label, text, style) => terminal.labelled(label, width, text, style);
  const findings = groups.flatMap((group) => {
    const { message, evidence, waiver } = group.first;
    return [
      ...terminal.marked(mark, (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(prefix + message), blocks ? "bold" : void 0),
      ...proofOf(group).flatMap(({ label, excerpt }) => row(label, excerpt ?? "")),
      ...group.places.size > 0 ? row("at", (0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./reporters-wording.js")).listed))([...group.places])) : [],
      ...waiver ? row("waiver", (0, (import_reporters_wording$plain ??= (import_reporters_wording ??= require("./reporters-wording.js")).plain))((0, (import_reporters_wording$waiverOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).waiverOf))(waiver))) : [],
      ...row(evidence.length > 0 ? "from" : "", sourceOf(group, report), "dim")
    ];
  });
  const ids = blocks ? groups.flatMap((group) => [...group.ids]) : [];
  return [
    ...findings,
    ...row("fix", remedy),
    ...waiverRows(ids, report, terminal, width),
    ...row("rule", (0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))(report, rule, type), "dim")
  ];
}
function sourceOf(group, report) {
  const places = new Set(group.first.evidence.map((import_reporters_wording$placeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).placeOf)));
  return [[...places].join(" "), (0, (import_reporters_wording$plain ??= (import_reporters_wording ??= require("./reporters-wording.js")).plain))((0, (import_reporters_wording$namedReferenceOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).namedReferenceOf))(group, report))].filter(Boolean).join(" \xB7 ");
}
// src/reporters/console/tables.ts
function fileLines(files, terminal) {
  const shown = files.slice(0, MOST_SHOWN);
  const statusWidth = Math.max(...shown.map(({ status }) => (import_reporters_trend_rows$STATUS_WORDS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).STATUS_WORDS)[status].length));
  const lines = shown.map(({ path, change, status, depth, severity }) => {
    const remarks = (change ? ` (${(0, (import_reporters_wording$plain ??= (import_reporters_wording ??= require("./reporters-wording.js")).plain))(change)})` : "") + (depth ? ` \xB7 ${depth}` : "");
    const name = (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(path) + terminal.paint("dim", (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(remarks));
    return `  ${severity ? terminal.mark(severity) : " "} ${(import_reporters_trend_rows$STATUS_WORDS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).STATUS_WORDS)[status].padEnd(statusWidth)}  ${name}`;
  });
  const [tally = "", meaning = ""] = (0, (import_reporters_trend_rows$tallyOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).tallyOf))(files).split("\n");
  return [
    ...terminal.indented(tally),
    ...lines,
    ...leftOut(files.length - shown.length, "file"),
    ...meaning ? terminal.indented(meaning, "dim") : []
  ];
}
function failedResults(results, terminal) {
  const failed = results.length > 1 ? results.filter(({ passed }) => !passed) : [];
  const lines = failed.slice(0, MOST_SHOWN).map((result) => {
    const name = (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))((0, (import_reporters_wording$plain ??= (import_reporters_wording ??= require("./reporters-wording.js")).plain))((0, (import_reporters_wording$nameOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).nameOf))(result)));
    return `  ${terminal.paint("red", "failed")}  ${name}: ${result.score}, needs ${result.passThreshold}`;
  });
  return [...lines, ...leftOut(failed.length - lines.length, "result")];
}
function ruleLines(results, terminal) {
  const rows = (0, (import_reporters_rule_rows$ruleRowsOf ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).ruleRowsOf))(results);
  const found = rows.filter((import_reporters_rule_rows$hasFindings ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).hasFindings));
  const width = found.reduce((widest, { rule }) => Math.max(widest, rule.length), 0);
  const quiet = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(
    rows.filter((row) => !(0, (import_reporters_rule_rows$hasFindings ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).hasFindings))(row)),
    (import_reporters_wording$findingsOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).findingsOf)
  );
  return [
    ...found.map((row) => `  ${(0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(row.rule).padEnd(width)}  ${String(row.score).padStart(3)}  ${(0, (import_reporters_wording$findingsOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).findingsOf))(row)}`),
    ...[...quiet].flatMap(
      ([outcome, some]) => terminal.indented(`${outcome}: ${some.map(({ rule }) => rule).join(", ")}`, "dim")
    )
  ];
}
// src/reporters/console/terminal.ts
var MARKS, make_MARKS = () => ({
  pass: ["green", "\u2714"],
  fail: ["red", "\u2716"],
  error: ["red", "\u2716"],
  skipped: ["dim", "\u2013"],
  warning: ["yellow", "!"],
  info: ["cyan", "i"]
});
var LEAST_ROOM = 20;
var Terminal = class {
  #options;
  constructor(options) {
    this.#options = options;
  }
  paint(style, text) {
    return style && this.#options.colour ? (0, (import_node_util ??= require("node:util")).styleText)(style, text, { validateStream: false }) : text;
  }
  mark(mark) {
    const [style, sign] = (MARKS ??= make_MARKS())[mark];
    return this.paint(style, sign);
  }
  /** Further lines, such as a list of the folders that were searched, stay behind a bar so that none passes for ours. */
  marked(mark, text, style) {
    const [first = "", ...further] = (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))(text).split("\n");
    return [
      ...this.#hanging(`${this.mark(mark)} `, "  ", first, style),
      ...further.flatMap((line) => this.#hanging("  \u2502 ", "  \u2502 ", line, style))
    ];
  }
  indented(text, style) {
    return this.#hanging("  ", "  ", (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(text), style);
  }
  /** The label is padded to `width`. */
  labelled(label, width, text, style) {
    return this.#hanging(this.label(label, width), " ".repeat(width + 6), (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(text), style);
  }
  label(label, width) {
    return `    ${this.paint("cyan", (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(label).padEnd(width))}  `;
  }
  /** A break can put `::` at the start of a line, so each line is made safe again. */
  #hanging(lead, indent, text, style) {
    const room = (this.#options.columns ?? 0) - indent.length;
    const lines = room < LEAST_ROOM ? [text] : wrapped(text, room);
    return lines.map((line, index) => (index === 0 ? lead : indent) + this.paint(style, (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))(line)));
  }
};
function wrapped(text, room) {
  const lines = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== void 0 && last.length + word.length < room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
// src/reporters/console/trend.ts
function trendLines(trend = []) {
  const rows = (0, (import_reporters_trend_rows$trendRowsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).trendRowsOf))(trend, (import_reporters_trend_rows$LISTED_RUNS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).LISTED_RUNS));
  const [header = "", ...lines] = (0, (import_reporters_columns$table ??= (import_reporters_columns ??= require("./reporters-columns.js")).table))([(import_reporters_trend_rows$TREND_COLUMNS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).TREND_COLUMNS), ...rows.map(({ cells }) => cells)]);
  const listed2 = rows.flatMap(({ series }, index) => [
    ...series === rows[index - 1]?.series ? [] : [(0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(`Trend: ${(0, (import_reporters_trend_rows$seriesNameOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).seriesNameOf))(series)}`), header],
    lines[index]
  ]);
  return [...listed2, (0, (import_reporters_trend_rows$earlierRunsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).earlierRunsOf))(trend, (import_reporters_trend_rows$LISTED_RUNS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).LISTED_RUNS))];
}
// src/reporters/console.ts
function renderConsole(report, options = {}) {
  const terminal = new Terminal(options);
  const digest = (0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report);
  const { blocking, tolerated, warnings, notes, results } = digest;
  const findings = (groups, manner) => findingBlocks(groups, report, manner, terminal);
  const diagnostics = digest.diagnostics.flatMap((item) => terminal.marked(item.severity, (0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(item)));
  const hidesNotes = notes.length > 0 && blocking.length + tolerated.length + warnings.length > 0;
  const noteKinds = [...new Set(notes.map((import_reporters_wording$kindOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).kindOf)))].join(", ");
  const noteCount = `${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))((0, (import_reporters_headline$sizeOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).sizeOf))(notes), "note")}, not scored: ${noteKinds}. See the Markdown or JSON report.`;
  const sections = [
    report.verdict === "error" ? diagnostics : [],
    ...findings(blocking, { noun: "blocking finding", mark: "fail" }),
    digest.shortfalls.flatMap((result) => [
      ...terminal.marked("fail", (0, (import_reporters_wording$shortfallOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortfallOf))(result)),
      ...waiverRows((0, (import_engine_waivers$openIdsOf ??= (import_engine_waivers ??= require("./engine-waivers.js")).openIdsOf))([result]), report, terminal)
    ]),
    report.verdict === "error" ? [] : diagnostics,
    ...findings(tolerated, { noun: "tolerated error", mark: "warning" }),
    ...findings(warnings, { noun: "warning", mark: "warning" }),
    ...findings(digest.waived, { noun: "waived finding", mark: "info" }),
    ...findings(digest.expected, { noun: "expected violation", mark: "info", prefix: "Expected: " }),
    ...hidesNotes ? [terminal.marked("info", (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(noteCount))] : findings(notes, { noun: "note", mark: "info" }),
    fileLines((0, (import_reporters_trend_rows$fileRowsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).fileRowsOf))(report), terminal),
    failedResults(results, terminal),
    ruleLines(results, terminal),
    trendLines(report.trend),
    (0, [
      ...terminal.marked(report.verdict, (0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).headlineOf))(report, digest), "bold"),
      ...(0, (import_reporters_headline$isExcused ??= (import_reporters_headline ??= require("./reporters-headline.js")).isExcused))(report) ? terminal.indented((0, (import_reporters_wording$plain ??= (import_reporters_wording ??= require("./reporters-wording.js")).plain))((import_reporters_headline$EXCUSE ??= (import_reporters_headline ??= require("./reporters-headline.js")).EXCUSE))) : [],
      ...terminal.indented((0, (import_reporters_wording$plain ??= (import_reporters_wording ??= require("./reporters-wording.js")).plain))((0, (import_reporters_wording$scopeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).scopeOf))(report)), "dim")
    ])
  ];
  const blocks = sections.map((lines) => lines.join("\n").trimEnd()).filter(Boolean);
  return `${blocks.join("\n\n")}
`;
}
module.exports = {
  __esModule: true,
  renderConsole
};
var import_reporters_wording$counted;
var import_reporters_topics$topicsOf;
var import_reporters_headline$sizeOf;
var import_reporters_trend_rows$waiverLinesFor;
var import_reporters_log_text$oneLine;
var import_reporters_wording$listed;
var import_reporters_wording$plain;
var import_reporters_wording$waiverOf;
var import_reporters_links$ruleUrl;
var import_reporters_wording$placeOf;
var import_reporters_wording$namedReferenceOf;
var import_reporters_trend_rows$STATUS_WORDS;
var import_reporters_trend_rows$tallyOf;
var import_reporters_wording$nameOf;
var import_reporters_rule_rows$ruleRowsOf;
var import_reporters_rule_rows$hasFindings;
var import_input_group$groupBy;
var import_reporters_wording$findingsOf;
var import_reporters_log_text$logSafe;
var import_reporters_trend_rows$trendRowsOf;
var import_reporters_trend_rows$LISTED_RUNS;
var import_reporters_columns$table;
var import_reporters_trend_rows$TREND_COLUMNS;
var import_reporters_trend_rows$seriesNameOf;
var import_reporters_trend_rows$earlierRunsOf;
var import_reporters_headline$digestOf;
var import_input_diagnostic$describeDiagnostic;
var import_reporters_wording$kindOf;
var import_reporters_wording$shortfallOf;
var import_engine_waivers$openIdsOf;
var import_reporters_trend_rows$fileRowsOf;
var import_reporters_headline$headlineOf;
var import_reporters_headline$isExcused;
var import_reporters_headline$EXCUSE;
var import_reporters_wording$scopeOf;
