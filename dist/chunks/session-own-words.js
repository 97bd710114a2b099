// src/session/own-words.ts
var OBJECTIONS, make_OBJECTIONS = () => ({
  stop: "agent-governance: what ran does not support what was said in this turn.",
  todosDenied: "agent-governance: the todo list was not changed.",
  todosReminded: "agent-governance: this change to the todo list lacks evidence."
});
function opensWithObjection(text) {
  return Object.values(OBJECTIONS ??= make_OBJECTIONS()).some((opening) => text.startsWith(opening));
}
module.exports = {
  __esModule: true,
  get OBJECTIONS() {
    return OBJECTIONS ??= make_OBJECTIONS();
  },
  opensWithObjection
};
