import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/transcripts/json/value.ts
var NO_FIELDS = Object.freeze({});
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fieldsOf(value) {
  return isFields(value) ? value : NO_FIELDS;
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
  return stringOf(value) ?? "";
}
function numberOf(value) {
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}
function timeOf(value) {
  return numberOf(typeof value === "string" ? Date.parse(value) : value);
}
function folderOf(value) {
  return stringOf(value)?.replaceAll("\\", "/") || null;
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

export {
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
