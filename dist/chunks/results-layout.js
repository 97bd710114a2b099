var import_node_crypto;
// src/results/layout.ts
var FORMAT_VERSION = 1;
var LATEST = "summary.json";
var NO_AGENT = "_none";
var RUN, make_RUN = () => String.raw`\d{9}-[0-9a-f]{8}`;
var RUN_ID, make_RUN_ID = () => new RegExp(`^${RUN ??= make_RUN()}$`);
var SUMMARY_FILE, make_SUMMARY_FILE = () => new RegExp(String.raw`^${RUN ??= make_RUN()}\.summary\.json$`);
var DAY, make_DAY = () => /^\d{4}-\d\d-\d\d$/;
var LONGEST_FOLDER = 64;
var WINDOWS_DEVICE, make_WINDOWS_DEVICE = () => /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
var reportFile = (run) => `${run}.report.json`;
var summaryFile = (run) => `${run}.summary.json`;
function newRunId(createdAt) {
  return `${createdAt.slice(11).replace(/\D/g, "")}-${(0, (import_node_crypto ??= require("node:crypto")).randomBytes)(4).toString("hex")}`;
}
function folderOf(agent) {
  if (agent === null) return NO_AGENT;
  const name = agent.toLowerCase();
  const safe = (name.match(/[a-z0-9][\w-]*/g) ?? ["agent"]).join("-").slice(0, LONGEST_FOLDER);
  return safe === name && !(WINDOWS_DEVICE ??= make_WINDOWS_DEVICE()).test(name) ? name : `${safe}-${(0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", name).slice(0, 8)}`;
}
module.exports = {
  __esModule: true,
  FORMAT_VERSION,
  LATEST,
  NO_AGENT,
  get RUN_ID() {
    return RUN_ID ??= make_RUN_ID();
  },
  get SUMMARY_FILE() {
    return SUMMARY_FILE ??= make_SUMMARY_FILE();
  },
  get DAY() {
    return DAY ??= make_DAY();
  },
  reportFile,
  summaryFile,
  newRunId,
  folderOf
};
