var import_cli_hook_dialogs_2;
var import_cli_hook_live;
var import_cli_hook_answer;
var import_transcripts_claude_code_tools;
var import_guard_log_2;
var import_guard_workspace;
var import_audit_tail;
var import_config_project_root;
var import_audit_lines;
var import_config_default_paths;
var import_audit_place;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
module.exports = {
  __esModule: true,
  onDialog: (import_cli_hook_dialogs_2$onDialog ??= (import_cli_hook_dialogs_2 ??= require("./cli-hook-dialogs-2.js")).onDialog),
  settleDialogs: (import_cli_hook_dialogs_2$settleDialogs ??= (import_cli_hook_dialogs_2 ??= require("./cli-hook-dialogs-2.js")).settleDialogs)
};
var import_cli_hook_dialogs_2$onDialog;
var import_cli_hook_dialogs_2$settleDialogs;
