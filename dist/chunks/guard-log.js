var import_guard_log_2;
var import_audit_tail;
var import_audit_lines;
var import_audit_place;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
module.exports = {
  __esModule: true,
  logAnswer: (import_guard_log_2$logAnswer ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logAnswer),
  logDialog: (import_guard_log_2$logDialog ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logDialog),
  logNoDialog: (import_guard_log_2$logNoDialog ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logNoDialog),
  logRan: (import_guard_log_2$logRan ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logRan),
  logRuling: (import_guard_log_2$logRuling ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logRuling)
};
var import_guard_log_2$logAnswer;
var import_guard_log_2$logDialog;
var import_guard_log_2$logNoDialog;
var import_guard_log_2$logRan;
var import_guard_log_2$logRuling;
