var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  runCli: () => runCli
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_input_suggest;
var import_input_diagnostic;
var import_runtime;
// src/cli/commands.ts
var COMMANDS, make_COMMANDS = () => ({
  init: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-init.js")))).init,
  check: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-check.js")))).check,
  run: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-run-run.js")))).run,
  explain: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-explain-explain.js")))).explain,
  export: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-export-export.js")))).exportRecords,
  report: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-report.js")))).report,
  inspect: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-inspect-inspect.js")))).inspect,
  hook: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-hook-hook.js")))).hook,
  mcp: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-mcp-mcp.js")))).mcp
});
// src/cli/run-cli.ts
var asksForHelp = (arg) => arg === "--help" || arg === "-h";
async function runCli(args) {
  try {
    return await dispatch(args);
  } catch (error) {
    (await Promise.resolve().then(() => __toESM(require("./chunks/cli-fault.js")))).printFault(error);
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./chunks/cli-command.js")).EXIT).error;
  }
}
async function dispatch([name, ...args]) {
  if (name === void 0) {
    process.stderr.write(await overview(process.stderr));
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./chunks/cli-command.js")).EXIT).error;
  }
  if (name === "--version" || name === "-v") return answer(`${(await Promise.resolve().then(() => __toESM(require("./chunks/engine-version.js")))).VERSION}
`);
  if (name === "help" || asksForHelp(name))
    return answer(await (args[0] ? pageOf(await commandNamed(args[0])) : overview(process.stdout)));
  const command = await commandNamed(name);
  return args.some(asksForHelp) ? answer(await pageOf(command)) : command.run(args);
}
function commandNamed(typed) {
  return (COMMANDS ??= make_COMMANDS())[(0, (import_cli_flags$oneOf ??= (import_cli_flags ??= require("./chunks/cli-flags.js")).oneOf))("command", typed, Object.keys(COMMANDS ??= make_COMMANDS()))]();
}
async function pageOf(command) {
  return (await Promise.resolve().then(() => __toESM(require("./chunks/cli-help.js")))).commandHelp(command, (0, (import_cli_terminal_print$painterFor ??= (import_cli_terminal_print ??= require("./chunks/cli-terminal-print.js")).painterFor))(process.stdout));
}
async function overview(stream) {
  const commands = await Promise.all(Object.values(COMMANDS ??= make_COMMANDS()).map((load) => load()));
  return (await Promise.resolve().then(() => __toESM(require("./chunks/cli-help.js")))).generalHelp(commands, (0, (import_cli_terminal_print$painterFor ??= (import_cli_terminal_print ??= require("./chunks/cli-terminal-print.js")).painterFor))(stream));
}
function answer(text) {
  (0, (import_cli_terminal_print$print ??= (import_cli_terminal_print ??= require("./chunks/cli-terminal-print.js")).print))(text);
  return (import_cli_command$EXIT ??= (import_cli_command ??= require("./chunks/cli-command.js")).EXIT).pass;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runCli
});
var import_cli_command$EXIT;
var import_cli_flags$oneOf;
var import_cli_terminal_print$painterFor;
var import_cli_terminal_print$print;
