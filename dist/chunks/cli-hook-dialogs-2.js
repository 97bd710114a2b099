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
var import_cli_hook_live;
var import_cli_hook_answer;
var import_guard_log_2;
var import_audit_tail;
var import_audit_place;
var import_transcripts_json_value;
// src/cli/hook/dialogs.ts
function isAttended({ env }) {
  const attended = env.CLAUDE_CODE_SESSION_ATTENDED;
  return attended === void 0 ? env.CLAUDE_CODE_ENTRYPOINT === "cli" : attended === "1";
}
async function onDialog(payload) {
  const live = (0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload);
  return isAttended(live) ? (0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(await (0, (import_guard_log_2$logDialog ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logDialog))(live, (0, (import_cli_hook_live$callOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).callOf))(payload))) : {};
}
async function settleDialogs(payload) {
  const live = (0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload);
  const dialogs = isAttended(live) ? openByTool(live) : null;
  if (!dialogs?.size) return {};
  const { approvedCalls } = await Promise.resolve().then(() => __toESM(require("./cli-hook-approvals.js")));
  for (const call of await approvedCalls(live, dialogs)) {
    const fault = await (0, (import_guard_log_2$logRan ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logRan))(live, call);
    if (fault) return (0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(fault);
  }
  return {};
}
function openByTool({ host, id: session, workspace, env }) {
  const { path } = (0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(workspace, env);
  try {
    const tools = new Set((0, (import_audit_tail$recentEntries ??= (import_audit_tail ??= require("./audit-tail.js")).recentEntries))(path).map(({ fields }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.tool)));
    const open = [...tools].map((tool) => [tool, (0, (import_guard_log_2$openDialogs ??= (import_guard_log_2 ??= require("./guard-log-2.js")).openDialogs))(path, { host, session, tool })]);
    return new Map(open.filter(([, dialogs]) => dialogs.length > 0));
  } catch {
    return null;
  }
}
module.exports = {
  __esModule: true,
  onDialog,
  settleDialogs
};
var import_cli_hook_live$sessionOf;
var import_cli_hook_answer$toPerson;
var import_guard_log_2$logDialog;
var import_cli_hook_live$callOf;
var import_guard_log_2$logRan;
var import_audit_place$placeOfLog;
var import_audit_tail$recentEntries;
var import_transcripts_json_value$textOf;
var import_guard_log_2$openDialogs;
