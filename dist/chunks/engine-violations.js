var import_engine_report;
var import_engine_excerpt;
var import_secrets_redact;
var import_rules_rule;
var import_node_crypto;
// src/engine/violations.ts
var SUBJECT_LENGTH = 80;
function violationsOf(findings, settings, sessionId, showing, locate, citations) {
  if (findings.length === 0) return [];
  const { rule, levels } = settings;
  const repeats = /* @__PURE__ */ new Map();
  const violations = [];
  const noted = [];
  const show = (finding, id, severity) => ({
    id,
    type: (0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(finding.kind),
    severity,
    message: messageOf(finding, showing),
    remedy: rule.findings[finding.kind]?.remedy ?? "",
    waiver: null,
    evidence: finding.evidence.map((proof) => evidenceOf(proof, showing, citations))
  });
  for (const finding of findings) {
    const level = levels[finding.kind];
    if (!level) throw new Error(`The rule ${rule.id} reported "${finding.kind}", which it does not declare.`);
    if (level === "noted") noted.push(finding);
    if (level === "noted" || level === "off") continue;
    const key = findingKey(sessionId, finding.anchor.id, rule.id, (0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(finding.kind));
    const ordinal = repeats.get(key) ?? 0;
    repeats.set(key, ordinal + 1);
    const sighting = locate?.(finding);
    if (!sighting?.undone) violations.push(placed(show(finding, findingId(key, ordinal), level), sighting));
  }
  if (noted[0]) {
    const first = show(noted[0], findingId(sessionId, rule.id, "noted"), "info");
    const count = noted.length === 1 ? "Noted:" : `Noted ${noted.length} times. The first:`;
    violations.push({ ...first, type: (import_engine_report$NOTED ??= (import_engine_report ??= require("./engine-report.js")).NOTED), message: `${count} ${first.message}` });
  }
  return violations;
}
function findingKey(sessionId, anchor, rule, type) {
  return [sessionId, anchor, rule, type].join("\n");
}
function placed(violation, sighting) {
  if (!sighting?.location) return violation;
  const { remark } = sighting;
  const location = { ...sighting.location, path: (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(sighting.location.path) };
  return { ...violation, message: remark ? `${violation.message} ${remark}` : violation.message, location };
}
function findingId(...parts) {
  return (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", parts.join("\n")).slice(0, 8);
}
function messageOf({ message, subject }, showing) {
  const ownWords = message.replace(/\s{2,}|[^\S ]/g, " ");
  if (!subject) return ownWords;
  const quoted = (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(subject.text, SUBJECT_LENGTH, showing)?.replaceAll("`", "'");
  const text = ownWords.replace("{subject}", () => quoted ? `\`${quoted}\`` : subject.generic);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
function evidenceOf({ label, at, of = "index" in at ? at : void 0 }, showing, citations) {
  const evidence = {
    label,
    file: (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(at.place.file),
    line: at.place.line,
    excerpt: (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(at.text, (import_engine_excerpt$EXCERPT_LENGTH ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).EXCERPT_LENGTH), showing)
  };
  if (of) citations?.set(evidence, of);
  return evidence;
}
module.exports = {
  __esModule: true,
  violationsOf,
  findingKey,
  findingId
};
var import_rules_rule$typeOfKind;
var import_engine_report$NOTED;
var import_secrets_redact$redact;
var import_engine_excerpt$quoteOf;
var import_engine_excerpt$EXCERPT_LENGTH;
