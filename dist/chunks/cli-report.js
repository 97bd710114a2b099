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
var import_cli_output;
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_engine_verdict;
var import_engine_faults;
var import_engine_score;
var import_secrets_redact;
var import_secrets_settings;
var import_input_files;
var import_input_limits;
var import_input_suggest;
var import_input_diagnostic;
var import_minimatch;
var import_engine_version_2;
var import_package;
var import_runtime;
// src/cli/report.ts
var DEFAULT_RESULTS = "evals/results";
var FLAGS, make_FLAGS = () => ({
  "results-dir": { value: "folder", help: `Where "check --results-dir" saved them. Default: ${DEFAULT_RESULTS}.` },
  date: { value: "YYYY-MM-DD", help: "The last run of this day (UTC), and the trend up to it. Default: the latest." },
  agent: { value: "name", help: "Only this main agent's runs and sessions." },
  ...(import_cli_output$OUTPUT_FLAGS ??= (import_cli_output ??= require("./cli-output.js")).OUTPUT_FLAGS)
});
var report = {
  name: "report",
  operands: "[report.json]",
  summary: "Show a saved run again, in any format, with the trend.",
  details: "It judges nothing, so it exits with 0 whatever the saved verdict is.",
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["--results-dir results", "The latest run, and the trend of score, pass rate and cost."],
    ["--results-dir results --agent build -o trend.html", "One agent's latest run, with charts."],
    ["report.json --format sarif", "A JSON report in another format."]
  ],
  async run(args) {
    const parsed = (0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS());
    const format = (0, (import_cli_output$formatOf ??= (import_cli_output ??= require("./cli-output.js")).formatOf))(parsed.values);
    const stored = await open(parsed).catch(async (error) => {
      if (format === "json" && !parsed.values.output) await (0, (import_cli_output$writeReport ??= (import_cli_output ??= require("./cli-output.js")).writeReport))((0, (import_engine_verdict$errorReport ??= (import_engine_verdict ??= require("./engine-verdict.js")).errorReport))(error), format, void 0);
      throw error;
    });
    await (0, (import_cli_output$writeReport ??= (import_cli_output ??= require("./cli-output.js")).writeReport))(stored, format, parsed.values.output);
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
  }
};
async function open({ values, operands, fault }) {
  if (fault) throw fault;
  const { "results-dir": folder, date, agent } = values;
  const [path = folder ?? DEFAULT_RESULTS, ...more] = operands;
  if (more.length > 0 || folder && operands.length > 0)
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("Give one report, or one folder of results, and not several.");
  if (operands.length === 0 || (0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(path)?.isDirectory())
    return (await Promise.resolve().then(() => __toESM(require("./results-reopen.js")))).reopenResults(path, { date, agent });
  if (date || agent)
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("--date and --agent choose among saved results. Leave them out, or give --results-dir.");
  return (await Promise.resolve().then(() => __toESM(require("./results-stored.js")))).readReport(path);
}
module.exports = {
  __esModule: true,
  report
};
var import_cli_output$OUTPUT_FLAGS;
var import_cli_flags$readArguments;
var import_cli_output$formatOf;
var import_cli_output$writeReport;
var import_engine_verdict$errorReport;
var import_cli_command$EXIT;
var import_input_diagnostic$InputError;
var import_input_files$statOf;
