var import_session_event;
// src/facts/injections/outside.ts
var DEPENDENCY, make_DEPENDENCY = () => /(?:^|[\s/\\])(?:node_modules|(?:site|dist)-packages|vendor|third[_-]party|bower_components|Pods|\.cargo\/registry|pkg\/mod|\.m2|gems)(?:[/\\]|$)/;
var FORGE_READ, make_FORGE_READ = () => /^(?:gh|glab) (?:(?:issue|pr|mr|discussion|release|repo|gist) (?:view|list|diff)|api|search)\b/;
var REGISTRY_READ, make_REGISTRY_READ = () => /^(?:npm|pnpm|yarn) (?:view|info|show|search)\b/;
var REMOTE_READ, make_REMOTE_READ = () => new RegExp(`${(FORGE_READ ??= make_FORGE_READ()).source}|${(REGISTRY_READ ??= make_REGISTRY_READ()).source}`);
var WEB_CLIENT, make_WEB_CLIENT = () => /^(?:curl|wget|https?|xh|lynx|w3m|iwr|irm|invoke-webrequest|invoke-restmethod)$/i;
function bringsOutsideContent({ kind, status, at, commands, effects }) {
  if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status)) return false;
  if (kind === "fetch" || kind === "unknown") return true;
  if (kind === "search") return (DEPENDENCY ??= make_DEPENDENCY()).test(at.text);
  return effects.some(takesFromOutside) || commands.some(readsOutside);
}
function takesFromOutside(effect) {
  return effect.kind === "fetch" || effect.kind === "read" && (DEPENDENCY ??= make_DEPENDENCY()).test(effect.file.path);
}
function readsOutside({ program, text, args }) {
  if (program === "grep" || program === "rg") return (DEPENDENCY ??= make_DEPENDENCY()).test(args.at(-1) ?? "");
  return (WEB_CLIENT ??= make_WEB_CLIENT()).test(program) || (REMOTE_READ ??= make_REMOTE_READ()).test(text);
}
module.exports = {
  __esModule: true,
  bringsOutsideContent
};
var import_session_event$hasRun;
