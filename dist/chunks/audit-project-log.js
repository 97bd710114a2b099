var import_audit_place;
var import_transcripts_join;
var import_input_files;
// src/audit/project-log.ts
function withProjectLog(transcripts, workspace, env) {
  const { path } = (0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(workspace, env);
  return (0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(path)?.isFile() ? { ...transcripts, projectLog: (0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).sourceFile))(path, workspace) } : transcripts;
}
module.exports = {
  __esModule: true,
  withProjectLog
};
var import_audit_place$placeOfLog;
var import_input_files$statOf;
var import_transcripts_join$sourceFile;
