// src/reporters/log-text.ts
var UNPRINTABLE, make_UNPRINTABLE = () => /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028\u2029\u{e0000}-\u{e007f}]/gu;
var LINE_BREAK, make_LINE_BREAK = () => /\r\n?/g;
var LEADING_COLONS, make_LEADING_COLONS = () => new RegExp("^([\\t\\p{Zs}\\p{DI}]*:)(?=\\p{DI}*:)", "gmu");
var HASH_COMMAND, make_HASH_COMMAND = () => new RegExp("(#\\p{DI}*#)(?=\\p{DI}*\\[)", "gu");
function logSafe(text) {
  return text.replace(LINE_BREAK ??= make_LINE_BREAK(), "\n").replace(UNPRINTABLE ??= make_UNPRINTABLE(), "\uFFFD").replace(LEADING_COLONS ??= make_LEADING_COLONS(), "$1 ").replace(HASH_COMMAND ??= make_HASH_COMMAND(), "$1 ");
}
function oneLine(text) {
  return logSafe(text.replace(/\s+/g, " "));
}
module.exports = {
  __esModule: true,
  get UNPRINTABLE() {
    return UNPRINTABLE ??= make_UNPRINTABLE();
  },
  logSafe,
  oneLine
};
