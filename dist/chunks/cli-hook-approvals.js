var import_guard_log_entry_2;
var import_audit_append;
var import_guard_evidence_settled_session;
var import_guard_policy_load;
var import_guard_workspace;
var import_input_whole_file;
var import_audit_tail;
var import_config_project_root;
var import_config_regex;
var import_audit_entry;
var import_audit_lines;
var import_config_default_paths;
var import_audit_place;
var import_facts_wording_keys;
var import_engine_excerpt;
var import_secrets_redact;
var import_secrets_settings;
var import_audit_hash;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_diagnostic;
var import_input_pattern;
var import_minimatch;
var import_package;
var import_runtime;
// src/cli/hook/approvals.ts
async function approvedCalls(live, dialogs) {
  const session = await (0, (import_guard_evidence_settled_session$readSettled ??= (import_guard_evidence_settled_session ??= require("./guard-evidence-settled-session.js")).readSettled))(live, (each) => callsIn(each).at(-1)?.status !== "pending");
  if (!session) return [];
  const byTool = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(callsIn(session), ({ tool }) => tool);
  return [...dialogs].flatMap(([tool, open]) => askedAbout(live, byTool.get(tool) ?? [], open)).filter((call) => (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) && !(0, (import_session_event$isSurelyUnattended ??= (import_session_event ??= require("./session-event.js")).isSurelyUnattended))(call)).reverse();
}
function callsIn({ events }) {
  return events.filter((event) => event.type === "call");
}
function askedAbout(live, calls, dialogs) {
  const timeOf = ({ time }) => time ?? Number.POSITIVE_INFINITY;
  const inOrder = calls.toSorted((one, other) => timeOf(one) - timeOf(other));
  const alike = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(inOrder, (call) => (0, (import_guard_log_entry_2$keyOfCall ??= (import_guard_log_entry_2 ??= require("./guard-log-entry-2.js")).keyOfCall))(live, call));
  const subjects = dialogs.flatMap(({ key = "", shownAt }) => {
    const last = alike.get(key)?.findLast((call) => timeOf(call) <= Date.parse(shownAt));
    return last ? [(0, { key, batch: last.batch })] : [];
  });
  return [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(subjects, ({ key, batch }) => `${key} ${batch}`).values()].flatMap((shown) => {
    const [{ key, batch }] = shown;
    const together = alike.get(key)?.filter((call) => call.batch === batch) ?? [];
    return shown.length >= together.length ? together : [];
  });
}
module.exports = {
  __esModule: true,
  approvedCalls
};
var import_guard_evidence_settled_session$readSettled;
var import_input_group$groupBy;
var import_session_event$hasRun;
var import_session_event$isSurelyUnattended;
var import_guard_log_entry_2$keyOfCall;
