// src/engine/timeline/happenings.ts
function inOrder(a, b) {
  return a.at.index - b.at.index;
}
function happeningsOf({ humanTurns, messages, calls, runs, statements }) {
  return [
    ...humanTurns.map((turn) => ({ type: "human", at: turn.at, turn })),
    ...messages.map((at) => ({ type: "message", at })),
    ...calls.map((call) => ({ type: "call", at: momentOfCall(call), call })),
    ...statements.completions.map(({ at }) => ({ type: "todo", at })),
    ...runs.map((run) => ({ type: "run", at: run.at, run })),
    ...statements.claims.map((claim) => ({ type: "claim", at: claim.at, claim }))
  ].sort(inOrder);
}
function momentOfCall({ at, tool, pattern }) {
  if (!pattern) return at;
  const place = at.text.slice(tool.length);
  return { ...at, text: `${tool} ${pattern}${place && ` in${place}`}` };
}
var Lanes = class {
  all = [];
  #positions = /* @__PURE__ */ new Map();
  positionOf({ agent, thread }) {
    const key = `${thread} ${agent}`;
    const position = this.#positions.get(key) ?? this.all.push({ agent, thread }) - 1;
    this.#positions.set(key, position);
    return position;
  }
};
module.exports = {
  __esModule: true,
  inOrder,
  happeningsOf,
  Lanes
};
