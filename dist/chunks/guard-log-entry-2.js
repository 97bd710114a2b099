var import_audit_append;
var import_guard_policy_load;
var import_audit_place;
var import_facts_wording_keys;
var import_engine_excerpt;
// src/guard/log-entry.ts
var SUBJECT_LENGTH = 120;
var KEYED_LENGTH = 2e3;
var NAME_LENGTH = 200;
var MAX_GROUNDS = 20;
async function write(live, call, happening) {
  const subject = call && await subjectOf(live, call);
  (0, (import_audit_append$appendEntry ??= (import_audit_append ??= require("./audit-append.js")).appendEntry))((0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(live.workspace, live.env), {
    time: (/* @__PURE__ */ new Date()).toISOString(),
    host: live.host,
    session: short(live.id),
    call: call?.id ? short(call.id) : null,
    tool: call && short(call.tool),
    ...happening.event === "ruling" ? { ...happening, grounds: happening.grounds.slice(0, MAX_GROUNDS).map(short) } : happening,
    subject: subject ?? void 0
  });
}
function keyOfCall(live, { action }) {
  return (0, (import_facts_wording_keys$keyOf ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).keyOf))(live.id, (0, (import_engine_excerpt$excerptOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).excerptOf))(objectOf(action), KEYED_LENGTH));
}
async function subjectOf(live, { action }) {
  const { policy } = await (0, (import_guard_policy_load$policyFor ??= (import_guard_policy_load ??= require("./guard-policy-load.js")).policyFor))(live);
  return policy && (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(objectOf(action), SUBJECT_LENGTH, policy);
}
function objectOf(action) {
  switch (action.kind) {
    case "shell":
      return action.command;
    case "read":
      return action.paths.join(", ");
    case "edit":
      return action.changes.map(({ path }) => path).join(", ");
    case "search":
      return action.path ?? "";
    case "fetch":
      return action.url ?? "";
    case "delegate":
      return action.agent;
    default:
      return "";
  }
}
function short(name) {
  return name.slice(0, NAME_LENGTH);
}
module.exports = {
  __esModule: true,
  write,
  keyOfCall
};
var import_audit_append$appendEntry;
var import_audit_place$placeOfLog;
var import_facts_wording_keys$keyOf;
var import_engine_excerpt$excerptOf;
var import_guard_policy_load$policyFor;
var import_engine_excerpt$quoteOf;
