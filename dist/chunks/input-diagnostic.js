// src/input/diagnostic.ts
var InputError = class extends Error {
  diagnostics;
  constructor(problem, where) {
    const diagnostics = typeof problem === "string" ? [(0, { severity: "error", file: null, ...where, message: problem })] : problem;
    super(diagnostics.map(describeDiagnostic).join("\n"));
    this.name = "InputError";
    this.diagnostics = diagnostics;
  }
};
function isError({ severity }) {
  return severity === "error";
}
function describeDiagnostic({ file, line, message }) {
  if (file === null) return message;
  return `${file}${line === void 0 ? "" : `:${line}`}: ${message}`;
}
function attempt(diagnostics, step) {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    diagnostics.push(...error.diagnostics);
    return void 0;
  }
}
module.exports = {
  __esModule: true,
  InputError,
  isError,
  describeDiagnostic,
  attempt
};
