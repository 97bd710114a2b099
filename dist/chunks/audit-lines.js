var import_transcripts_audit_file;
var import_transcripts_json_value;
// src/audit/lines.ts
var HASH_KEY = ',"hash":"';
function sealed(json, hash) {
  return `${json.slice(0, -1)}${HASH_KEY}${hash}"}`;
}
function* entriesIn(text) {
  for (const [index, line] of text.split("\n").entries()) {
    for (const rest of line.split((import_transcripts_audit_file$ENTRY_OPENING ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).ENTRY_OPENING)).slice(1)) {
      const json = (import_transcripts_audit_file$ENTRY_OPENING ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).ENTRY_OPENING) + rest.slice(0, rest.lastIndexOf("}") + 1);
      const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(json));
      if (fields.agentGovernanceAudit === void 0) continue;
      const hashed = `${json.slice(0, json.lastIndexOf(HASH_KEY))}}`;
      yield { fields, after: (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(fields.after), hash: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.hash), hashed, line: index + 1 };
    }
  }
}
module.exports = {
  __esModule: true,
  sealed,
  entriesIn
};
var import_transcripts_audit_file$ENTRY_OPENING;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$parseJson;
var import_transcripts_json_value$stringsOf;
var import_transcripts_json_value$textOf;
