var import_node_util;
// src/cli/terminal/colour.ts
function isTerminal({ isTTY }, env = process.env) {
  return isTTY === true && env.TERM !== "dumb";
}
function usesColour(stream, env = process.env) {
  if (env.FORCE_COLOR) return !["0", "false"].includes(env.FORCE_COLOR.toLowerCase());
  return !env.NO_COLOR && isTerminal(stream, env);
}
function painterFor(stream) {
  return usesColour(stream) ? (style, text) => (0, (import_node_util ??= require("node:util")).styleText)(style, text, { validateStream: false }) : (_, text) => text;
}
// src/cli/terminal/print.ts
function print(text) {
  if (!process.stdout.listeners("error").includes(ignoreClosedPipe)) process.stdout.on("error", ignoreClosedPipe);
  process.stdout.write(text);
}
function ignoreClosedPipe(error) {
  if (error.code !== "EPIPE") throw error;
}
module.exports = {
  __esModule: true,
  isTerminal,
  usesColour,
  painterFor,
  print
};
