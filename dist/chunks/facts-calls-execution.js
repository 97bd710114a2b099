// src/facts/calls/execution.ts
function isExecution({ kind, effects }) {
  if (kind !== "edit") return kind === "shell" || kind === "delegate";
  return !effects.every(
    (effect) => "file" in effect && effect.file.zone === "scratch" && effect.file.role === "document"
  );
}
module.exports = {
  __esModule: true,
  isExecution
};
