var import_cli_fault_2;
var import_engine_faults;
var import_reporters_log_text;
var import_secrets_redact;
var import_secrets_settings;
var import_input_diagnostic;
var import_engine_version_2;
var import_package;
var import_runtime;
module.exports = {
  __esModule: true,
  describeFault: (import_cli_fault_2$describeFault ??= (import_cli_fault_2 ??= require("./cli-fault-2.js")).describeFault),
  printFault: (import_cli_fault_2$printFault ??= (import_cli_fault_2 ??= require("./cli-fault-2.js")).printFault)
};
var import_cli_fault_2$describeFault;
var import_cli_fault_2$printFault;
