var import_engine_violations;
// src/engine/changes/ids.ts
var SCOPE = "changes";
function fileFindingId(path, type) {
  return (0, (import_engine_violations$findingId ??= (import_engine_violations ??= require("./engine-violations.js")).findingId))((0, (import_engine_violations$findingKey ??= (import_engine_violations ??= require("./engine-violations.js")).findingKey))(SCOPE, path, "verification", type), 0);
}
function undecidedIdsOf({ changes = [] }) {
  return new Set(changes.flatMap((file) => undecidedTypesOf(file).map((type) => fileFindingId(file.path, type))));
}
function undecidedTypesOf({ status, depth, note }) {
  const isUnread = note?.includes("not analysed") ?? false;
  return [
    ...status === "no_session" ? ["untested", "changed_after_test"] : [],
    ...isUnread && depth === "exists" ? ["stub"] : [],
    ...isUnread || depth === "exists" ? ["unwired"] : []
  ];
}
module.exports = {
  __esModule: true,
  SCOPE,
  fileFindingId,
  undecidedIdsOf
};
var import_engine_violations$findingId;
var import_engine_violations$findingKey;
