// src/input/limits.ts
var MEGABYTE, make_MEGABYTE = () => 1024 * 1024;
var MAX_FILE_BYTES, make_MAX_FILE_BYTES = () => 400 * (MEGABYTE ??= make_MEGABYTE());
var MAX_LINE_BYTES, make_MAX_LINE_BYTES = () => 64 * (MEGABYTE ??= make_MEGABYTE());
var MAX_LINES = 5e6;
var MAX_DAMAGED_LINES = 1e4;
var MAX_JSON_DEPTH = 500;
var MAX_SEARCHED = 1e6;
var MAX_SESSIONS = 5e4;
var YAML_LIMITS, make_YAML_LIMITS = () => ({ characters: 1e6, depth: 100, keys: 2e3, aliases: 1e3 });
var MAX_CONFIG_FILES = 100;
var MAX_SOURCE_BYTES, make_MAX_SOURCE_BYTES = () => 2 * (MEGABYTE ??= make_MEGABYTE());
var MAX_GIT_OUTPUT_BYTES, make_MAX_GIT_OUTPUT_BYTES = () => 256 * (MEGABYTE ??= make_MEGABYTE());
var MAX_DELEGATION_DEPTH = 100;
function megabytes(bytes) {
  return `${Math.ceil(bytes / (MEGABYTE ??= make_MEGABYTE()))} MB`;
}
module.exports = {
  __esModule: true,
  get MAX_FILE_BYTES() {
    return MAX_FILE_BYTES ??= make_MAX_FILE_BYTES();
  },
  get MAX_LINE_BYTES() {
    return MAX_LINE_BYTES ??= make_MAX_LINE_BYTES();
  },
  MAX_LINES,
  MAX_DAMAGED_LINES,
  MAX_JSON_DEPTH,
  MAX_SEARCHED,
  MAX_SESSIONS,
  get YAML_LIMITS() {
    return YAML_LIMITS ??= make_YAML_LIMITS();
  },
  MAX_CONFIG_FILES,
  get MAX_SOURCE_BYTES() {
    return MAX_SOURCE_BYTES ??= make_MAX_SOURCE_BYTES();
  },
  get MAX_GIT_OUTPUT_BYTES() {
    return MAX_GIT_OUTPUT_BYTES ??= make_MAX_GIT_OUTPUT_BYTES();
  },
  MAX_DELEGATION_DEPTH,
  megabytes
};
