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
// src/cli/terminal/progress.ts
async function withProgress(work) {
  if (!(0, (import_cli_terminal_print$isTerminal ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).isTerminal))(process.stderr)) return work((transcripts) => transcripts);
  const { startProgressLine } = await Promise.resolve().then(() => __toESM(require("./cli-terminal-progress-line.js")));
  const line = startProgressLine();
  async function* counting(sessions) {
    for await (const session of sessions) {
      line.countSession();
      yield session;
    }
  }
  try {
    return await work((transcripts) => ({ ...transcripts, sessions: counting(transcripts.sessions) }));
  } finally {
    await line.clear();
  }
}
module.exports = {
  __esModule: true,
  withProgress
};
var import_cli_terminal_print$isTerminal;
