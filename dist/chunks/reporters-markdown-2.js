var import_reporters_topics;
var import_reporters_trend_rows;
var import_reporters_links;
var import_reporters_rule_rows;
var import_reporters_figures;
var import_engine_waivers;
var import_reporters_markdown_text;
var import_reporters_headline;
var import_reporters_wording;
var import_input_group;
var import_input_diagnostic;
var import_node_path;
// src/reporters/markdown/fit.ts
var SACRIFICES, make_SACRIFICES = () => ["lesser proof", "list end", "list start", "proof", "blocking end", "waiver", "blocking"];
function optional(part, as, noun, count = 1) {
  return { parts: (0, [part]), join: ([text = ""]) => text, cut: (0, { as, noun, count }) };
}
function fit(document, maxBytes) {
  const dropped = /* @__PURE__ */ new Set();
  const textOf = (part) => {
    if (typeof part === "string") return part;
    return dropped.has(part) ? "" : part.join(part.parts.map(textOf).filter(Boolean));
  };
  const candidates = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(blocksOf(document).reverse(), ({ cut }) => cut?.as);
  let body = textOf(document);
  const excess = (missing) => Buffer.byteLength(body + noticeOf(missing)) - maxBytes;
  for (const sacrifice of SACRIFICES ??= make_SACRIFICES()) {
    if (excess([...dropped]) <= 0) break;
    const blocks = candidates.get(sacrifice) ?? [];
    let over = excess([...dropped, ...blocks]);
    for (const block of blocks) {
      if (over <= 0) break;
      over -= Buffer.byteLength(textOf(block)) + 1;
      dropped.add(block);
    }
    body = textOf(document);
  }
  return excess([...dropped]) <= 0 ? body + noticeOf([...dropped]) : null;
}
function blocksOf(part) {
  return typeof part === "string" ? [] : [part, ...part.parts.flatMap(blocksOf)];
}
function noticeOf(missing) {
  const cuts = missing.flatMap(({ cut }) => cut ?? []).reverse();
  const losses = [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(cuts, ({ noun }) => noun)].map(
    ([noun, some]) => (0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(
      some.reduce((sum, { count }) => sum + count, 0),
      noun
    )
  );
  return losses.length > 0 ? `
_Left out for length: ${losses.join(", ")}. The JSON report has everything._
` : "";
}
// src/reporters/markdown/blocks.ts
var UNFOLDED = 10;
function lines(parts) {
  return { parts, join: (texts) => texts.join("\n") };
}
function paragraphs(parts) {
  return { parts, join: (texts) => texts.join("\n\n") };
}
function framed(before, part, after = "") {
  return { parts: (0, [part]), join: ([text]) => text ? before + text + after : "" };
}
function folded(summary, part) {
  return framed(`<details><summary>${summary}</summary>

`, part, "\n\n</details>");
}
function foldedPast(most, items, list, summary) {
  if (items.length <= most + 1) return list(items);
  return paragraphs([list(items.slice(0, most)), folded(summary, list(items.slice(most)))]);
}
function lesser(part, index, noun, count = 1) {
  return optional(part, index < UNFOLDED ? "list start" : "list end", noun, count);
}
function urgent(part, index, noun, count = 1) {
  return optional(part, index < UNFOLDED ? "blocking" : "blocking end", noun, count);
}
// src/reporters/markdown/findings.ts
var UNFOLDED_TOPICS = 5;
var UNFOLDED_ALIKE = 3;
function findingList(groups, report, manner) {
  const ranks = new Map(groups.map((group, index) => [group, index]));
  const item = (group) => (manner.blocks ? urgent : lesser)(
    findingItem(group, report, manner),
    ranks.get(group) ?? 0,
    manner.noun,
    group.ids.size
  );
  const topics = (0, (import_reporters_topics$topicsOf ??= (import_reporters_topics ??= require("./reporters-topics.js")).topicsOf))(groups);
  const blocks = topics.map((topic) => {
    const more = `${(0, (import_reporters_headline$sizeOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).sizeOf))(topic.groups.slice(UNFOLDED_ALIKE))} more like these`;
    return framed("", foldedPast(UNFOLDED_ALIKE, topic.groups.map(item), lines, more), `

${advice(topic, report)}`);
  });
  const others = (0, (import_reporters_headline$sizeOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).sizeOf))(topics.slice(UNFOLDED_TOPICS).flatMap((topic) => topic.groups));
  return foldedPast(UNFOLDED_TOPICS, blocks, paragraphs, `${others} more of other kinds`);
}
function advice(topic, report) {
  const isSettled = topic.groups.every(({ first }) => first.waiver || first.expected);
  return `**${isSettled ? "The usual remedy" : "What to do"}:** ${remedyOf(topic, report)}`;
}
function remedyOf({ rule, type, remedy }, report) {
  return `${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(remedy)} (${(0, (import_reporters_markdown_text$link ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).link))((0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(`${rule}/${type}`), (0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))(report, rule, type))})`;
}
function findingItem(group, report, { blocks, isFree }) {
  const { message, evidence, waiver } = group.first;
  const sentence = blocks ? `**${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(message)}**` : (0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(message);
  const places = group.places.size > 0 ? `<br>${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(`At ${(0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./reporters-wording.js")).listed))([...group.places].map((import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted)))}`)}` : "";
  const head = `- ${sentence} <sub>${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))((0, (import_reporters_wording$namedReferenceOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).namedReferenceOf))(group, report))}</sub>${places}`;
  if (waiver) return `${head}
  - ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))((0, (import_reporters_wording$waiverOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).waiverOf))(waiver))}`;
  const moments = isFree ? [] : momentItems(evidence).map((item) => `  ${item}`);
  if (moments.length === 0) return head;
  return lines([head, optional(moments.join("\n"), blocks ? "proof" : "lesser proof", "excerpt", moments.length)]);
}
function momentItems(evidence) {
  return evidence.map(({ label, file, line, excerpt }) => {
    const place = (0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))((0, (import_reporters_wording$placeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).placeOf))({ file: (0, (import_reporters_wording$fileNameOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).fileNameOf))(file), line }));
    return `- ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(`${(0, (import_reporters_wording$capitalised ??= (import_reporters_wording ??= require("./reporters-wording.js")).capitalised))(label)}:`)} ${excerpt ? `${(0, (import_reporters_markdown_text$code ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).code))(excerpt)} ` : ""}<sub>${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(place)}</sub>`;
  });
}
// src/reporters/markdown/blocking.ts
var UNFOLDED_IDS = 5;
function blockingSection(report, { blocking, shortfalls }) {
  const short = shortfalls.map((result, index) => urgent(`- ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))((0, (import_reporters_wording$shortfallOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortfallOf))(result))}`, index, "failed result"));
  const ids = /* @__PURE__ */ new Set([...blocking.flatMap((group) => [...group.ids]), ...(0, (import_engine_waivers$openIdsOf ??= (import_engine_waivers ??= require("./engine-waivers.js")).openIdsOf))(shortfalls)]);
  return paragraphs([
    findingList(blocking, report, { noun: "blocking finding", blocks: true }),
    foldedPast(UNFOLDED, short, lines, `${short.length - UNFOLDED} more below their threshold`),
    waiverOffer(ids, report)
  ]);
}
function waiverOffer(ids, report) {
  const commands = (0, (import_reporters_trend_rows$waiverLinesFor ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).waiverLinesFor))(ids, report).map((line) => optional(line, "waiver", "id", line.split(",").length));
  const block = framed("```\n", lines(commands), "\n```");
  const how = `submit this ${(0, (import_reporters_markdown_text$link ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).link))("waiver", (0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))(report, "waivers.md"))} in a review (it takes write access)`;
  if (ids.size === 1) return framed(`**To accept it instead,** ${how}:

`, block);
  const offer = framed(`**To accept them instead,** ${how}, with the ids that you accept:

`, block);
  return ids.size > UNFOLDED_IDS ? folded("How to accept them instead", offer) : offer;
}
// src/reporters/markdown/diagnostics.ts
var ICONS, make_ICONS = () => ({ error: "\u274C", warning: "\u26A0\uFE0F", info: "\u2139\uFE0F" });
var UNFOLDED_MESSAGES = 5;
function diagnosticList(diagnostics) {
  const items = diagnostics.map(
    (each, index) => each.severity === "error" ? urgent(itemOf(each), index, "problem") : lesser(itemOf(each), index, "message")
  );
  return foldedPast(UNFOLDED_MESSAGES, items, lines, (0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(items.length - UNFOLDED_MESSAGES, "more message"));
}
function itemOf({ severity, file, line, message }) {
  const name = file !== null && (import_node_path ??= require("node:path")).win32.isAbsolute(file) ? (0, (import_reporters_wording$fileNameOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).fileNameOf))(file) : file;
  const place = name === null ? "" : `${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))((0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))((0, (import_reporters_wording$placeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).placeOf))({ file: name, line })))}: `;
  return `- ${(ICONS ??= make_ICONS())[severity]} ${place}${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(message)}`;
}
// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table2, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table2.length) {
    const row3 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table2[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table2[rowIndex].length;
    }
    while (++columnIndex2 < table2[rowIndex].length) {
      const cell2 = serialize(table2[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell2);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row3.push(cell2);
    }
    cellMatrix[rowIndex] = row3;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code2 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code2;
    }
  }
  columnIndex = -1;
  const row2 = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code2 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code2 === 99) {
      before = ":";
      after = ":";
    } else if (code2 === 108) {
      before = ":";
    } else if (code2 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell2 = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row2[columnIndex] = cell2;
  }
  cellMatrix.splice(1, 0, row2);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines2 = [];
  while (++rowIndex < cellMatrix.length) {
    const row3 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell2 = row3[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code2 = alignments[columnIndex];
        if (code2 === 114) {
          before = " ".repeat(size);
        } else if (code2 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don\u2019t add the opening space if we\u2019re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell2 === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell2);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines2.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines2.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code2 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code2 === 67 || code2 === 99 ? 99 : code2 === 76 || code2 === 108 ? 108 : code2 === 82 || code2 === 114 ? 114 : 0;
}
// src/reporters/markdown/table.ts
var UNKNOWN = "\u2013";
var BETWEEN_CELLS = " | ";
function table(header, align, rows) {
  const join = (kept) => {
    const cells = kept.map((text) => text.slice(2, -2).split(BETWEEN_CELLS));
    return kept.length > 0 ? markdownTable([header, ...cells], { align: (0, [...align]), alignDelimiters: false }) : "";
  };
  return { parts: rows, join };
}
function row(cells) {
  return `| ${cells.join(BETWEEN_CELLS)} |`;
}
// src/reporters/markdown/files.ts
function fileSection(report) {
  const files = (0, (import_reporters_trend_rows$fileRowsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).fileRowsOf))(report);
  const header = [
    "File",
    (0, (import_reporters_markdown_text$link ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).link))("Status", (0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))(report, "changes.md")),
    (0, (import_reporters_markdown_text$link ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).link))("Depth", (0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))(report, "rules/verification.md#depths"))
  ];
  const rows = files.map((file, index) => lesser(rowOf(file), index, "file"));
  const more = (0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(rows.length - UNFOLDED, "more file");
  const tables = foldedPast(UNFOLDED, rows, (some) => table(header, "lll", some), more);
  const [tally, meaning] = (0, (import_reporters_trend_rows$tallyOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).tallyOf))(files).split("\n");
  return framed(`### Changed files

${tally}

`, tables, meaning && `

<sub>${meaning}</sub>`);
}
function rowOf(file) {
  const name = `${iconOf(file)} ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(file.path)}${file.change ? ` (${file.change})` : ""}`;
  return row([name, (import_reporters_trend_rows$STATUS_WORDS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).STATUS_WORDS)[file.status], file.depth ?? UNKNOWN].map((import_reporters_markdown_text$cell ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).cell)));
}
function iconOf({ severity, status }) {
  if (severity) return severity === "error" ? "\u274C" : "\u26A0\uFE0F";
  return status === "tested" ? "\u2705" : "";
}
// src/reporters/markdown/scores.ts
function scoreSection(report, rules, results) {
  const failed = isListed(report) && results.length > 1 ? results.filter(({ passed }) => !passed) : [];
  const rows = resultRows(failed, report);
  const tables = [
    ruleTable(rules.filter((import_reporters_rule_rows$hasFindings ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).hasFindings)), report),
    foldedPast(UNFOLDED, rows, (some) => resultTable(some, report), `${rows.length - UNFOLDED} more that failed`)
  ];
  return framed("### Scores\n\n", paragraphs(tables));
}
function passedFolds(report, rules, results) {
  const quiet = rules.filter((rule) => !(0, (import_reporters_rule_rows$hasFindings ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).hasFindings))(rule));
  const passed = isListed(report) ? results.filter((result) => result.passed) : [];
  return paragraphs([
    folded(quiet.length < rules.length ? "Scores of the other rules" : "Scores of the rules", ruleTable(quiet, report)),
    folded(
      `${hasCases(report) ? "Test cases" : "Sessions"} that passed`,
      resultTable(resultRows(passed, report), report)
    )
  ]);
}
function isListed(report) {
  return report.sessions.length > 1 || hasCases(report);
}
function hasCases({ results }) {
  return results.some(({ testCaseId }) => testCaseId !== null);
}
function ruleTable(rules, report) {
  const rows = rules.map((each, index) => {
    const name = (0, (import_reporters_markdown_text$link ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).link))((0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(each.rule), (0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))(report, each.rule)) + (each.question ? `<br>${(0, (import_reporters_markdown_text$cell ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).cell))(each.question)}` : "");
    return lesser(row([name, String(each.score ?? UNKNOWN), `${iconOf2(each)}${(0, (import_reporters_wording$findingsOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).findingsOf))(each)}`]), index, "rule");
  });
  return table(["Rule", "Score", "Result"], "lrl", rows);
}
function iconOf2({ score, errors, warnings, waived, noted }) {
  if (score === null) return "";
  if (errors > 0) return "\u274C ";
  if (warnings > 0) return "\u26A0\uFE0F ";
  return noted || waived > 0 ? "\u2139\uFE0F " : "\u2705 ";
}
function resultTable(rows, report) {
  return table([hasCases(report) ? "Test case" : "Session", "Score", "Needs"], "lrr", rows);
}
function resultRows(results, report) {
  const byCase = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(report.results, ({ testCaseId }) => testCaseId);
  return results.map((result, index) => {
    const { testCaseId, sessionId, passed, score, passThreshold } = result;
    const isShared = testCaseId !== null && (byCase.get(testCaseId)?.length ?? 0) > 1;
    const session = isShared && sessionId !== null ? ` in ${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))((0, (import_reporters_wording$shortened ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortened))(sessionId))}` : "";
    const name = (0, (import_reporters_markdown_text$cell ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).cell))(`${passed ? "\u2705" : "\u274C"} ${(0, (import_reporters_wording$shortNameOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortNameOf))(result)}${session}`);
    return lesser(row([name, String(score), String(passThreshold)]), index, "result");
  });
}
// src/reporters/markdown/trend.ts
function trendSection({ trend = [] }) {
  const named = (name) => name ? (0, (import_reporters_markdown_text$cell ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).cell))((0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(name)) : UNKNOWN;
  const rows = (0, (import_reporters_trend_rows$trendRowsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).trendRowsOf))(trend, (import_reporters_trend_rows$LISTED_RUNS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).LISTED_RUNS)).map(
    ({ series, cells }) => row([named(series.agent), named(series.model), ...cells.map((text) => text.replace("$", "\\$"))])
  );
  const runs = table(["Agent", "Model", ...(import_reporters_trend_rows$TREND_COLUMNS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).TREND_COLUMNS)], "llllrrr", rows);
  return framed("### Trend\n\n", paragraphs([runs, (0, (import_reporters_trend_rows$earlierRunsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).earlierRunsOf))(trend, (import_reporters_trend_rows$LISTED_RUNS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).LISTED_RUNS))]));
}
// src/reporters/markdown/usage.ts
var HEADER, make_HEADER = () => ["Session", "Agent", "Model", "Tool calls", "Human turns", "Time", "Cost"];
function usageFold({ sessions, results }) {
  const metadata = new Map(results.map((result) => [result.sessionId, result.metadata]));
  const rows = sessions.map(({ id, format, complete, toolCalls, failedToolCalls, humanTurns }, index) => {
    const { agent, model, duration = null, cost = null } = metadata.get(id) ?? {};
    const cells = [
      (0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(id) + (complete ? "" : " (incomplete)"),
      agent ? `${(0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(agent)} (${format})` : format,
      model ? (0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(model) : UNKNOWN,
      toolCalls + (failedToolCalls > 0 ? ` (${failedToolCalls} failed)` : ""),
      String(humanTurns),
      duration === null ? UNKNOWN : (0, (import_reporters_figures$lasting ??= (import_reporters_figures ??= require("./reporters-figures.js")).lasting))(duration),
      cost === null ? UNKNOWN : (0, (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars))(cost)
    ];
    return lesser(row(cells.map((import_reporters_markdown_text$cell ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).cell))), index, "session");
  });
  return folded("Usage and cost", table(HEADER ??= make_HEADER(), "lllrrrr", rows));
}
// src/reporters/markdown.ts
var ADVICE, make_ADVICE = () => ({
  pass: ["\u2705", "nothing blocks the merge"],
  fail: ["\u274C", "do not merge yet"],
  error: ["\u274C", "do not merge yet"],
  skipped: ["\u23ED\uFE0F", "nothing was checked"]
});
function renderMarkdown(report, options = {}) {
  const { maxBytes = Number.POSITIVE_INFINITY } = options;
  const digest = (0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report);
  const headline = (0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).headlineOf))(report, digest);
  const bare = [`${headline}

${countLines(digest)}
`, headline, (import_reporters_headline$VERDICTS ??= (import_reporters_headline ??= require("./reporters-headline.js")).VERDICTS)[report.verdict]];
  const document = framed("", paragraphs(sectionsOf(report, digest, options)), "\n");
  return fit(document, maxBytes) ?? bare.find((text) => Buffer.byteLength(text) <= maxBytes) ?? "";
}
function sectionsOf(report, digest, options) {
  const rules = (0, (import_reporters_rule_rows$ruleRowsOf ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).ruleRowsOf))(report.results);
  const isReason = digest.diagnostics.map((each) => report.verdict === "skipped" || (0, (import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError))(each));
  const reasons = digest.diagnostics.filter((_, index) => isReason[index]);
  const remarks = digest.diagnostics.filter((_, index) => !isReason[index]);
  const fold = (icon, groups, manner, rest) => folded(`${icon}${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))((0, (import_reporters_headline$sizeOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).sizeOf))(groups), manner.noun)}, ${rest}`, findingList(groups, report, manner));
  return [
    ...opening(report, digest, options),
    framed(report.verdict === "error" ? "### What went wrong\n\n" : "", diagnosticList(reasons)),
    framed("### Blocking\n\n", blockingSection(report, digest)),
    // Not folded: whoever merges should see what was let through, and on whose word.
    framed("### Waived\n\n", findingList(digest.waived, report, { noun: "waived finding" })),
    fold("\u26A0\uFE0F ", digest.tolerated, { noun: "tolerated error" }, "let through by a lower threshold"),
    fold("\u26A0\uFE0F ", digest.warnings, { noun: "warning" }, "worth a look"),
    framed("### About the input\n\n", diagnosticList(remarks)),
    scoreSection(report, rules, digest.results),
    fileSection(report),
    trendSection(report),
    countLines(digest),
    fold("", digest.expected, { noun: "expected violation" }, "asked for by a test case"),
    fold("", digest.notes, { noun: "note", isFree: true }, "not scored"),
    passedFolds(report, rules, digest.results),
    usageFold(report),
    framed("<sub>", options.note ?? "", "</sub>"),
    footer(report, options)
  ];
}
function opening(report, digest, options) {
  const { title = "Agent governance report" } = options;
  const [icon, advice2] = (0, (import_reporters_headline$isExcused ??= (import_reporters_headline ??= require("./reporters-headline.js")).isExcused))(report) ? ["\u26A0\uFE0F", "would block the merge"] : (ADVICE ??= make_ADVICE())[report.verdict];
  const source = report.sessions.length > 0 ? `<br>${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(`From the coding agent's log: ${(0, (import_reporters_wording$judgedOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).judgedOf))(report)}`)}` : "";
  return [
    `## ${icon} ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(title)}: ${advice2}`,
    `**${(0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).headlineOf))(report, digest)}**${source}`,
    (0, (import_reporters_headline$isExcused ??= (import_reporters_headline ??= require("./reporters-headline.js")).isExcused))(report) ? (import_reporters_headline$EXCUSE ??= (import_reporters_headline ??= require("./reporters-headline.js")).EXCUSE) : ""
  ];
}
function countLines({ counts }) {
  return [`\u2705 Passed: ${counts.passed}`, `\u26A0\uFE0F Warnings: ${counts.warnings}`, `\u274C Failed: ${counts.failed}`].join("\n");
}
function footer(report, { runUrl }) {
  const parts = [
    (0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))((0, (import_reporters_wording$configOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).configOf))(report)),
    report.headSha && `commit ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))((0, (import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))(report.headSha.slice(0, 7)))}`,
    runUrl && (0, (import_reporters_markdown_text$link ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).link))("workflow run", runUrl),
    (0, (import_reporters_markdown_text$link ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).link))("how to read this", (0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))(report, "reports.md#reading-a-report")),
    (0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(`agent-governance ${report.version}`)
  ];
  return `<sub>${parts.filter(Boolean).join(" \xB7 ")}</sub>`;
}
module.exports = {
  __esModule: true,
  remedyOf,
  momentItems,
  renderMarkdown
};
var import_input_group$groupBy;
var import_reporters_wording$counted;
var import_reporters_topics$topicsOf;
var import_reporters_headline$sizeOf;
var import_reporters_markdown_text$prose;
var import_reporters_markdown_text$link;
var import_reporters_wording$quoted;
var import_reporters_links$ruleUrl;
var import_reporters_wording$listed;
var import_reporters_wording$namedReferenceOf;
var import_reporters_wording$waiverOf;
var import_reporters_wording$placeOf;
var import_reporters_wording$fileNameOf;
var import_reporters_wording$capitalised;
var import_reporters_markdown_text$code;
var import_reporters_wording$shortfallOf;
var import_engine_waivers$openIdsOf;
var import_reporters_trend_rows$waiverLinesFor;
var import_reporters_links$pageUrl;
var import_reporters_trend_rows$fileRowsOf;
var import_reporters_trend_rows$tallyOf;
var import_reporters_trend_rows$STATUS_WORDS;
var import_reporters_markdown_text$cell;
var import_reporters_rule_rows$hasFindings;
var import_reporters_wording$findingsOf;
var import_reporters_wording$shortened;
var import_reporters_wording$shortNameOf;
var import_reporters_trend_rows$trendRowsOf;
var import_reporters_trend_rows$LISTED_RUNS;
var import_reporters_trend_rows$TREND_COLUMNS;
var import_reporters_trend_rows$earlierRunsOf;
var import_reporters_figures$lasting;
var import_reporters_figures$dollars;
var import_reporters_headline$digestOf;
var import_reporters_headline$headlineOf;
var import_reporters_headline$VERDICTS;
var import_reporters_rule_rows$ruleRowsOf;
var import_input_diagnostic$isError;
var import_reporters_headline$isExcused;
var import_reporters_wording$judgedOf;
var import_reporters_headline$EXCUSE;
var import_reporters_wording$configOf;
