var import_reporters_log_text;
// src/reporters/markdown/text.ts
var LONGEST_TEXT = 4e3;
var WORD_JOINER = "\u2060";
var SOUGHT, make_SOUGHT = () => /<(?=!--)|(?:Passed|Warnings|Failed)(?=: \d)/g;
var SYNTAX, make_SYNTAX = () => /[\\`*_~[\]<>&|$#]/g;
var LIST_MARKER, make_LIST_MARKER = () => /^(\d*)([-+=]|(?<=\d)[.)](?!\d))/;
var LINKED, make_LINKED = () => /@|#\d|:\/\/|www\.|mailto:|xmpp:|gh-\d|(?<![\da-z])[\da-f]{7}|:[\w+-]+:/i;
function code(text) {
  return span(inert(text));
}
function prose(sentence) {
  const pieces = inert(sentence).split(/(`[^`]+`)/);
  const parts = pieces.flatMap(
    (piece, index) => index % 2 === 1 ? [(0, { text: piece.slice(1, -1), isCode: true })] : piece.split(/( )/).map((text) => ({ text, isCode: (LINKED ??= make_LINKED()).test(text) }))
  );
  let markdown = "";
  let afterCode = false;
  for (const { text, isCode } of parts.filter((part) => part.text !== "")) {
    if (afterCode && (isCode || text.startsWith("`"))) markdown += " ";
    markdown += isCode ? span(text) : escaped(text, markdown === "");
    afterCode = isCode;
  }
  return markdown;
}
function cell(sentence) {
  return prose(sentence.replaceAll("|", "\xA6"));
}
function link(text, url) {
  return `[${cell(text)}](${url.replace(/[\s<>\\|()]/g, percentEncoded)})`;
}
function percentEncoded(character) {
  return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
function inert(text) {
  const short = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}\u2026` : text;
  return (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))(short).trim().replace(SOUGHT ??= make_SOUGHT(), `$&${WORD_JOINER}`);
}
function escaped(word, startsLine) {
  const text = word.replace(SYNTAX ??= make_SYNTAX(), (character) => character === "`" ? "&#96;" : `\\${character}`);
  return startsLine ? text.replace(LIST_MARKER ??= make_LIST_MARKER(), "$1\\$2") : text;
}
function span(text) {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const delimiter = "`".repeat(longestRun + 1);
  const padding = longestRun > 0 || text === "" ? " " : "";
  return `${delimiter}${padding}${text}${padding}${delimiter}`;
}
module.exports = {
  __esModule: true,
  code,
  prose,
  cell,
  link
};
var import_reporters_log_text$oneLine;
