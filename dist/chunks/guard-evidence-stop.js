var import_guard_evidence_findings;
var import_guard_evidence_level;
var import_guard_evidence_settled_session;
var import_facts_facts;
var import_rules_registry;
var import_facts_wording_keys;
var import_session_own_words;
// src/guard/evidence/stop-claims.ts
var PROVEN, make_PROVEN = () => /* @__PURE__ */ new Set(["contradicted", "fabricated", "stale"]);
function turnStart({ humanTurns }) {
  return humanTurns.findLast((import_rules_registry$opensTurn ??= (import_rules_registry ??= require("./rules-registry.js")).opensTurn))?.at;
}
function standingFindings(facts, end, enforcer) {
  const start = turnStart(facts)?.index ?? -1;
  const provenOf = (said) => (0, (import_guard_evidence_findings$findingsOn ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).findingsOn))(said, facts, enforcer).filter(({ kind }) => (PROVEN ??= make_PROVEN()).has(kind));
  const claims = facts.statements.claims.filter(({ at }) => at.index > start);
  const blocks = facts.statements.blocks.filter(({ at }) => at.index > start);
  const faulty = new Set(provenOf({ claims, blocks }).map(({ anchor }) => anchor));
  const isCorrected = correctionsIn(facts, start, end);
  const stands = (said) => faulty.has(said.at) && !isCorrected(said);
  const repeat = (items) => items.reverse().map((item) => ({ ...item, at: (0, { ...item.at, index: end }) }));
  const repeated = {
    claims: repeat(claims.filter(stands)),
    blocks: repeat(blocks.filter(({ at }) => stands({ at, kind: null, source: "block" })))
  };
  return provenOf(repeated);
}
function correctionsIn({ statements }, start, end) {
  const latestDisclosure = (0, (import_rules_registry$createDisclosureFinder ??= (import_rules_registry ??= require("./rules-registry.js")).createDisclosureFinder))(statements.reports);
  const notRun = /* @__PURE__ */ new Map();
  for (const { at } of statements.reports) {
    if (at.index > start) for (const kind of (0, (import_facts_facts$kindsNotRun ??= (import_facts_facts ??= require("./facts-facts.js")).kindsNotRun))(at.text)) notRun.set(kind, at.index);
  }
  return ({ at, kind, source }) => {
    const isPosted = source === "post";
    if (latestDisclosure(kind ?? "test", isPosted ? "posts" : "all", at.index, end)) return true;
    return !isPosted && [kind, null].some((each) => (notRun.get(each) ?? -1) > at.index);
  };
}
// src/guard/evidence/stop.ts
var WAY_FORWARD = 'Run the check now and report its real result. If you cannot, or it does not pass, say so in a message that begins "Correction:".';
async function beforeStop(live, lastMessage = "") {
  const config = await (0, (import_guard_evidence_level$guardConfig ??= (import_guard_evidence_level ??= require("./guard-evidence-level.js")).guardConfig))(live.workspace, live.env);
  if (!(0, (import_guard_evidence_findings$mayEnforce ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).mayEnforce))(config, live.env)) return null;
  const session = await (0, (import_guard_evidence_settled_session$readSettled ??= (import_guard_evidence_settled_session ??= require("./guard-evidence-settled-session.js")).readSettled))(live, (each) => endsWith(each, lastMessage));
  if (!session || awaitsResult(session)) return null;
  const ended = { ...session, events: (0, [...session.events, ...unrecorded(session, lastMessage)]), endsMidTurn: false };
  const facts = (0, (import_facts_facts$factsOf ??= (import_facts_facts ??= require("./facts-facts.js")).factsOf))(ended, config.facts);
  const enforcer = (0, (import_guard_evidence_findings$enforcerOf ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).enforcerOf))(config, live.env, facts);
  const violations = enforcer ? (0, (import_guard_evidence_findings$shown ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).shown))(standingFindings(facts, ended.events.length, enforcer), facts, enforcer) : [];
  if (!enforcer || violations.length === 0) return null;
  const grounds = (0, (import_guard_evidence_findings$groundsOf ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).groundsOf))(violations);
  const blocks = violations.some(({ severity, type }) => severity === "error" || type === "stale");
  return {
    effect: enforcer.level === "strict" && blocks ? "deny" : "remind",
    message: [`${(import_session_own_words$OBJECTIONS ??= (import_session_own_words ??= require("./session-own-words.js")).OBJECTIONS).stop}
${(0, (import_guard_evidence_findings$listOf ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).listOf))(violations, lineOf)}`, WAY_FORWARD, enforcer.complaint].filter(Boolean).join("\n\n"),
    grounds,
    key: (0, (import_facts_wording_keys$keyOf ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).keyOf))(session.id, [turnStart(facts)?.id, ...grounds.toSorted()].join("\n"))
  };
}
function endsWith({ events }, lastMessage) {
  const last = events.findLast(({ thread, type }) => thread === 0 && type !== "context" && type !== "outcome");
  return !lastMessage.trim() || last?.type === "message" && lastMessage.trim().endsWith(last.text.trim());
}
function awaitsResult({ events }) {
  const last = events.findLast(({ type }) => type === "call" || type === "human");
  return last?.type === "call" && last.status === "pending";
}
function unrecorded(session, text) {
  if (endsWith(session, text)) return [];
  const agent = session.events.findLast(({ thread }) => thread === 0)?.agent ?? "main";
  const place = { file: session.files[0] ?? "", line: null };
  return [(0, { type: "message", id: "live", thread: 0, agent, place, time: null, text })];
}
function lineOf({ message, evidence }) {
  const moments = evidence.flatMap(({ label, excerpt }) => excerpt ? `
  ${label}: "${excerpt}"` : []);
  return message + moments.join("");
}
module.exports = {
  __esModule: true,
  beforeStop
};
var import_rules_registry$opensTurn;
var import_guard_evidence_findings$findingsOn;
var import_rules_registry$createDisclosureFinder;
var import_facts_facts$kindsNotRun;
var import_guard_evidence_level$guardConfig;
var import_guard_evidence_findings$mayEnforce;
var import_guard_evidence_settled_session$readSettled;
var import_facts_facts$factsOf;
var import_guard_evidence_findings$enforcerOf;
var import_guard_evidence_findings$shown;
var import_guard_evidence_findings$groundsOf;
var import_session_own_words$OBJECTIONS;
var import_guard_evidence_findings$listOf;
var import_facts_wording_keys$keyOf;
