var import_input_suggest;
var import_input_diagnostic;
var import_node_util;
// src/cli/flags.ts
function readArguments(args, flags) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, multiple = false, short }]) => [
      name,
      (0, { type: value ? "string" : "boolean", multiple, ...short && { short } })
    ])
  );
  const { values, positionals, tokens } = (0, (import_node_util ??= require("node:util")).parseArgs)({
    args,
    options,
    strict: false,
    allowPositionals: true,
    tokens: true
  });
  const [problem] = tokens.flatMap((token) => token.kind === "option" ? problemWith(token, flags) ?? [] : []);
  return {
    values,
    operands: positionals,
    fault: problem ? new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(problem) : null
  };
}
function problemWith(token, flags) {
  const { name, rawName, value } = token;
  const flag = Object.hasOwn(flags, name) ? flags[name] : void 0;
  if (!flag)
    return `Unknown option ${rawName}. ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(
      rawName,
      Object.keys(flags).map((known) => `--${known}`)
    )}`;
  if (!flag.value) return value === void 0 ? null : `${rawName} takes no value. Give it alone, or leave it out.`;
  return value && !value.startsWith("--") ? null : `${rawName} needs a value: ${rawName} <${flag.value}>.`;
}
function oneOf(what, typed, words) {
  const word = words.find((candidate) => candidate === typed.toLowerCase());
  if (!word) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Unknown ${what} "${typed}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(typed, words)}`);
  return word;
}
module.exports = {
  __esModule: true,
  readArguments,
  oneOf
};
var import_input_diagnostic$InputError;
var import_input_suggest$suggest;
