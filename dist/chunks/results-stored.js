var import_results_stored_2;
var import_results_layout;
var import_zod;
var import_zod_2;
var import_input_stored_version;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_minimatch;
var import_runtime;
module.exports = {
  __esModule: true,
  readReport: (import_results_stored_2$readReport ??= (import_results_stored_2 ??= require("./results-stored-2.js")).readReport),
  readSummary: (import_results_stored_2$readSummary ??= (import_results_stored_2 ??= require("./results-stored-2.js")).readSummary)
};
var import_results_stored_2$readReport;
var import_results_stored_2$readSummary;
