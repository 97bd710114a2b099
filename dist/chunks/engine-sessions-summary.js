var import_engine_excerpt;
var import_secrets_redact;
// src/engine/sessions/summary.ts
function nameOf(name) {
  return (0, (import_engine_excerpt$excerptOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).excerptOf))(name, 120);
}
function summaryOf(facts, inherited) {
  const { session } = facts;
  const calls = inherited ? facts.calls.filter(({ at }) => !inherited.has(at.id)) : facts.calls;
  const humanTurns = facts.humanTurns.filter(({ at }) => !inherited?.has(at.id));
  return {
    id: nameOf(session.id),
    format: session.format,
    files: session.files.map((file) => (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(file)),
    complete: session.gaps.length === 0,
    toolCalls: calls.length,
    failedToolCalls: calls.filter(({ status }) => status !== "ok" && status !== "unfinished" && status !== "pending").length,
    humanTurns: humanTurns.filter(({ via }) => via === "prompt" || via === "mid_turn" || via === "command").length,
    usage: session.usage.map((tokens) => ({ ...tokens, model: nameOf(tokens.model) }))
  };
}
function metadataOf({ session }) {
  const { threads, usage, startedAt, endedAt, cost } = session;
  return {
    agent: threads[0] ? nameOf(threads[0].agent) : null,
    model: usage[0] ? nameOf(usage[0].model) : null,
    duration: startedAt === null || endedAt === null ? null : endedAt - startedAt,
    cost: cost === null ? null : Number(cost.toFixed(6))
  };
}
module.exports = {
  __esModule: true,
  nameOf,
  summaryOf,
  metadataOf
};
var import_engine_excerpt$excerptOf;
var import_secrets_redact$redact;
