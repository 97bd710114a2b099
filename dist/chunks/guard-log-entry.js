var import_guard_log_entry_2;
var import_audit_append;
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
var import_input_diagnostic;
var import_input_pattern;
var import_minimatch;
var import_package;
var import_runtime;
module.exports = {
  __esModule: true,
  keyOfCall: (import_guard_log_entry_2$keyOfCall ??= (import_guard_log_entry_2 ??= require("./guard-log-entry-2.js")).keyOfCall),
  write: (import_guard_log_entry_2$write ??= (import_guard_log_entry_2 ??= require("./guard-log-entry-2.js")).write)
};
var import_guard_log_entry_2$keyOfCall;
var import_guard_log_entry_2$write;
