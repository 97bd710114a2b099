var import_node_crypto;
// src/facts/wording/keys.ts
function keyOf(sessionId, text) {
  return (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", `${sessionId}
${text}`).slice(0, 12);
}
function isPrompt({ text, gist }, sessionId, prompt) {
  const keys = gist?.keys ?? promptKeys(sessionId, text);
  return promptKeys(sessionId, prompt).some((key) => keys.includes(key));
}
function promptKeys(sessionId, prompt) {
  const text = comparable(prompt);
  return text ? [keyOf(sessionId, text)] : [];
}
function comparable(prompt) {
  const text = prompt.normalize().toLowerCase().replace(/[\u201c\u201d]/g, '"').replace(/[\u2018\u2019]/g, "'").replace(/\s+/g, " ").trim();
  return /^(["'`]).*\1$/.test(text) ? text.slice(1, -1).trim() : text;
}
function todoNames({ at, id, position }) {
  return at.gist?.keys ?? [at.text, id ?? "", String(position)].map(plain).filter(Boolean);
}
function targetNames({ at, target }) {
  const [, id = "", title = ""] = /^(.{1,40}?)(?:: | \(| [-\u2013\u2014] )(.*)$/.exec(target) ?? [];
  return at.gist?.keys ?? [...new Set([target, id, title].map(plain))];
}
function plain(name) {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.join(" ").replace(/^(?:todo|task|item|step) ?(?=\d)/, "");
}
module.exports = {
  __esModule: true,
  keyOf,
  isPrompt,
  promptKeys,
  todoNames,
  targetNames
};
