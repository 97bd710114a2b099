var import_facts_calls_prints;
var import_facts_calls_code_changes;
// src/rules/traces/writes.ts
var SHORTEST_PIECE = 8;
function tracing(effects) {
  return () => effects.flatMap((effect) => traceOf(effect) ?? []);
}
function effectsOf({ effects }, { effect, command }) {
  return effect ? [effect] : effects.filter((each) => !command || each.command === command);
}
function traceOf(effect) {
  if (!(0, (import_facts_calls_code_changes$altersFile ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).altersFile))(effect) || effect.happened === "no") return null;
  const { path } = effect.file;
  if (effect.kind === "write") return { path, find: (patch) => writtenLine(effect, patch) };
  return { path, find: (import_facts_calls_code_changes$deletionIn ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).deletionIn) };
}
function writtenLine(write, patch) {
  const prints = (0, (import_facts_calls_prints$printsOf ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).printsOf))(write);
  if (prints.added.length + prints.removed.length === 0) return (0, (import_facts_calls_code_changes$firstChangeIn ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).firstChangeIn))(patch);
  return firstOf((0, (import_facts_calls_code_changes$linesOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).linesOf))(patch, "added"), prints.added) ?? firstOf((0, (import_facts_calls_code_changes$linesOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).linesOf))(patch, "removed"), prints.removed);
}
function firstOf(lines, prints) {
  for (const print of prints) {
    const bearers = lines.filter(({ text }) => (0, (import_facts_calls_prints$bears ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).bears))(text, print));
    const whole = bearers.find(({ text }) => (0, (import_facts_calls_prints$isWhole ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isWhole))(text, print));
    const found = whole ?? (print[0] >= SHORTEST_PIECE || bearers.length === 1 ? bearers[0] : void 0);
    if (found) return found;
  }
  return void 0;
}
// src/rules/match-verbs.ts
var VERBS, make_VERBS = () => ({
  read: { yes: "read", maybe: "may have read", no: "tried to read", generic: "a file" },
  write: { yes: "wrote", maybe: "may have written", no: "tried to write", generic: "a file" },
  delete: { yes: "deleted", maybe: "may have deleted", no: "tried to delete", generic: "a path" },
  fetch: { yes: "fetched", maybe: "may have fetched", no: "tried to fetch", generic: "a URL" },
  command: { yes: "ran", maybe: "may have run", no: "tried to run", generic: "a command" },
  tool: { yes: "used", maybe: "may have used", no: "tried to use", generic: "a tool" }
});
function verbsOf({ effect, command }) {
  if (effect && effect.kind !== "act" && effect.kind !== "post") return (VERBS ??= make_VERBS())[effect.kind];
  return command ? (VERBS ??= make_VERBS()).command : (VERBS ??= make_VERBS()).tool;
}
module.exports = {
  __esModule: true,
  tracing,
  effectsOf,
  verbsOf
};
var import_facts_calls_code_changes$altersFile;
var import_facts_calls_code_changes$deletionIn;
var import_facts_calls_prints$printsOf;
var import_facts_calls_code_changes$firstChangeIn;
var import_facts_calls_code_changes$linesOf;
var import_facts_calls_prints$bears;
var import_facts_calls_prints$isWhole;
