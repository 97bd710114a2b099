var import_secrets_redact;
// src/engine/excerpt.ts
var EXCERPT_LENGTH = 200;
var REDACTED_SPAN = 4e3;
function quoteOf(text, maxLength, { excerpts, facts }) {
  return excerpts !== "none" && excerptOf(text, maxLength, facts.patterns) || null;
}
function excerptOf(text, maxLength, patterns) {
  return structuredClone(shortLineOf(text, maxLength, patterns));
}
function shortLineOf(text, maxLength, patterns) {
  const whole = text.trim();
  const cut = whole.length > REDACTED_SPAN;
  const line = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(whole.slice(0, REDACTED_SPAN), patterns).replace(/\s+/g, " ");
  if (!cut && line.length <= maxLength) return line;
  const safeLength = cut && line.length < 2 * maxLength ? line.lastIndexOf(" ") + 1 : line.length;
  return `${line.slice(0, Math.min(safeLength, maxLength - 1)).replace(/[\ud800-\udbff]$/, "").trimEnd()}\u2026`;
}
module.exports = {
  __esModule: true,
  EXCERPT_LENGTH,
  quoteOf,
  excerptOf
};
var import_secrets_redact$redact;
