var import_shell_arguments;
var import_shell_limits;
// src/shell/printed.ts
var ESCAPES, make_ESCAPES = () => ({ n: "\n", t: "	", "\\": "\\" });
var PLACEHOLDER, make_PLACEHOLDER = () => /%[sbd]/g;
function printedBy({ program, args, stdin }) {
  if (program === "echo") return echoed(args);
  if (program === "printf") return formatted(args[0] === "--" ? args.slice(1) : args);
  if (program === "tee" || program === "cat" && args.every((arg) => arg === "-")) return stdin;
  return null;
}
function echoed(args) {
  const flags = /^-[neE]+$/.test(args[0] ?? "") ? args[0] ?? "" : "";
  const text = args.slice(flags ? 1 : 0).join(" ");
  return (flags.includes("e") ? unescaped(text) : text) + (flags.includes("n") ? "" : "\n");
}
function formatted([format = "", ...values]) {
  if (format.length * values.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).length) return null;
  const template = unescaped(format);
  let used = 0;
  let text = "";
  do
    text += template.replace(PLACEHOLDER ??= make_PLACEHOLDER(), () => values[used++] ?? "");
  while (used > 0 && used < values.length);
  return text;
}
function unescaped(text) {
  return text.replace(/\\([nt\\])/g, (_, letter) => (ESCAPES ??= make_ESCAPES())[letter] ?? letter);
}
var STEADY, make_STEADY = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(
    "cd pushd popd echo printf export set unset true : pwd sleep date mkdir mktemp tail head tee wc sort uniq tr cut"
  )
);
function isSteady(program) {
  return (STEADY ??= make_STEADY()).has(program);
}
module.exports = {
  __esModule: true,
  printedBy,
  isSteady
};
var import_shell_limits$LIMITS;
var import_shell_arguments$names;
