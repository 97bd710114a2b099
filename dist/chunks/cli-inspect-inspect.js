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
// src/cli/inspect/inspect.ts
var FLAGS, make_FLAGS = () => ({
  ...(import_cli_choice_flags$CONFIG_FLAG ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).CONFIG_FLAG),
  ...(import_cli_choice_flags$SESSION_FLAGS ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).SESSION_FLAGS),
  format: { value: "name", short: "f", help: "text or json. Default: json if --output ends in .json, else text." },
  output: { value: "file", short: "o", help: "Write to this file." }
});
var DETAILS, make_DETAILS = () => `Views:
  usage       Agents and switches, with time and tool counts; tokens and cost.
  approvals   Each execution, and what approved or refused it.
  context     Context files in the order read, and those that the work required.
  delegation  Delegations with file counts, and large requests without one.
  timeline    Words, calls, runs and claims.
  debug       What was read, skipped and inferred.

Paths are as for "check". Nothing is judged, so the exit code is never 1.`;
var inspect = {
  name: "inspect",
  operands: "<view> [paths\u2026]",
  summary: "Show what happened in transcripts.",
  details: DETAILS ??= make_DETAILS(),
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["timeline", "Follow what this branch's sessions did."],
    ["usage sessions/ --format json", "Get the tokens and cost of the transcripts in a folder."]
  ],
  async run(args) {
    const { runInspection } = await Promise.resolve().then(() => __toESM(require("./cli-inspect-show-view.js")));
    return runInspection((0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS()));
  }
};
module.exports = {
  __esModule: true,
  inspect
};
var import_cli_choice_flags$CONFIG_FLAG;
var import_cli_choice_flags$SESSION_FLAGS;
var import_cli_flags$readArguments;
