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
var import_cli_project;
var import_cli_choice_flags;
var import_cli_command;
var import_engine_verdict;
// src/cli/judging.ts
var CASE_FLAGS, make_CASE_FLAGS = () => ({
  ...(import_cli_choice_flags$CONFIG_FLAG ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).CONFIG_FLAG),
  preset: { value: "name", help: "recommended or strict, in place of the config's." },
  "pass-threshold": { value: "score", help: "From 0 to 100, in place of the config's. A case's own beats both." },
  ...(import_cli_choice_flags$TEST_CASES_FLAG ??= (import_cli_choice_flags ??= require("./cli-choice-flags.js")).TEST_CASES_FLAG),
  test: { value: "id", multiple: true, help: "Only this test case, by a glob on its id or file. May be repeated." }
});
var REPORT_FLAGS, make_REPORT_FLAGS = () => ({
  "warn-only": { help: "Report a failed gate, but exit with 0." },
  ...(import_cli_output$OUTPUT_FLAGS ??= (import_cli_output ??= require("./cli-output.js")).OUTPUT_FLAGS),
  "results-dir": { value: "folder", help: 'Save the run here too, as YYYY-MM-DD/<agent>/summary.json, for "report".' }
});
function configOf(values) {
  return (0, (import_cli_project$projectConfig ??= (import_cli_project ??= require("./cli-project.js")).projectConfig))({
    config: values.config,
    preset: values.preset,
    passThreshold: values["pass-threshold"],
    testCases: values["test-cases"]
  });
}
async function reportOn({ values, fault }, judge) {
  const format = (0, (import_cli_output$formatOf ??= (import_cli_output ??= require("./cli-output.js")).formatOf))(values);
  if (fault && format === "console") throw fault;
  const resultsDir = fault ? void 0 : values["results-dir"];
  const wantsTimeline = format === "html" || resultsDir !== void 0;
  const report = fault ? (0, (import_engine_verdict$errorReport ??= (import_engine_verdict ??= require("./engine-verdict.js")).errorReport))(fault) : await judge(wantsTimeline).catch((import_engine_verdict$errorReport ??= (import_engine_verdict ??= require("./engine-verdict.js")).errorReport));
  if (values["warn-only"]) report.warnOnly = true;
  await (0, (import_cli_output$writeReport ??= (import_cli_output ??= require("./cli-output.js")).writeReport))(report, format, fault ? void 0 : values.output);
  if (resultsDir) (await Promise.resolve().then(() => __toESM(require("./results-save.js")))).saveResults(report, resultsDir);
  if (report.verdict === "error") return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).error;
  return report.verdict === "fail" && !values["warn-only"] ? (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).fail : (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
}
module.exports = {
  __esModule: true,
  get CASE_FLAGS() {
    return CASE_FLAGS ??= make_CASE_FLAGS();
  },
  get REPORT_FLAGS() {
    return REPORT_FLAGS ??= make_REPORT_FLAGS();
  },
  configOf,
  reportOn
};
var import_cli_choice_flags$CONFIG_FLAG;
var import_cli_choice_flags$TEST_CASES_FLAG;
var import_cli_output$OUTPUT_FLAGS;
var import_cli_project$projectConfig;
var import_cli_output$formatOf;
var import_engine_verdict$errorReport;
var import_cli_output$writeReport;
var import_cli_command$EXIT;
