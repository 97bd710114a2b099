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
var import_cli_terminal_print;
var import_cli_flags;
var import_input_diagnostic;
var import_node_fs;
var import_node_path;
// src/cli/output.ts
var RENDERERS, make_RENDERERS = () => ({
  console: async (report, terminal) => (await Promise.resolve().then(() => __toESM(require("./reporters-console.js")))).renderConsole(report, terminal),
  json: async (report) => (await Promise.resolve().then(() => __toESM(require("./reporters-json.js")))).jsonPieces(report),
  markdown: async (report) => (await Promise.resolve().then(() => __toESM(require("./reporters-markdown.js")))).renderMarkdown(report),
  html: async (report) => (await Promise.resolve().then(() => __toESM(require("./reporters-html-report.js")))).renderHtml(report),
  sarif: async (report) => (await Promise.resolve().then(() => __toESM(require("./reporters-sarif.js")))).renderSarif(report),
  junit: async (report) => (await Promise.resolve().then(() => __toESM(require("./reporters-junit.js")))).renderJunit(report)
});
var FORMATS, make_FORMATS = () => Object.keys(RENDERERS ??= make_RENDERERS());
var OUTPUT_FLAGS, make_OUTPUT_FLAGS = () => ({
  format: {
    value: "name",
    short: "f",
    help: `${(FORMATS ??= make_FORMATS()).join(", ")}. Default: by the extension of --output, else console.`
  },
  output: { value: "file", short: "o", help: "Write the report to this file." }
});
var BY_EXTENSION, make_BY_EXTENSION = () => [
  [/\.sarif(?:\.json)?$/i, "sarif"],
  [/\.json$/i, "json"],
  [/\.md$/i, "markdown"],
  [/\.html?$/i, "html"],
  [/\.xml$/i, "junit"]
];
function formatOf({ format, output }) {
  if (typeof format === "string") return (0, (import_cli_flags$oneOf ??= (import_cli_flags ??= require("./cli-flags.js")).oneOf))("format", format, FORMATS ??= make_FORMATS());
  return (BY_EXTENSION ??= make_BY_EXTENSION()).find(([extension]) => extension.test(output ?? ""))?.[1] ?? "console";
}
async function writeReport(report, format, file) {
  if (file) writeFile(file, await (RENDERERS ??= make_RENDERERS())[format](report));
  const terminal = { colour: (0, (import_cli_terminal_print$usesColour ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).usesColour))(process.stdout), columns: process.stdout.columns };
  for (const piece of piecesOf(await (RENDERERS ??= make_RENDERERS())[file ? "console" : format](report, terminal))) (0, (import_cli_terminal_print$print ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).print))(piece);
}
function writeFile(file, text, noun = "report") {
  try {
    (0, (import_node_fs ??= require("node:fs")).mkdirSync)((0, (import_node_path ??= require("node:path")).dirname)(file), { recursive: true });
    writePieces((0, (import_node_fs ??= require("node:fs")).openSync)(file, "w"), piecesOf(text));
  } catch (error) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The ${noun} cannot be written here (${error.message}). Choose another --output.`, {
      file
    });
  }
}
function writePieces(descriptor, pieces) {
  try {
    for (const piece of pieces) (0, (import_node_fs ??= require("node:fs")).writeFileSync)(descriptor, piece);
  } finally {
    (0, (import_node_fs ??= require("node:fs")).closeSync)(descriptor);
  }
}
function piecesOf(text) {
  return typeof text === "string" ? [text] : text;
}
module.exports = {
  __esModule: true,
  get OUTPUT_FLAGS() {
    return OUTPUT_FLAGS ??= make_OUTPUT_FLAGS();
  },
  formatOf,
  writeReport,
  writeFile
};
var import_cli_flags$oneOf;
var import_cli_terminal_print$usesColour;
var import_cli_terminal_print$print;
var import_input_diagnostic$InputError;
