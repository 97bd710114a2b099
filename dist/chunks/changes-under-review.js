var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_changes_record_patch;
var import_changes_working_tree;
// src/changes/under-review.ts
async function workUnderReview(base, folder, open) {
  if (base === void 0) return { transcripts: await open(), checkout: () => (0, (import_changes_working_tree$workingTreeAt ??= (import_changes_working_tree ??= require("./changes-working-tree.js")).workingTreeAt))(folder) };
  const { localDiff } = await Promise.resolve().then(() => __toESM(require("./changes-local-diff.js")));
  const { diff, checkout } = localDiff(base, folder);
  const records = new (import_changes_record_patch$CommittedRecords ??= (import_changes_record_patch ??= require("./changes-record-patch.js")).CommittedRecords)(diff, [checkout]);
  return { diff, transcripts: records.noting(await open(records.passOver)) };
}
module.exports = {
  __esModule: true,
  workUnderReview
};
var import_changes_working_tree$workingTreeAt;
var import_changes_record_patch$CommittedRecords;
