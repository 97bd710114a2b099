var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_transcripts_sessions;
var import_validation_reader;
var import_validation_plan_file;
var import_transcripts_join;
var import_audit_hash;
var import_validation_artifact;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_diagnostic;
var import_node_path;
var import_node_fs;
var import_node_path2;
var import_node_fs2;
// src/validation/artifacts.ts
// src/validation/opening.ts
// src/validation/json.ts
var MAX_KEY_DEPTH = 3;
var TOKEN, make_TOKEN = () => /"((?:[^"\\]|\\.)*)"?(\s*:)?|[{}]/g;
function keyPathsIn(json) {
  const paths = /* @__PURE__ */ new Set();
  const open = [];
  for (const [token, key = "", colon] of json.matchAll(TOKEN ??= make_TOKEN())) {
    if (token === "{") open.push("");
    else if (token === "}") {
      open.pop();
      if (open.length === 0) break;
    } else if (colon && open.length > 0 && open.length <= MAX_KEY_DEPTH) {
      open[open.length - 1] = key;
      paths.add(open.join("."));
    }
  }
  return paths;
}
function documentOf(text) {
  const document = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text);
  if (document === void 0) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("it is not valid JSON");
  return document;
}
function recordsOf(value, what) {
  if (Array.isArray(value) && value.every((import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))) return value;
  throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)(`${what} is not a list of objects`);
}
// src/validation/markdown/lines.ts
var FENCE, make_FENCE = () => /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
function linesOf(text) {
  const markdown = { prose: (0, []), code: (0, []), openFence: null };
  let fence = "";
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const marks = (FENCE ??= make_FENCE()).exec(raw)?.[1];
    if (marks?.startsWith(fence)) {
      fence = fence ? "" : marks;
      markdown.openFence = fence ? index + 1 : null;
    } else if (raw.trim() !== "") (fence ? markdown.code : markdown.prose).push(lineOf(raw, index + 1));
  }
  return markdown;
}
function wholeMarkdown(text) {
  const markdown = linesOf(text);
  if (markdown.openFence !== null) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("a code block is never closed", markdown.openFence);
  const last = markdown.prose.at(-1);
  if (last && endsInsideRow(text)) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("it ends inside a row of a table", last.number);
  return markdown;
}
function endsInsideRow(text) {
  const lastBreak = text.lastIndexOf("\n");
  const last = text.slice(lastBreak + 1).trim();
  const above = text.slice(text.lastIndexOf("\n", lastBreak - 1) + 1, lastBreak + 1).trim();
  return last.startsWith("|") && !last.endsWith("|") && above.endsWith("|");
}
function lineOf(raw, number) {
  const plain = raw.replace(/\*\*|`/g, "");
  const [signs = "", indent = "", hashes = "", digits, bullet] = /^(\s*)(?:(#{1,6})\s+|(\d+[.)])\s+|([-*+])\s+)?/.exec(plain) ?? [];
  const item = digits ? "number" : bullet ? "bullet" : null;
  return { number, text: plain.slice(signs.length).trim(), level: hashes.length, item: indent[1] ? null : item };
}
function wordsOf(text) {
  return text.replace(/^(?:\u2139|[^\p{L}\p{N}])+/u, "");
}
// src/validation/opening.ts
var OPENING_BYTES, make_OPENING_BYTES = () => 64 * 1024;
var XML_PROLOGUE, make_XML_PROLOGUE = () => /<!--[\s\S]*?(?:-->|$)|<[?!][^>]*>?/g;
var JSON_START, make_JSON_START = () => /^(?:\{|\[\s*(?:[[\]{"]|$))/;
function readOpening(path, name) {
  const text = new TextDecoder().decode((0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(name, () => firstBytes(path))).trimStart();
  const root = text.startsWith("<") ? /^\s*<([^\s/>]+)[\s/>]/.exec(text.replace(XML_PROLOGUE ??= make_XML_PROLOGUE(), ""))?.[1] ?? null : null;
  const isJson = (JSON_START ??= make_JSON_START()).test(text);
  return {
    fileName: (0, (import_node_path2 ??= require("node:path")).basename)(path),
    text,
    root,
    keys: isJson ? keyPathsIn(text) : /* @__PURE__ */ new Set(),
    lines: isJson || text.startsWith("<?xml") ? [] : linesOf(text).prose
  };
}
function firstBytes(path) {
  const descriptor = (0, (import_node_fs ??= require("node:fs")).openSync)(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(OPENING_BYTES ??= make_OPENING_BYTES());
    return bytes.subarray(0, (0, (import_node_fs ??= require("node:fs")).readSync)(descriptor, bytes));
  } finally {
    (0, (import_node_fs ??= require("node:fs")).closeSync)(descriptor);
  }
}
// src/validation/own-report.ts
var OWN_JUNIT, make_OWN_JUNIT = () => /^<\?xml[^>]*>\s*<testsuites name="agent-governance"/;
var OWN_SARIF, make_OWN_SARIF = () => /^\{[^{]*"runs": \[\s*\{\s*"tool": \{\s*"driver": \{\s*"name": "agent-governance"/;
function isOwnReport({ text }) {
  return (OWN_JUNIT ??= make_OWN_JUNIT()).test(text) || (OWN_SARIF ??= make_OWN_SARIF()).test(text);
}
// src/validation/hash-chain.ts
var CHAIN_START, make_CHAIN_START = () => "0".repeat(64);
function findBreak(links, start = CHAIN_START ??= make_CHAIN_START()) {
  let previous = start;
  for (const [index, { previousHash, hash, hashed }] of links.entries()) {
    if ((0, (import_audit_hash$hashOf ??= (import_audit_hash ??= require("./audit-hash.js")).hashOf))(hashed) !== hash) return { index, cause: "altered" };
    if (previousHash !== previous) return { index, cause: "unlinked" };
    previous = hash;
  }
  return null;
}
// src/validation/readers/audit-log.ts
var FULL_LOG = 1e4;
var HASHED_KEYS, make_HASHED_KEYS = () => ["timestamp", "agentId", "action", "decision", "previousHash"];
var CAUSES, make_CAUSES = () => ({ altered: "does not match its hash", unlinked: "does not follow the one before it" });
var auditLog = {
  kind: "audit_log",
  title: "audit log",
  recognises: ({ keys, text, fileName }) => text.startsWith("[") && (keys.has("previousHash") || keys.has("agentId") && keys.has("decision") || /^\[\s*\]/.test(text) && /audit.?log/i.test(fileName)),
  read(text) {
    const links = recordsOf(documentOf(text), "the log").map(linkOf);
    const broken = findBreak(links, links.length === FULL_LOG ? links[0]?.previousHash : CHAIN_START ??= make_CHAIN_START());
    const problems = broken ? [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("broken_link", `Entry ${broken.index + 1} ${(CAUSES ??= make_CAUSES())[broken.cause]}`)] : [];
    return { checks: links.length, problems };
  }
};
function linkOf(entry) {
  const hashed = JSON.stringify(Object.fromEntries((HASHED_KEYS ??= make_HASHED_KEYS()).map((key) => [key, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(entry[key])])));
  return { previousHash: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(entry.previousHash), hash: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(entry.hash), hashed };
}
// src/validation/readers/ctrf.ts
var STATUSES, make_STATUSES = () => ["passed", "failed", "skipped", "pending", "other"];
var ctrf = {
  kind: "ctrf",
  title: "CTRF report",
  recognises: ({ keys, text }) => keys.has("reportFormat") && /"ctrf"/i.test(text) || ["results.tool.name", "results.summary.tests", "results.tests.status"].some((key) => keys.has(key)),
  read(text) {
    const results = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(documentOf(text)).results);
    const tests = recordsOf(results.tests, '"results.tests"');
    const counted = (key) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(results.summary)[key]) ?? 0;
    const checks = tests.filter((test) => ["passed", "failed"].includes(statusOf(test))).length;
    const problems = (0, (import_validation_artifact$withCounted ??= (import_validation_artifact ??= require("./validation-artifact.js")).withCounted))(tests.flatMap(problemsOf), counted("failed"));
    if (counted("passed") > checks) {
      problems.push((0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("warning", `${counted("passed")} tests are counted as passed, but ${checks} listed`));
    }
    return { checks, problems, records: "test" };
  }
};
function problemsOf(test) {
  const status = statusOf(test);
  const name = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(test.name) || "unnamed";
  if (status === "other") return [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("warning", name, null, "neither passed nor failed")];
  return status === "failed" ? [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", name, null, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(test.message))] : [];
}
function statusOf(test) {
  const status = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(test.status).toLowerCase();
  if ((STATUSES ??= make_STATUSES()).includes(status)) return status;
  throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)(`a test's status is none of ${(STATUSES ??= make_STATUSES()).join(", ")}`);
}
// src/validation/readers/eval-results.ts
var RUN_KEYS, make_RUN_KEYS = () => ["meta.framework_version", "tests.violations", "by_category"];
var OTHER_KEYS, make_OTHER_KEYS = () => ["testResults.testCaseId", "evaluationResults", "evaluatorResults", "overallPassed"];
var evalResults = {
  kind: "eval_results",
  title: "evaluation result",
  recognises: ({ keys }) => [...RUN_KEYS ??= make_RUN_KEYS(), ...OTHER_KEYS ??= make_OTHER_KEYS()].some((key) => keys.has(key)) || keys.has("meta") && keys.has("summary.pass_rate"),
  read(text) {
    const document = documentOf(text);
    const { summary, meta, tests, testResults } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(document);
    const list = tests ?? testResults ?? (summary || meta ? void 0 : [document].flat());
    const results = recordsOf(list, '"tests"');
    const counted = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(summary).failed) ?? 0;
    return { checks: results.length, problems: (0, (import_validation_artifact$withCounted ??= (import_validation_artifact ??= require("./validation-artifact.js")).withCounted))(results.flatMap(failureOf), counted) };
  }
};
function failureOf(test) {
  const passed = test.passed ?? test.overallPassed;
  if (typeof passed !== "boolean") throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("a test does not say whether it passed");
  if (passed) return [];
  const violations = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(test.violations).details ?? test.violations ?? test.allViolations);
  const name = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(test.id ?? test.testCaseId ?? test.sessionId) || "unnamed";
  return [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", name, null, violations.map(({ type }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(type)).join(", "))];
}
// src/validation/readers/junit.ts
var SUITE, make_SUITE = () => /^testsuites?$/i;
var FAILED, make_FAILED = () => /^(?:fail(?:ed|ure)?|error(?:ed)?)$/i;
var NOT_RUN, make_NOT_RUN = () => /^(?:notrun|disabled|skipped|ignored|pending)$/i;
var junit = {
  kind: "junit",
  title: "JUnit report",
  recognises: ({ root }) => (SUITE ??= make_SUITE()).test(root ?? ""),
  async read(text) {
    const { elementsOf } = await Promise.resolve().then(() => __toESM(require("./validation-xml.js")));
    return contentOf(elementsOf(text));
  }
};
function contentOf(elements) {
  const cases = elements.filter(({ name }) => name === "testcase");
  const suites = elements.filter(({ name }) => (SUITE ??= make_SUITE()).test(name));
  const excused = cases.filter(isExcused).length;
  const failures = [...cases.filter((test) => !isTodo(test)), ...suites].flatMap(failureOf2);
  const failedIn = (suite) => countOf(suite, "failures") + countOf(suite, "errors") - excused;
  const failing = suites.find((suite) => failedIn(suite) > 0);
  return {
    checks: cases.filter((test) => !isSkipped(test)).length,
    problems: (0, [...(0, (import_validation_artifact$withCounted ??= (import_validation_artifact ??= require("./validation-artifact.js")).withCounted))(failures, failing ? failedIn(failing) : 0, failing?.line), ...unlisted(suites, cases)]),
    records: "test"
  };
}
function failureOf2(element) {
  const fault = element.children.find(({ name: name2 }) => name2 === "failure" || name2 === "error");
  if (!fault && !hasOutcome(element, FAILED ??= make_FAILED())) return [];
  const { classname, name = "unnamed" } = element.attributes;
  const title = classname && !name.includes(classname) ? `${classname} \u203A ${name}` : name;
  return [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", title, element.line, fault?.attributes.message)];
}
function unlisted([root, ...inner], cases) {
  if (!root) return [];
  const ranIn = (suite) => countOf(suite, "tests") - countOf(suite, "skipped") - countOf(suite, "disabled");
  const outermost = root.attributes.tests ? [root] : root.children.filter(({ name }) => (SUITE ??= make_SUITE()).test(name));
  const counted = outermost.reduce((sum, suite) => sum + ranIn(suite), 0);
  const nested = inner.length - root.children.filter(({ name }) => (SUITE ??= make_SUITE()).test(name)).length;
  const skipped = inner.reduce((sum, suite) => sum + countOf(suite, "skipped"), 0);
  if (counted <= cases.length + nested + (root.attributes.tests ? skipped : 0)) return [];
  return [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("warning", `${counted} tests are counted, but ${cases.length} listed`, root.line)];
}
function isSkipped(test) {
  return test.children.some(({ name }) => name === "skipped") || hasOutcome(test, NOT_RUN ??= make_NOT_RUN());
}
function isTodo({ children }) {
  return children.some(({ name, attributes }) => name === "skipped" && attributes.type === "todo");
}
function isExcused(test) {
  return test.children.some(({ name }) => name.startsWith("flaky") || name === "failure" && isTodo(test));
}
function hasOutcome({ attributes }, outcome) {
  return outcome.test(attributes.status ?? "") || outcome.test(attributes.result ?? "");
}
function countOf({ attributes, line }, name) {
  const count = Number(attributes[name] ?? 0);
  if (Number.isNaN(count)) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)(`"${name}" is not a number`, line);
  return count;
}
// src/validation/markdown/parts.ts
var NOTHING, make_NOTHING = () => /^(?:none|nothing|n\/a|no (?:\w+ )?(?:blocker|issue|concern|warning|problem|decision)s?)\b/i;
var NONE_OF, make_NONE_OF = () => /^none of\b|^nothing (?!to\b|found\b|blocking\b)\w|^no \w+ (?:is|are) (?!found\b|open\b)/i;
function headingOf(lines, title) {
  return lines.find(({ level, text }) => level > 0 && title.test(wordsOf(text)));
}
function fieldOf(lines, label) {
  for (const line of lines) {
    const colon = line.text.indexOf(":");
    if (colon > 0 && label.test(wordsOf(line.text.slice(0, colon)).trim())) {
      return { ...line, text: line.text.slice(colon + 1).trim() };
    }
  }
  return void 0;
}
function sectionOf(lines, title) {
  let level = 0;
  return lines.filter((line) => {
    if (line.level === 0 || level > 0 && line.level > level) return level > 0;
    level = title.test(wordsOf(line.text)) ? line.level : 0;
    return false;
  });
}
function entriesOf(section) {
  const lines = section.filter(({ text }) => wordsOf(text) !== "");
  if (lines[0] && saysNothing(lines[0].text)) return [];
  const forms = [
    lines.filter(({ level }) => level > 0),
    lines.filter(({ item }) => item === "number"),
    lines.filter(({ item }) => item === "bullet")
  ];
  return forms.find((entries) => entries.length > 0) ?? lines.slice(0, 1);
}
function problemsAt(kind, lines) {
  return lines.map(({ text, number }) => (0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))(kind, text, number));
}
function isTicked({ text }) {
  return /^\[x\]/i.test(text);
}
function saysNothing(text) {
  const words = wordsOf(text);
  return (NOTHING ??= make_NOTHING()).test(words) && !(NONE_OF ??= make_NONE_OF()).test(words);
}
// src/validation/readers/plan-challenge.ts
var AFTER_BLOCKERS, make_AFTER_BLOCKERS = () => /^(?:concerns|nitpicks|refuted|what.s solid|needs human)/i;
var planChallenge = {
  kind: "plan_challenge",
  title: "plan challenge",
  recognises: ({ lines }) => Boolean(headingOf(lines, /^plan challenge\s*(?:[:\u2013\u2014-]|$)/i)),
  read(text) {
    const { prose } = wholeMarkdown(text);
    const entries = (title) => entriesOf(sectionOf(prose, title)).filter((entry) => !isTicked(entry));
    const isClean = /^0\s*\//.test(fieldOf(prose, /^challenge score$/i)?.text ?? "");
    if (sectionOf(prose, /^blockers?\b/i).length === 0 && !headingOf(prose, AFTER_BLOCKERS ??= make_AFTER_BLOCKERS()) && !isClean) {
      throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("it ends before its findings");
    }
    const problems = [
      ...problemsAt("failure", entries(/^blockers?\b/i)),
      ...problemsAt("warning", entries(/^concerns?\b/i)),
      ...problemsAt("human", entries(/^needs human/i))
    ];
    return { checks: 1, problems };
  }
};
// src/validation/readers/plan-check.ts
var VERDICT, make_VERDICT = () => /^(?:verification passed|issues found)$/i;
var PLANS, make_PLANS = () => /^plans (?:checked|verified)$/i;
var planCheck = {
  kind: "plan_check",
  title: "plan check",
  recognises({ lines }) {
    const verdict = headingOf(lines, VERDICT ??= make_VERDICT());
    if (!verdict) return false;
    const opens = verdict === lines[0] && (!/[a-z]/.test(verdict.text) || fieldOf(lines, /^phase$/i));
    return Boolean(opens || fieldOf(lines, PLANS ??= make_PLANS()));
  },
  read(text) {
    const { prose, code } = wholeMarkdown(text);
    const verdict = prose.findLast(({ level, text: text2 }) => level > 0 && level < 3 && (VERDICT ??= make_VERDICT()).test(wordsOf(text2)));
    const { number: start = 0, text: title = "" } = verdict ?? headingOf(prose, VERDICT ??= make_VERDICT()) ?? {};
    const inRound = ({ number }) => number >= start;
    const [lines, data] = [prose.filter(inRound), code.filter(inRound)];
    const blockers = issuesOf("failure", "blocker", lines, data);
    const warnings = issuesOf("warning", "warning", lines, data);
    const saysPassed = /passed/i.test(title);
    const isExplained = blockers.length + warnings.length > 0 || countedIn(lines, "blocker") === 0;
    if (!saysPassed && !isExplained) blockers.push((0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", title, start));
    const plans = /^\d+/.exec(fieldOf(lines, PLANS ??= make_PLANS())?.text ?? "")?.[0];
    return { checks: Number(plans ?? Math.min(1, lines.length - 1)), problems: (0, [...blockers, ...warnings]), saysPassed };
  }
};
function issuesOf(kind, severity, lines, data) {
  const listed = entriesOf(sectionOf(lines, new RegExp(String.raw`^${severity}s?\b`, "i")));
  if (listed.length > 0) return problemsAt(kind, listed);
  const marker = new RegExp(String.raw`^severity:\s*["']?${severity}`, "i");
  const structured = [...lines, ...data].filter(({ text }) => marker.test(text));
  if (structured.length > 0) return problemsAt(kind, structured);
  const count = countedIn(lines, severity);
  return count ? [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))(kind, `${count} ${severity}(s)`)] : [];
}
function countedIn(lines, severity) {
  const count = new RegExp(String.raw`\b(\d+) ${severity}`, "i").exec(fieldOf(lines, /^issues$/i)?.text ?? "");
  return count && Number(count[1]);
}
// src/validation/readers/sarif.ts
var LEVELS, make_LEVELS = () => ["error", "warning", "note", "none"];
var LINTER, make_LINTER = () => /lint|ruff|clippy|biome|rubocop|flake8|checkstyle|detekt|shellcheck|staticcheck|\bpmd\b/i;
var sarif = {
  kind: "sarif",
  title: "SARIF log",
  recognises: ({ keys, text }) => ["runs.tool", "runs.results.ruleId"].some((key) => keys.has(key)) || keys.has("$schema") && !keys.has("properties.runs") && /"\$schema"\s*:\s*"[^"]{0,200}sarif/i.test(text) || keys.has("runs") && /"version"\s*:\s*"2\.1\.0"/.test(text),
  read(text) {
    const runs = recordsOf((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(documentOf(text)).runs, '"runs"');
    const isLint = runs.every((run) => (LINTER ??= make_LINTER()).test(toolOf(run)));
    return {
      // A run with no list of results, as opposed to an empty one, analysed nothing.
      checks: runs.filter(({ results }) => Array.isArray(results)).length,
      problems: runs.flatMap((run) => [...failedInvocations(run), ...errorsOf(run)]),
      records: isLint ? "lint" : void 0
    };
  }
};
function toolOf(run) {
  return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(run.tool).driver).name) || "The tool";
}
function failedInvocations(run) {
  return (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(run.invocations).filter(({ executionSuccessful }) => executionSuccessful === false).map(({ toolExecutionNotifications }) => {
    const [notification] = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(toolExecutionNotifications);
    return (0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", `${toolOf(run)} did not finish`, null, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(notification?.message).text));
  });
}
function errorsOf(run) {
  const ruleOf = createRuleFinder(run);
  const overrides = overriddenLevels(run, ruleOf);
  return recordsOf(run.results ?? [], '"results"').flatMap((result) => {
    const reference = { id: result.ruleId, index: result.ruleIndex, ...(0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(result.rule) };
    const rule = ruleOf(reference);
    const id = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(rule?.id ?? reference.id);
    const byRule = overrides.get(id) ?? (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(rule?.defaultConfiguration).level ?? "warning";
    const level = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(result.level ?? ((result.kind ?? "fail") === "fail" ? byRule : "none")).toLowerCase();
    if (!(LEVELS ??= make_LEVELS()).includes(level)) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)(`a result's level is none of ${(LEVELS ??= make_LEVELS()).join(", ")}`);
    if (level !== "error" || result.baselineState === "absent" || isSuppressed(result)) return [];
    const source = sourceOf(result);
    return [(0, { ...(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", id || toolOf(run), null, detailOf(result, source)), source })];
  });
}
function createRuleFinder(run) {
  const tool = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(run.tool);
  const driver = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(tool.driver).rules);
  const extensions = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(tool.extensions).map(({ rules }) => (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(rules));
  const byId = new Map([...extensions.flat(), ...driver].map((rule) => [(0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(rule.id), rule]));
  return ({ id, index, toolComponent }) => {
    const rules = toolComponent ? extensions[(0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(toolComponent).index) ?? -1] : driver;
    return rules?.[(0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(index) ?? -1] ?? byId.get((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(id)) ?? byId.get((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(id).replace(/\/[^/]*$/, ""));
  };
}
function overriddenLevels(run, ruleOf) {
  const overrides = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(run.invocations).flatMap((call) => (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(call.ruleConfigurationOverrides));
  return new Map(
    overrides.map(({ descriptor, configuration }) => {
      const reference = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(descriptor);
      return [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((ruleOf(reference) ?? reference).id), (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(configuration).level];
    })
  );
}
function isSuppressed(result) {
  const suppressions = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(result.suppressions);
  return suppressions.length > 0 && suppressions.every(({ status }) => (status ?? "accepted") === "accepted");
}
function sourceOf({ locations }) {
  const { artifactLocation, region } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(locations)[0]?.physicalLocation);
  const path = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(artifactLocation).uri);
  return path ? { path, line: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(region).startLine) ?? null } : void 0;
}
function detailOf({ message }, source) {
  const place = [source?.path, source?.line].filter(Boolean).join(":");
  return [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(message).text), place && `(${place})`].join(" ").trim();
}
// src/validation/readers/validation-report.ts
var EXPORTED, make_EXPORTED = () => /^agent validation report$/i;
var validationReport = {
  kind: "validation_report",
  title: "validation report",
  recognises: ({ lines }) => Boolean(headingOf(lines, EXPORTED ??= make_EXPORTED())) || Boolean(
    headingOf(lines, /^validation report$/i) && /^\d+%$/.test(fieldOf(lines, /^score$/i)?.text ?? "") && !fieldOf(lines, /^status$/i)
  ),
  read(text) {
    const { prose } = wholeMarkdown(text);
    const [warned, failed] = [countOf2(prose, "Warnings"), countOf2(prose, "Failed")];
    const checks = countOf2(prose, "Passed") + warned + failed;
    const details = sectionOf(prose, /^detailed checks$/i).filter(({ level }) => level > 0);
    if (headingOf(prose, /^detailed checks$/i) && details.length < checks) {
      throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)(`it counts ${checks} checks and shows ${details.length}`);
    }
    const marked = (title, sign) => {
      const listed = entriesOf(sectionOf(prose, title));
      return listed.length > 0 ? listed : details.filter(({ text: text2 }) => text2.startsWith(sign)).map(withoutSign);
    };
    const warnings = problemsAt("warning", marked(/^warnings$/i, "\u26A0"));
    if (warned > 0 && warnings.length === 0) warnings.push((0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("warning", `Warnings: ${warned}`));
    return {
      checks,
      problems: (0, [...(0, (import_validation_artifact$withCounted ??= (import_validation_artifact ??= require("./validation-artifact.js")).withCounted))(problemsAt("failure", marked(/^errors$/i, "\u274C")), failed), ...warnings])
    };
  }
};
function withoutSign(line) {
  return { ...line, text: wordsOf(line.text) };
}
function countOf2(lines, label) {
  const count = /^\d+/.exec(fieldOf(lines, new RegExp(`^${label}$`, "i"))?.text ?? "");
  if (!count) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)(`it has no "${label}" count`);
  return Number(count[0]);
}
// src/validation/readers/validator-report.ts
var PART, make_PART = () => /^(?:checks performed|files inspected|commands run|summary|issues found)\b[^:]{0,20}:/i;
var FAILED_CHECK, make_FAILED_CHECK = () => /\u274c|\u2717|(?:[-\u2013\u2014:]\s|\()fail(?:ed|s)?(?:[:).]|$)/i;
var validatorReport = {
  kind: "validator_report",
  title: "validator report",
  recognises: ({ lines }) => headingOf(lines, /^validation report\b/i) !== void 0 && (fieldOf(lines, /^task$/i) !== void 0 || /\b(?:pass|fail)/i.test(fieldOf(lines, /^status$/i)?.text ?? "")),
  read(text) {
    const lines = wholeMarkdown(text).prose.flatMap(withPartAsHeading);
    const statuses = lines.flatMap((line) => line.item ? [] : fieldOf([line], /^status$/i) ?? []);
    const verdicts = statuses.length > 0 ? statuses : [fieldOf(lines, /^status$/i)];
    const failed = verdicts.filter((status) => !passes(status));
    const checks = sectionOf(lines, /^checks performed/i).filter(({ item }) => item);
    const failing = checks.filter((check) => (FAILED_CHECK ??= make_FAILED_CHECK()).test(check.text));
    const undone = checks.filter(({ text: text2 }) => text2.startsWith("[ ]") && !(FAILED_CHECK ??= make_FAILED_CHECK()).test(text2));
    const issues = entriesOf(sectionOf(lines, /^issues found/i)).filter((issue) => !isTicked(issue));
    const saysPassed = failed.length === 0;
    const problems = [
      ...problemsAt("failure", failing),
      ...problemsAt(saysPassed ? "warning" : "failure", [...undone, ...issues])
    ];
    if (!saysPassed && problems.length === 0) problems.push((0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", "Status: FAIL", failed[0]?.number));
    return { checks: checks.length, problems, saysPassed };
  }
};
function withPartAsHeading(line) {
  const label = line.item ? void 0 : (PART ??= make_PART()).exec(line.text)?.[0];
  if (!label) return [line];
  return [
    (0, { ...line, text: label, level: line.level || 6 }),
    (0, { ...line, text: line.text.slice(label.length).trim(), level: 0 })
  ];
}
function passes(status) {
  const words = wordsOf(status?.text ?? "");
  if (/^fail/i.test(words)) return false;
  if (/^pass(?:ed)?\b/i.test(words) && !/[|/]\W{0,9}fail/i.test(words)) return true;
  throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("its status is neither PASS nor FAIL", status?.number);
}
// src/validation/markdown/status-rows.ts
var STATUS_COLUMN, make_STATUS_COLUMN = () => /^(?:(?:current |final )?status|severity)$/i;
var RULER, make_RULER = () => /^\|?\s*:?-+:?\s*\|[-:|\s]*$/;
function statusRowsOf(lines) {
  const rows = [];
  let header = [];
  let column = -1;
  for (const [index, { text, number }] of lines.entries()) {
    if (!text.includes("|")) column = -1;
    else if ((RULER ??= make_RULER()).test(lines[index + 1]?.text ?? "")) {
      header = cellsOf(text);
      column = header.findIndex((cell) => (STATUS_COLUMN ??= make_STATUS_COLUMN()).test(cell));
    } else if (column >= 0 && !(RULER ??= make_RULER()).test(text)) {
      const cells = cellsOf(text);
      const statuses = cells.slice(column, column + 1 + Math.max(0, cells.length - header.length));
      rows.push({ line: number, name: cells.find((cell) => !/^(?:\w?\d*|-)$/.test(cell)) ?? text, statuses });
    }
  }
  return rows;
}
function cellsOf(row) {
  return row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/).map((cell) => cell.trim());
}
// src/validation/readers/verification.ts
var STATUSES2, make_STATUSES2 = () => [
  ["passed", /^(?:pass(?:ed)?|verified)(?![a-z])/i],
  ["gaps_found", /^(?:gaps?[ _-]found|fail(?:ed)?)\b/i],
  ["human_needed", /^(?:human[ _-]needed|needs[ _-]human)\b/i]
];
var FAILED_ROW, make_FAILED_ROW = () => /^(?:fail(?:ed)?|missing|stub|hollow|not[ _](?:wired|verified|satisfied)|disconnected|block(?:ed|er))(?![a-z-])/i;
var DOUBTFUL_ROW, make_DOUBTFUL_ROW = () => /^(?:partial|orphaned)\b/i;
var UNCHECKED_ROW, make_UNCHECKED_ROW = () => /^(?:uncertain|needs[ _]human|human[ _]needed)\b/i;
var SETTLING = "(?:resolved|closed|fixed|deferred|overridden|accepted|override(?! rejected))";
var SETTLED, make_SETTLED = () => new RegExp(String.raw`(?:^|[(\u2192>\u2014]\W{0,3})${SETTLING}\b`, "i");
var NO_ITEM, make_NO_ITEM = () => /^(?:none|null|~|n\/a|false|0|)$/i;
var verification = {
  kind: "verification",
  title: "verification report",
  recognises({ text, lines }) {
    const frontMatter = text.startsWith("---") ? text.split(/^---/m, 2)[1] ?? "" : "";
    const hasKey = (key) => new RegExp(`^${key}:`, "im").test(frontMatter);
    const isTitled = lines.some(
      ({ level, text: text2 }) => level === 1 && /^phase\b.*\bverification(?: report)?$/i.test(text2)
    );
    const hasTruths = headingOf(lines, /^observable truths/i) && headingOf(lines, /verification/i)?.level === 1;
    return hasKey("status") && hasKey("score") && hasKey("(?:phase|verified)") || hasKey("phase") && hasKey("verified") || isTitled || Boolean(hasTruths);
  },
  async read(text) {
    const { splitFrontMatter } = await Promise.resolve().then(() => __toESM(require("./validation-markdown-front-matter.js")));
    const { fields, body } = splitFrontMatter(text);
    const { prose } = wholeMarkdown(body);
    const statuses = statusesOf(fields, prose);
    const rows = statusRowsOf(prose);
    const score = /(?<!\d)(\d+)\s?\/\s?(\d+)/.exec((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.score) || (fieldOf(prose, /^score$/i)?.text ?? ""));
    const gaps = openGaps(fields);
    const problems = [...gaps.length > 0 ? gaps : rows.flatMap(rowProblems), ...humanChecks(fields, prose)];
    const lacks = (kind) => !problems.some((problem) => problem.kind === kind);
    if (statuses.includes("gaps_found") && lacks("failure")) problems.push((0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", "status: gaps_found"));
    if (statuses.includes("human_needed") && lacks("human")) problems.push((0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("human", "status: human_needed"));
    const excused = [fields.deferred, fields.overrides].flatMap(itemsOf).length;
    const isShort = score && Number(score[1]) + excused < Number(score[2]);
    const awaitsPerson = statuses.includes("human_needed") || rows.some((row) => has(row, UNCHECKED_ROW ??= make_UNCHECKED_ROW()));
    if (isShort && !awaitsPerson && lacks("failure")) problems.push((0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", `score: ${score[0]}`));
    return { checks: score ? Number(score[2]) : rows.length, problems, saysPassed: statuses[0] === "passed" };
  }
};
function statusesOf(fields, prose) {
  const firstSection = prose.findIndex(({ level }) => level > 1);
  const inBody = fieldOf(prose, /^overall (?:status|verdict)$/i) ?? fieldOf(fields.status && firstSection >= 0 ? prose.slice(0, firstSection) : prose, /^(?:status|verdict)$/i);
  const [first, second] = [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.status), inBody?.text ?? ""].filter(Boolean).map((text) => (STATUSES2 ??= make_STATUSES2()).find(([, pattern]) => pattern.test(wordsOf(text)))?.[0]);
  if (!first) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("it has no status of passed, gaps_found or human_needed");
  return second ? [first, second] : [first];
}
function openGaps({ gaps, re_verification }) {
  const { gaps_remaining, regressions } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(re_verification);
  const listed = itemsOf(gaps).filter((gap) => !(SETTLED ??= make_SETTLED()).test((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(gap).status)));
  const open = listed.length > 0 ? listed : [gaps_remaining, regressions].flatMap(itemsOf);
  return open.map((gap) => (0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("failure", nameOf(gap, "truth"), null, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(gap).reason)));
}
function humanChecks({ human_verification }, prose) {
  const items = itemsOf(human_verification).filter((item) => {
    const { status, result } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item);
    return !/^(?:pass|verified|done|approved|confirmed)/i.test((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(status ?? result));
  });
  if (human_verification !== void 0) return items.map((item) => (0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))("human", nameOf(item, "test")));
  const section = sectionOf(prose, /^human verification required$/i);
  return problemsAt(
    "human",
    section.flatMap((line) => fieldOf([line], /^test$/i) ?? [])
  );
}
function rowProblems(row) {
  if (row.statuses.some((status) => (SETTLED ??= make_SETTLED()).test(status))) return [];
  const at = (kind) => [(0, (import_validation_artifact$problemOf ??= (import_validation_artifact ??= require("./validation-artifact.js")).problemOf))(kind, row.name, row.line, row.statuses.join(" "))];
  if (has(row, FAILED_ROW ??= make_FAILED_ROW())) return at("failure");
  if (has(row, UNCHECKED_ROW ??= make_UNCHECKED_ROW())) return at("human");
  if (has(row, DOUBTFUL_ROW ??= make_DOUBTFUL_ROW())) return at("warning");
  return /^[\u2717\u274c]/.test(row.statuses[0] ?? "") ? at("failure") : [];
}
function has({ statuses }, pattern) {
  return statuses.some((cell) => cell.split(" / ").some((status) => pattern.test(wordsOf(status))));
}
function itemsOf(value) {
  const items = [value].flat();
  return items.filter((item) => (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(item) || !(NO_ITEM ??= make_NO_ITEM()).test((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item).trim()));
}
function nameOf(item, key) {
  return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item) || (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item)[key] ?? Object.values((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item))[0]) || "unnamed";
}
// src/validation/registry.ts
var READERS, make_READERS = () => [
  junit,
  ctrf,
  sarif,
  evalResults,
  auditLog,
  validationReport,
  planChallenge,
  planCheck,
  verification,
  validatorReport
];
function readerOf(opening) {
  return (READERS ??= make_READERS()).find((reader) => reader.recognises(opening));
}
// src/validation/artifacts.ts
var WANTED = "JUnit XML, CTRF, SARIF or another kind that docs/rules/validation.md lists";
var TELLING_NAMES, make_TELLING_NAMES = () => [
  /\.sarif(?:\.json)?$/i,
  /(?:^|[-_.])(?:junit\.xml|ctrf(?:-report)?\.json)$/i,
  /^TEST-.*\.xml$/,
  /\d-VERIFICATION\.md$/,
  /^audit-log\.json$/
];
var STUMP_OF_JSON, make_STUMP_OF_JSON = () => /^(?:[{[].{0,500}(?<![}\]]))?$/s;
async function openArtifacts(inputs, cwd) {
  const opened = { artifacts: (0, []), plans: (0, []), logs: (0, []), diagnostics: (0, []) };
  const note = (error) => {
    if (!(error instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError))) throw error;
    opened.diagnostics.push(...error.diagnostics);
  };
  const paths = /* @__PURE__ */ new Set();
  for (const input of inputs) {
    try {
      for (const path of candidatesIn(input, cwd)) paths.add(path);
    } catch (error) {
      note(error);
    }
  }
  for (const path of [...paths].sort()) {
    await readInto(opened, (0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).sourceFile))(path, cwd)).catch(note);
  }
  return opened;
}
function isArtifact(path, name = path) {
  const opening = readOpening(path, name);
  if ((0, (import_transcripts_audit_file$isAuditLog ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).isAuditLog))(opening.text, path)) return true;
  return !isOwnReport(opening) && (readerOf(opening) !== void 0 || isRemnant(opening));
}
function isRemnant({ fileName, root, text }) {
  if ((TELLING_NAMES ??= make_TELLING_NAMES()).some((name) => name.test(fileName))) return true;
  if (/\.json$/i.test(fileName)) return (STUMP_OF_JSON ??= make_STUMP_OF_JSON()).test(text.trimEnd());
  return /\.xml$/i.test(fileName) && root === null;
}
function candidatesIn(input, cwd) {
  const files = (0, (import_input_files$findFiles ??= (import_input_files ??= require("./input-files.js")).findFiles))(input, cwd);
  if (files[0] === (0, (import_node_path ??= require("node:path")).resolve)(cwd, input)) return files;
  const candidates = files.filter((path) => isArtifact(path, (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(path, cwd)));
  if (candidates.length > 0) return candidates;
  const plans = files.filter((path) => isPlan(readOpening(path, (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(path, cwd))));
  if (plans.length > 0) return plans;
  const message = files.length === 0 ? "No file matches this path of validation artifacts. Correct it, or run the step that writes them first." : `No file here is a validation artifact. Point to ${WANTED}, in UTF-8.`;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: input });
}
function isPlan({ text }) {
  return (0, (import_validation_plan_file$mustHavesIn ??= (import_validation_plan_file ??= require("./validation-plan-file.js")).mustHavesIn))(text) !== null;
}
async function readInto({ artifacts, plans, logs }, source) {
  const { path, name: file } = source;
  const opening = readOpening(path, file);
  if ((0, (import_transcripts_audit_file$isAuditLog ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).isAuditLog))(opening.text, path)) {
    logs.push(source);
    return;
  }
  const reader = readerOf(opening);
  if (!reader && !isPlan(opening)) throw notAnArtifact(opening, file);
  const text = new TextDecoder().decode((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(path, file));
  if (reader) artifacts.push(await readWith(reader, text, file));
  else plans.push({ file, text });
}
function notAnArtifact(opening, file) {
  const message = opening.text === "" ? "This validation artifact is empty. Run the step that writes it again." : `This is not a validation artifact, or is cut short or not in UTF-8. Give ${WANTED}.`;
  return new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file });
}
async function readWith({ kind, title, read }, text, file) {
  try {
    return { kind, file, ...await read(text) };
  } catch (error) {
    if (!(error instanceof (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed))) throw error;
    const message = `This ${title} is cut short or malformed: ${error.message}. Run the step that writes it again.`;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file, line: error.line });
  }
}
// src/changes/committed-records.ts
// src/changes/record-patch.ts
var SESSION_ID, make_SESSION_ID = () => /"session":\s*\{\s*"id":\s*"([^"\n]*)"/;
var END, make_END = () => /"endedAt":\s*(\d+)/;
var CHECKSUM, make_CHECKSUM = () => /"checksum":\s*"(\w+)"/;
function bringsNewWork(patch) {
  if (patch === null) return true;
  const before = patch.filter(({ kind }) => kind !== "added");
  const after = patch.filter(({ kind }) => kind !== "removed");
  const [was, is] = [headerOf(before), headerOf(after)];
  if (was.checksum === is.checksum) return false;
  if (was.id !== is.id) return true;
  return was.end && is.end ? Number(is.end) > Number(was.end) : after.length > before.length;
}
function headerOf(lines) {
  const text = lines.map((line) => line.text).join("\n");
  return { checksum: (CHECKSUM ??= make_CHECKSUM()).exec(text)?.[1], id: (SESSION_ID ??= make_SESSION_ID()).exec(text)?.[1], end: (END ??= make_END()).exec(text)?.[1] };
}
// src/changes/committed-records.ts
var UNKNOWN = "A committed record is judged only if the change adds it, and GitHub did not list the files that would tell. See why in this report, or pass the record in `artifacts`.";
var ALTERED = "This record is not judged: the change alters or moves it, but its session has not gone on since it was merged. To have it judged again, leave it as it was and export into a new folder.";
var CommittedRecords = class {
  #checkouts;
  #standingOf;
  /** By path in the repository. */
  #passedOver = /* @__PURE__ */ new Map();
  /** With no diff, there is a change under review but its files are not known. */
  constructor(diff, checkouts) {
    this.#checkouts = checkouts;
    this.#standingOf = diff ? standingsIn(diff) : () => "unknown";
  }
  get anyPassedOver() {
    return this.#passedOver.size > 0;
  }
  /** Whether this is a committed record that the change does not add. A new link to an old record is that record. */
  passOver = (file) => {
    const path = this.#trackedAs((import_node_fs2 ??= require("node:fs")).realpathSync.native(file.path));
    if (path === void 0 || !(0, (import_transcripts_sessions$isRecordFile ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).isRecordFile))(file)) return false;
    const standing = this.#standingOf(path);
    if (standing !== "added") this.#passedOver.set(path, standing);
    return standing !== "added";
  };
  /** The transcripts that were opened with `passOver`, and a word on what it left out. */
  noting(transcripts) {
    return withLastWord(transcripts, (isEmpty) => notesOn([...this.#passedOver], isEmpty));
  }
  #trackedAs(real) {
    const homes = this.#checkouts.filter(({ root }) => (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(real, root));
    const home = homes.find(({ root, tracked }) => tracked.has((0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(real, root)));
    return home && (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(real, home.root);
  }
};
function withLastWord(transcripts, word) {
  const { diagnostics } = transcripts;
  async function* sessions() {
    let isEmpty = true;
    for await (const session of transcripts.sessions) {
      isEmpty = false;
      yield session;
    }
    diagnostics.push(...word(isEmpty && !transcripts.records?.length));
  }
  return { ...transcripts, sessions: sessions() };
}
function standingsIn({ files, unlisted: unlisted2 }) {
  const listed = new Map(files.map((file) => [file.path, file]));
  const last = files.at(-1)?.path ?? "";
  return (path) => {
    const file = listed.get(path);
    if (file) return file.change === "added" || bringsNewWork(file.lines) ? "added" : "altered";
    return unlisted2 > 0 && path > last ? "unknown" : "untouched";
  };
}
function notesOn(passedOver, isEmpty) {
  if (passedOver.length === 0) return [];
  if (passedOver.some(([, standing]) => standing === "unknown"))
    return [(0, { severity: "error", file: null, message: UNKNOWN })];
  const altered = passedOver.filter(([, standing]) => standing === "altered");
  return [
    countOf3(passedOver.length, isEmpty),
    ...altered.map(([file]) => ({ severity: "warning", file, message: ALTERED }))
  ];
}
function countOf3(count, isEmpty) {
  const records = count === 1 ? "1 committed record was" : `${count} committed records were`;
  const message = `${records} passed over: only those that the change adds are judged.`;
  if (!isEmpty) return { severity: "info", file: null, message };
  const fix = "Run `agent-governance export` for this change\u2019s sessions, and commit what it writes.";
  return { severity: "error", file: null, message: `${message} ${fix}`, absent: true };
}
module.exports = {
  __esModule: true,
  CommittedRecords,
  withLastWord,
  openArtifacts,
  isArtifact
};
var import_transcripts_json_value$parseJson;
var import_validation_reader$Malformed;
var import_transcripts_json_value$isFields;
var import_input_files$reading;
var import_audit_hash$hashOf;
var import_validation_artifact$problemOf;
var import_transcripts_json_value$textOf;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$numberOf;
var import_validation_artifact$withCounted;
var import_transcripts_json_value$objectsOf;
var import_transcripts_json_value$stringOf;
var import_input_diagnostic$InputError;
var import_transcripts_join$sourceFile;
var import_transcripts_audit_file$isAuditLog;
var import_input_files$findFiles;
var import_input_files$displayPath;
var import_validation_plan_file$mustHavesIn;
var import_input_files$readBytes;
var import_transcripts_sessions$isRecordFile;
var import_input_files$isInside;
