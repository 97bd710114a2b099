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
var import_cli_command;
var import_cli_flags;
var import_input_suggest;
var import_input_diagnostic;
var import_runtime;
// src/cli/mcp/mcp.ts
var FLAGS, make_FLAGS = () => ({
  session: { value: "id", help: "Answer about this one of the project's sessions, in place of the current one." }
});
var mcp = {
  name: "mcp",
  operands: "",
  summary: "Give an agent the guard's tools, as an MCP server on stdio.",
  details: "The agent program starts it, in the project. The tools answer about the session that calls them or, where the program does not say which that is, about this project's most recently active one.",
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["", 'Serve until standard input closes. "init --mcp" registers this with the agent.'],
    ["--session ses_1", "Let a second agent look into an earlier session."]
  ],
  async run(args) {
    const { values, operands, fault } = (0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS());
    if (fault) throw fault;
    if (operands.length > 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("mcp takes no path or name. Choose a session with --session.");
    (await Promise.resolve().then(() => __toESM(require("./cli-mcp-server.js")))).serve(values.session);
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
  }
};
module.exports = {
  __esModule: true,
  mcp
};
var import_cli_flags$readArguments;
var import_input_diagnostic$InputError;
var import_cli_command$EXIT;
