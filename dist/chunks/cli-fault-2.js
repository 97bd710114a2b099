var import_engine_faults;
var import_reporters_log_text;
var import_secrets_redact;
var import_input_diagnostic;
// src/cli/fault.ts
function describeFault(error) {
  return (0, (import_engine_faults$diagnosticsOf ??= (import_engine_faults ??= require("./engine-faults.js")).diagnosticsOf))(error).map((fault) => (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))((0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(fault)))).join("\n");
}
function printFault(error) {
  process.stderr.write(`${describeFault(error)}
`);
}
module.exports = {
  __esModule: true,
  describeFault,
  printFault
};
var import_engine_faults$diagnosticsOf;
var import_reporters_log_text$logSafe;
var import_secrets_redact$redact;
var import_input_diagnostic$describeDiagnostic;
