var import_input_diagnostic;
// src/input/stored-version.ts
var RELEASE, make_RELEASE = () => /^\d{1,9}\.\d{1,9}\.\d{1,9}[\w.+-]{0,40}$/;
function tooNew(noun, file, { version, known, writtenBy }) {
  const needed = typeof writtenBy === "string" && (RELEASE ??= make_RELEASE()).test(writtenBy) ? `${writtenBy} or later` : "in a later release";
  const message = `The ${noun} is in version ${version} of the format, and this release reads up to version ${known}. Use agent-governance ${needed}.`;
  return new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file });
}
module.exports = {
  __esModule: true,
  tooNew
};
var import_input_diagnostic$InputError;
