var import_reporters_json_2;
var import_reporters_links;
var import_reporters_markdown_text;
var import_reporters_headline;
var import_reporters_wording;
var import_rules_registry;
var import_reporters_log_text;
var import_engine_violations;
var import_engine_score;
var import_input_group;
var import_input_diagnostic;
// src/reporters/sarif/alerts.ts
var LEVELS, make_LEVELS = () => ({ error: "error", warning: "warning", info: "note" });
var WHOLE_RUN, make_WHOLE_RUN = () => ({ file: ".github/agent-governance.yml" });
var RANKS, make_RANKS = () => ({ error: 0, warning: 1, note: 2 });
function alertsOf(report, digest) {
  const transcripts = new Map(
    report.sessions.map(({ id, files }) => [id, files[0]])
  );
  const placeOf = ({ sessionId }) => ({ file: transcripts.get(sessionId) ?? (WHOLE_RUN ??= make_WHOLE_RUN()).file });
  const all = [
    ...problemAlerts(report, digest),
    ...shortfallAlerts(report, digest, placeOf),
    ...findingAlerts(report, digest, placeOf)
  ].sort((a, b) => rankOf(a) - rankOf(b));
  return [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(all, ({ rule, id }) => `${rule.id} ${id}`).values()].map(([gravest]) => gravest);
}
function rankOf({ level, suppression }) {
  return (RANKS ??= make_RANKS())[level] + (suppression ? 1 : 0);
}
function problemAlerts(report, { diagnostics }) {
  const rule = {
    id: "agent-governance/problem",
    question: "Could the config and every input be read?",
    remedy: "Mend this and run the gate again: until then there is no verdict.",
    url: (0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))(report, "reports.md#reading-a-report")
  };
  return diagnostics.filter((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError)).map(({ file, line, message }) => {
    const place = file ? { file, line } : WHOLE_RUN ??= make_WHOLE_RUN();
    return { id: (0, (import_engine_violations$findingId ??= (import_engine_violations ??= require("./engine-violations.js")).findingId))(place.file, line ?? "", message), rule, level: "error", message, place, evidence: (0, []) };
  });
}
function shortfallAlerts(report, { shortfalls }, placeOf) {
  const rule = {
    id: "agent-governance/below_threshold",
    question: "Did each result reach its pass threshold?",
    remedy: "",
    url: (0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))(report, "reports.md#reading-a-report")
  };
  return shortfalls.map((result) => {
    const id = (0, (import_engine_violations$findingId ??= (import_engine_violations ??= require("./engine-violations.js")).findingId))(result.kind, result.testCaseId ?? "", result.sessionId ?? "");
    return { id, rule, level: "error", message: (0, (import_reporters_wording$shortfallOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortfallOf))(result), place: placeOf(result), evidence: (0, []) };
  });
}
function findingAlerts(report, { blocking, results }, placeOf) {
  const blockingIds = new Set(blocking.flatMap(({ ids }) => [...ids]));
  return results.flatMap(
    (result) => result.evaluationResults.flatMap(
      ({ evaluator, violations }) => violations.map((finding) => ({
        id: finding.id,
        rule: ruleOf(report, evaluator, finding),
        level: levelOf(finding, blockingIds.has(finding.id)),
        message: finding.message,
        place: placeOfFinding(finding) ?? placeOf(result),
        evidence: finding.evidence,
        suppression: suppressionOf(finding)
      }))
    )
  );
}
function ruleOf(report, rule, { type, remedy }) {
  const question = (import_rules_registry$RULES ??= (import_rules_registry ??= require("./rules-registry.js")).RULES).find(({ id }) => id === rule)?.question ?? `Was the rule ${rule} kept?`;
  return { id: `${rule}/${type}`, question, remedy, url: (0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))(report, rule, type) };
}
function levelOf(finding, blocks) {
  if (!(0, (import_engine_score$isOpen ??= (import_engine_score ??= require("./engine-score.js")).isOpen))(finding)) return "note";
  return blocks ? "error" : "warning";
}
function placeOfFinding({ location, evidence }) {
  return location ? { file: location.path, line: location.side === "head" ? location.line : null } : evidence.at(-1);
}
function suppressionOf({ waiver, expected }) {
  if (waiver) return (0, (import_reporters_wording$waiverOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).waiverOf))(waiver);
  return expected && "Expected by the test case.";
}
// src/reporters/sarif/text.ts
var MESSAGE_LENGTH = 2e3;
var ABSOLUTE, make_ABSOLUTE = () => /^(?:[a-z]:)?\//i;
var ROOT = "FILESYSTEM_ROOT";
var URI_BASES, make_URI_BASES = () => ({ [ROOT]: { uri: "file:///" } });
function literal(text, longest = MESSAGE_LENGTH) {
  const short = text.length > longest ? `${text.slice(0, longest)}\u2026` : text;
  return (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(short).replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}
function physicalLocationOf({ file, line }) {
  const segments = file.split("/").filter((segment) => !/^\.{0,2}$/.test(segment));
  const uri = segments.map((segment) => encodeURIComponent(segment.replace(new RegExp("\\p{Cs}", "gu"), "\uFFFD"))).join("/") || ".";
  return {
    artifactLocation: (0, { uri, ...(ABSOLUTE ??= make_ABSOLUTE()).test(file) && { uriBaseId: ROOT } }),
    region: (0, { startLine: line || 1 })
  };
}
function asCode(excerpt) {
  return `\`${excerpt.replaceAll("`", "'")}\``;
}
// src/reporters/sarif.ts
var MOST_RESULTS = 5e3;
var MOST_MOMENTS = 10;
var NAME_LENGTH = 255;
var DESCRIPTION_LENGTH = 500;
function renderSarif(report) {
  const digest = (0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report);
  const all = alertsOf(report, digest);
  const alerts = all.slice(0, MOST_RESULTS);
  const rules = [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(alerts, ({ rule }) => rule.id).values()].map(([{ rule }]) => rule);
  const ruleIndexes = new Map(rules.map(({ id }, index) => [id, index]));
  const driver = {
    name: "agent-governance",
    semanticVersion: report.version,
    informationUri: (0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))(report, "reports.md#sarif"),
    rules: rules.map(descriptorOf)
  };
  const invocation = {
    // Code scanning then keeps the earlier alerts open, where it would close all that this run could not see.
    executionSuccessful: report.verdict !== "error",
    exitCodeDescription: (0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).headlineOf))(report, digest),
    toolExecutionNotifications: [...leftOut(all.length - alerts.length), ...digest.diagnostics].map(notificationOf)
  };
  const run = {
    tool: (0, { driver }),
    invocations: (0, [invocation]),
    originalUriBaseIds: URI_BASES ??= make_URI_BASES(),
    results: alerts.map((alert) => resultOf(alert, ruleIndexes.get(alert.rule.id))),
    properties: (0, { verdict: report.verdict, score: report.score })
  };
  return (0, (import_reporters_json_2$renderJson ??= (import_reporters_json_2 ??= require("./reporters-json-2.js")).renderJson))({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: (0, [run]) });
}
function descriptorOf({ id, question, remedy, url }) {
  const help = `${question} ${remedy}`.trim();
  return {
    id,
    name: id.slice(0, NAME_LENGTH),
    shortDescription: (0, { text: literal(id.replace("/", ": ").replaceAll("_", " "), DESCRIPTION_LENGTH) }),
    fullDescription: (0, { text: literal(question, DESCRIPTION_LENGTH) }),
    help: (0, {
      text: `${literal(help)} See ${url}`,
      markdown: `${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(help).replace(/[{}]/g, "$&$&")}

[About this rule](${url})`
    }),
    helpUri: url
  };
}
function resultOf({ id, rule, level, message, place, evidence, suppression }, ruleIndex) {
  const moments = evidence.slice(0, MOST_MOMENTS);
  const proof = moments.map(
    ({ label, excerpt }, index) => `[${literal(label)}](${index + 1})${excerpt ? `: ${literal(asCode(excerpt))}` : ""}`
  );
  return {
    ruleId: rule.id,
    ruleIndex,
    level,
    message: (0, { text: [literal(message), ...proof, literal(suppression ?? rule.remedy)].filter(Boolean).join("\n") }),
    locations: (0, [(0, { physicalLocation: physicalLocationOf(place) })]),
    relatedLocations: moments.map((moment, index) => ({
      id: index + 1,
      physicalLocation: physicalLocationOf(moment),
      message: (0, { text: literal(moment.label) })
    })),
    // The only fingerprint that code scanning reads. A hash of the line would merge the findings of a one-line export.
    partialFingerprints: (0, { primaryLocationLineHash: `${id}:1` }),
    suppressions: suppression ? [(0, { kind: "external", status: "accepted", justification: suppression })] : [],
    properties: (0, { id })
  };
}
function leftOut(count) {
  const message = `Code scanning keeps ${MOST_RESULTS} results, so this leaves out ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(count, "finding")}, the least grave. The JSON report has them all.`;
  return count > 0 ? [(0, { severity: "warning", file: null, message })] : [];
}
function notificationOf({ severity, file, line, message }) {
  return {
    level: (LEVELS ??= make_LEVELS())[severity],
    message: (0, { text: literal(message) }),
    ...file && { locations: (0, [(0, { physicalLocation: physicalLocationOf({ file, line }) })]) }
  };
}
module.exports = {
  __esModule: true,
  renderSarif
};
var import_input_group$groupBy;
var import_reporters_links$pageUrl;
var import_input_diagnostic$isError;
var import_engine_violations$findingId;
var import_reporters_wording$shortfallOf;
var import_rules_registry$RULES;
var import_reporters_links$ruleUrl;
var import_engine_score$isOpen;
var import_reporters_wording$waiverOf;
var import_reporters_log_text$oneLine;
var import_reporters_headline$digestOf;
var import_reporters_headline$headlineOf;
var import_reporters_json_2$renderJson;
var import_reporters_markdown_text$prose;
var import_reporters_wording$counted;
