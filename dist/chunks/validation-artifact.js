// src/validation/artifact.ts
var ARTIFACT_KINDS, make_ARTIFACT_KINDS = () => [
  "junit",
  "ctrf",
  "sarif",
  "verification",
  "validation_report",
  "validator_report",
  "plan_check",
  "plan_challenge",
  "eval_results",
  "audit_log"
];
function problemOf(kind, name, line = null, detail = "") {
  return { kind, name, detail, line };
}
function withCounted(listed, counted, line = null) {
  if (counted <= 0 || listed.some(({ kind }) => kind === "failure")) return listed;
  return [...listed, problemOf("failure", `${counted} counted as failed, though none is listed`, line)];
}
module.exports = {
  __esModule: true,
  get ARTIFACT_KINDS() {
    return ARTIFACT_KINDS ??= make_ARTIFACT_KINDS();
  },
  problemOf,
  withCounted
};
