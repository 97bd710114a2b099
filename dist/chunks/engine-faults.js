var import_secrets_redact;
var import_input_diagnostic;
var import_engine_version_2;
// src/engine/faults.ts
function diagnosticsOf(error, file = null) {
  if (error instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)) return error.diagnostics;
  const cause = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  return [
    (0, {
      severity: "error",
      file,
      message: `agent-governance ${(import_engine_version_2$VERSION ??= (import_engine_version_2 ??= require("./engine-version-2.js")).VERSION)} failed unexpectedly (${cause}). Please report this bug.`
    })
  ];
}
function redactedDiagnostic(item) {
  return { ...item, file: item.file && (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(item.file), message: (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(item.message) };
}
module.exports = {
  __esModule: true,
  diagnosticsOf,
  redactedDiagnostic
};
var import_input_diagnostic$InputError;
var import_engine_version_2$VERSION;
var import_secrets_redact$redact;
