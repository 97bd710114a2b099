var import_input_limits;
var import_input_diagnostic;
// src/transcripts/json/value.ts
var NO_FIELDS, make_NO_FIELDS = () => Object.freeze({});
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fieldsOf(value) {
  return isFields(value) ? value : NO_FIELDS ??= make_NO_FIELDS();
}
function listOf(value) {
  return Array.isArray(value) ? value : [];
}
function objectsOf(value) {
  return listOf(value).filter(isFields);
}
function stringsOf(value) {
  return listOf(value).filter((item) => typeof item === "string");
}
function stringOf(value) {
  return typeof value === "string" ? value : void 0;
}
function textOf(value) {
  return typeof value === "string" ? value : "";
}
function numberOf(value) {
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}
function timeOf(value) {
  return numberOf(typeof value === "string" ? Date.parse(value) : value);
}
function folderOf(value) {
  if (typeof value !== "string" || value === "") return null;
  return value.includes("\\") ? value.replaceAll("\\", "/") : value;
}
function parseJson(text, where) {
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    return void 0;
  }
  if (text.length <= 2 * (import_input_limits$MAX_JSON_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_JSON_DEPTH) || typeof value !== "object" || fits(value, (import_input_limits$MAX_JSON_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_JSON_DEPTH))) return value;
  if (!where) return void 0;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The JSON nests past the limit of ${(import_input_limits$MAX_JSON_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_JSON_DEPTH)} levels. Leave it out.`, where);
}
function fits(value, levels) {
  if (value === null) return true;
  if (levels === 0) return false;
  if (Array.isArray(value)) return value.every((item) => typeof item !== "object" || fits(item, levels - 1));
  for (const key in value) {
    const item = value[key];
    if (typeof item === "object" && !fits(item, levels - 1)) return false;
  }
  return true;
}
module.exports = {
  __esModule: true,
  isFields,
  fieldsOf,
  listOf,
  objectsOf,
  stringsOf,
  stringOf,
  textOf,
  numberOf,
  timeOf,
  folderOf,
  parseJson
};
var import_input_limits$MAX_JSON_DEPTH;
var import_input_diagnostic$InputError;
