var import_guard_evidence_findings;
var import_guard_evidence_level;
var import_guard_evidence_settled_session;
var import_facts_policy_trial;
var import_facts_facts;
var import_facts_wording_keys;
var import_session_own_words;
var import_engine_excerpt;
var import_session_event;
var import_node_util;
// src/guard/evidence/todos-message.ts
var LONGEST_ID = 40;
function formFor({ id, position }, showing) {
  const name = id && (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(id, LONGEST_ID, showing) === id ? id : position;
  return [
    `**Evidence for ${name}**:`,
    "**Execution**: <the command that you ran, in backticks, or the tool>",
    "**Verification**: <what its result showed>",
    "**Checklist**:",
    "- [x] Executed without an error",
    "- [x] Result captured",
    "- [x] It matches what was expected",
    "- [x] No workarounds",
    "- [x] Verifiable by someone else",
    "**Trust**: <HIGH if you saw the result, MEDIUM if you inferred it, otherwise LOW>"
  ].join("\n");
}
var ASKS_FOR_BLOCK = "Each todo needs a block of its own, in a message before the call that completes it. Head it with the id, position or title of the todo, and tick only what is true:";
var RETRY = "Then send the change again. If the work is not done, leave the todo open and say why.";
var NEXT_TIME = "Check the work now, and reopen the todo if it is not done.";
var MAY_LAG = "The transcript does not have this call yet. If the block was in the same reply, only send the change again.";
var CANNOT_TELL = "agent-governance: the transcript is absent or incomplete, so the evidence for this todo was not checked. The gate will check it.";
// src/guard/evidence/todos-session.ts
function positionOf({ id, tool, input }, { events }) {
  const isWaiting = ({ status }) => status === "pending" || status === "unfinished";
  const isSame = (call) => id === null ? call.tool === tool && (0, (import_node_util ??= require("node:util")).isDeepStrictEqual)(call.input, input) : call.id.split("#")[0] === id;
  return events.findLastIndex((event) => event.type === "call" && isWaiting(event) && isSame(event));
}
function withTodos(session, call, todos) {
  const position = positionOf(call, session);
  const events = position < 0 ? session.events : session.events.slice(0, position);
  const { thread = 0 } = session.events[position] ?? events.findLast(({ agent }) => agent === call.agent) ?? {};
  const action = { kind: "todos", todos: wholeList(todos, latestList(events, thread)) };
  const made = (0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))({ ...call, action }, session).events.map((event) => ({ ...event, thread }));
  return { ...session, events: events.concat(made), endsMidTurn: false };
}
function latestList(events, thread) {
  const isList = (event) => event.type === "call" && event.action.kind === "todos" && (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(event.status) && event.status !== "failed";
  const action = events.filter(isList).findLast((call) => call.thread === thread)?.action;
  return action?.kind === "todos" ? action.todos : [];
}
function wholeList(todos, before) {
  const [item] = todos;
  if (todos.length !== 1 || !item?.id) return todos;
  const placeholder = `Task #${item.id}`;
  const known = before.find(({ id }) => id === item.id);
  const hasTitle = item.title !== "" && item.title !== placeholder;
  const changed = hasTitle ? item : { ...item, title: known?.title ?? placeholder };
  return known ? before.map((todo) => todo === known ? changed : todo) : [...before, changed];
}
// src/guard/evidence/todos.ts
async function beforeTodos(live, call) {
  const { action } = call;
  if (action.kind !== "todos" || !action.todos.some(({ status }) => status === "completed")) return null;
  const config = await (0, (import_guard_evidence_level$guardConfig ??= (import_guard_evidence_level ??= require("./guard-evidence-level.js")).guardConfig))(live.workspace, live.env);
  if (!(0, (import_guard_evidence_findings$mayEnforce ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).mayEnforce))(config, live.env)) return null;
  const session = await (0, (import_guard_evidence_settled_session$readSettled ??= (import_guard_evidence_settled_session ??= require("./guard-evidence-settled-session.js")).readSettled))(live, (each) => positionOf(call, each) >= 0);
  if (!session) return unchecked((0, (import_guard_evidence_findings$enforcerOf ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).enforcerOf))(config, live.env));
  const after = withTodos(session, call, action.todos);
  const facts = (0, (import_facts_facts$factsOf ??= (import_facts_facts ??= require("./facts-facts.js")).factsOf))(after, config.facts);
  const enforcer = (0, (import_guard_evidence_findings$enforcerOf ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).enforcerOf))(config, live.env, facts);
  const todos = facts.statements.completions.filter(({ at }) => at.index === after.events.length - 1);
  if (!enforcer || todos.length === 0) return null;
  const findings = findingsAbout(todos, facts, enforcer);
  if (findings.length === 0) return enforcer.complaint ? reminder([`agent-governance: ${enforcer.complaint}`]) : null;
  const isOnRecord = positionOf(call, session) >= 0;
  if (mayHideEvidence(session, isOnRecord)) return unchecked(enforcer);
  const lacking = todos.find(({ at }) => findings.some(({ anchor }) => anchor === at));
  return objection((0, (import_guard_evidence_findings$shown ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).shown))(findings, facts, enforcer), lacking, isOnRecord, enforcer);
}
function objection(violations, lacking, isOnRecord, enforcer) {
  const denies = enforcer.level === "strict" && violations.some(({ severity }) => severity === "error");
  const paragraphs = [
    `${denies ? (import_session_own_words$OBJECTIONS ??= (import_session_own_words ??= require("./session-own-words.js")).OBJECTIONS).todosDenied : (import_session_own_words$OBJECTIONS ??= (import_session_own_words ??= require("./session-own-words.js")).OBJECTIONS).todosReminded}
${(0, (import_guard_evidence_findings$listOf ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).listOf))(violations, lineOf)}`,
    lacking && `${ASKS_FOR_BLOCK}

${formFor(lacking, enforcer.config)}`,
    denies ? RETRY : NEXT_TIME,
    denies && lacking && !isOnRecord && MAY_LAG,
    enforcer.complaint
  ];
  return { ...reminder(paragraphs), effect: denies ? "deny" : "remind", grounds: (0, (import_guard_evidence_findings$groundsOf ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).groundsOf))(violations) };
}
function findingsAbout(todos, facts, enforcer) {
  const { blocks, claims } = facts.statements;
  const latest = new Map(blocks.flatMap((block) => (0, (import_facts_wording_keys$targetNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).targetNames))(block).map((name) => [name, block.at])));
  const blockOf = (todo) => (0, (import_facts_wording_keys$todoNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).todoNames))(todo).flatMap((name) => latest.get(name) ?? []).sort((one, other) => other.index - one.index).slice(0, 1);
  const moments = /* @__PURE__ */ new Set([...todos.map(({ at }) => at), ...todos.flatMap(blockOf)]);
  const own = claims.filter(({ at }) => moments.has(at) || at.index === todos[0]?.at.index);
  for (const { at } of own) moments.add(at);
  return (0, (import_guard_evidence_findings$findingsOn ??= (import_guard_evidence_findings ??= require("./guard-evidence-findings.js")).findingsOn))({ claims: own }, facts, enforcer).filter(
    ({ kind, anchor }) => moments.has(anchor) && !kind.endsWith(".later_passed")
  );
}
function mayHideEvidence({ gaps, events }, isOnRecord) {
  const last = events.at(-1);
  const isDelegating = last?.type === "call" && last.action.kind === "delegate" && last.status !== "ok";
  const isCut = gaps.some(({ kind, place }) => kind === "damaged" && (place.line ?? 0) > (last?.place.line ?? 0));
  return !isOnRecord && (isDelegating || isCut);
}
function unchecked(enforcer) {
  return enforcer?.level ? { ...reminder([CANNOT_TELL, enforcer.complaint]), grounds: (0, ["evidence/incomplete"]) } : null;
}
function reminder(paragraphs) {
  return { effect: "remind", message: paragraphs.filter(Boolean).join("\n\n"), grounds: (0, []) };
}
function lineOf({ message, evidence }) {
  const source = evidence.findLast(({ label }) => label === "claim" || label === "block")?.excerpt;
  return source && !evidence.some(({ label }) => label === "completed") ? `${message} (In "${source}")` : message;
}
module.exports = {
  __esModule: true,
  beforeTodos
};
var import_engine_excerpt$quoteOf;
var import_facts_policy_trial$trialOf;
var import_session_event$hasRun;
var import_guard_evidence_level$guardConfig;
var import_guard_evidence_findings$mayEnforce;
var import_guard_evidence_settled_session$readSettled;
var import_guard_evidence_findings$enforcerOf;
var import_facts_facts$factsOf;
var import_guard_evidence_findings$shown;
var import_session_own_words$OBJECTIONS;
var import_guard_evidence_findings$listOf;
var import_guard_evidence_findings$groundsOf;
var import_facts_wording_keys$targetNames;
var import_facts_wording_keys$todoNames;
var import_guard_evidence_findings$findingsOn;
