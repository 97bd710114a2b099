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
var import_cli_choice_flags;
var import_cli_flags;
var import_input_suggest;
var import_input_diagnostic;
var import_runtime;
// src/cli/export/export.ts
var FLAGS, make_FLAGS = () => ({
  output: { value: "folder", short: "o", help: "Where to write the records. Required." },
  ...(import_cli_choice_flags$CONFIG_FLAG ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).CONFIG_FLAG),
  ...(import_cli_choice_flags$TEST_CASES_FLAG ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).TEST_CASES_FLAG),
  ...(import_cli_choice_flags$SESSION_FLAGS ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).SESSION_FLAGS)
});
var exportRecords = {
  name: "export",
  operands: "[paths\u2026]",
  summary: "Write a record of each session, without its prompts, source or secrets.",
  details: "Paths are files, folders or globs. With none: this project's and branch's sessions in the agents' own folders.",
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["--output .agent-sessions", "Write this branch's records, to be committed with its work."],
    ["sessions/ --output records", "Write records of the transcripts in a folder."]
  ],
  run: async (args) => (await Promise.resolve().then(() => __toESM(require("./cli-export-write-records.js")))).runExport((0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS()))
};
module.exports = {
  __esModule: true,
  exportRecords
};
var import_cli_choice_flags$CONFIG_FLAG;
var import_cli_choice_flags$TEST_CASES_FLAG;
var import_cli_choice_flags$SESSION_FLAGS;
var import_cli_flags$readArguments;
