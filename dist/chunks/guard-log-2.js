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
var import_audit_tail;
var import_audit_place;
var import_transcripts_json_value;
var import_node_fs;
// src/audit/open-dialogs.ts
function openDialogs(path, about) {
  if (!(0, (import_node_fs ??= require("node:fs")).existsSync)(path)) return [];
  const open = /* @__PURE__ */ new Map();
  for (const { fields } of (0, (import_audit_tail$recentEntries ??= (import_audit_tail ??= require("./audit-tail.js")).recentEntries))(path)) {
    if (fields.host !== about.host || fields.session !== about.session || fields.tool !== about.tool) continue;
    const [call, key] = [(0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(fields.call), (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(fields.key)];
    const nameAt = (time) => key ? `${key} ${time}` : (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(call);
    if (fields.event === "dialog") open.set(nameAt(fields.time), { call, key, shownAt: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.time) });
    else if (fields.event === "answer") open.delete(nameAt(fields.shownAt));
  }
  return [...open.values()];
}
// src/guard/log.ts
var NEED_NO_LEAVE, make_NEED_NO_LEAVE = () => /* @__PURE__ */ new Set(["read", "search", "todos", "ask", "plan", "internal"]);
function logRuling(live, call, { effect, grounds }) {
  return writing(live, ({ write }) => write(live, call, { event: "ruling", effect, grounds }));
}
function logDialog(live, call) {
  return writing(
    live,
    ({ write, keyOfCall }) => write(live, call, { event: "dialog", key: call.id === null ? keyOfCall(live, call) : void 0 })
  );
}
function logAnswer(live, call, answer) {
  return writing(live, ({ write }) => write(live, call, { event: "answer", answer }));
}
async function logNoDialog(live, call) {
  if ((NEED_NO_LEAVE ??= make_NEED_NO_LEAVE()).has(call.action.kind)) return null;
  return writing(live, ({ write }) => write(live, call, { event: "no_dialog" }));
}
function logRan(live, call) {
  return reporting(live, async () => {
    const { path } = (0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(live.workspace, live.env);
    const open = openDialogs(path, { host: live.host, session: live.id, tool: call.tool });
    if (open.length === 0 || call.id === null) return;
    const { write, keyOfCall } = await Promise.resolve().then(() => __toESM(require("./guard-log-entry.js")));
    const key = keyOfCall(live, call);
    const dialog = open.findLast((each) => each.call === call.id || each.key === key);
    if (dialog) await write(live, call, { event: "answer", answer: "yes", key: dialog.key, shownAt: dialog.shownAt });
  });
}
function writing(live, step) {
  return reporting(live, async () => step(await Promise.resolve().then(() => __toESM(require("./guard-log-entry.js")))));
}
function reporting({ workspace, env }, step) {
  return step().then(
    () => null,
    (error) => `agent-governance could not write its audit log, ${(0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(workspace, env).path}: ${error.code ?? error.message}. The rules still apply, but the gate will not see approvals. Make it a writable file, or set ${(import_audit_place$AUDIT_VARIABLE ??= (import_audit_place ??= require("./audit-place.js")).AUDIT_VARIABLE)} to one.`
  );
}
module.exports = {
  __esModule: true,
  openDialogs,
  logRuling,
  logDialog,
  logAnswer,
  logNoDialog,
  logRan
};
var import_audit_tail$recentEntries;
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$textOf;
var import_audit_place$placeOfLog;
var import_audit_place$AUDIT_VARIABLE;
