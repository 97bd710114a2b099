// src/validation/plan-file.ts
var NEXT_KEY, make_NEXT_KEY = () => /^[^\s#]/;
function mustHavesIn(text) {
  if (!text.includes("must_haves")) return null;
  const lines = text.split(/\r\n?|\n/);
  const opening = lines.findIndex((line) => line.trim() !== "");
  if (lines[opening]?.trim() !== "---") return null;
  const start = lines.findIndex((line, index) => index > opening && /^(?:must_haves:|---\s*$)/.test(line));
  if (!lines[start]?.startsWith("must_haves")) return null;
  const end = lines.findIndex((line, index) => index > start && (NEXT_KEY ??= make_NEXT_KEY()).test(line));
  return "\n".repeat(start) + lines.slice(start, end < 0 ? void 0 : end).join("\n");
}
module.exports = {
  __esModule: true,
  mustHavesIn
};
