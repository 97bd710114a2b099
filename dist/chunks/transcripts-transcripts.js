var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_transcripts_join;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_shell_paths;
var import_input_any_of;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_diagnostic;
var import_minimatch;
var import_runtime;
module.exports = {
  __esModule: true,
  hostsOf: (import_transcripts_transcripts_2$hostsOf ??= (import_transcripts_transcripts_2 ??= require("./transcripts-transcripts-2.js")).hostsOf),
  isSideFile: (import_transcripts_transcripts_2$isSideFile ??= (import_transcripts_transcripts_2 ??= require("./transcripts-transcripts-2.js")).isSideFile),
  openTranscripts: (import_transcripts_transcripts_2$openTranscripts ??= (import_transcripts_transcripts_2 ??= require("./transcripts-transcripts-2.js")).openTranscripts),
  readTranscripts: (import_transcripts_transcripts_2$readTranscripts ??= (import_transcripts_transcripts_2 ??= require("./transcripts-transcripts-2.js")).readTranscripts)
};
var import_transcripts_transcripts_2$hostsOf;
var import_transcripts_transcripts_2$isSideFile;
var import_transcripts_transcripts_2$openTranscripts;
var import_transcripts_transcripts_2$readTranscripts;
