// src/cli/hook/answer.ts
function paragraphsOf(texts) {
  return texts.filter(Boolean).join("\n\n") || void 0;
}
function toPerson(...texts) {
  return { systemMessage: paragraphsOf(texts) };
}
function toModel(hookEventName, text) {
  return text ? { hookSpecificOutput: (0, { hookEventName, additionalContext: text }) } : {};
}
function onCall(decision, reason, additionalContext) {
  return {
    hookSpecificOutput: (0, {
      hookEventName: "PreToolUse",
      permissionDecision: decision,
      permissionDecisionReason: reason,
      additionalContext
    })
  };
}
module.exports = {
  __esModule: true,
  paragraphsOf,
  toPerson,
  toModel,
  onCall
};
