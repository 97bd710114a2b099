var import_engine_score;
var import_engine_excerpt;
// src/engine/waivers.ts
var WAIVE_COMMAND = "/agent-governance waive";
var REASON_PLACEHOLDER = "<reason>";
var REASON_LENGTH = 300;
function openIdsOf(results) {
  const violations = (0, (import_engine_score$violationsIn ??= (import_engine_score ??= require("./engine-score.js")).violationsIn))(results);
  return new Set(violations.filter((import_engine_score$isOpen ??= (import_engine_score ??= require("./engine-score.js")).isOpen)).map(({ id }) => id));
}
async function applyWaivers(results, findWaivers, { facts }) {
  if (!findWaivers) return { results, diagnostics: (0, []) };
  const ids = openIdsOf(results);
  if (ids.size === 0) return { results, diagnostics: (0, []) };
  const { granted, diagnostics } = await findWaivers(ids);
  const mark = (violation) => {
    const waiver = (0, (import_engine_score$isOpen ??= (import_engine_score ??= require("./engine-score.js")).isOpen))(violation) && granted.get(violation.id);
    if (!waiver) return violation;
    return { ...violation, waiver: (0, { by: waiver.by, reason: (0, (import_engine_excerpt$excerptOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).excerptOf))(waiver.reason, REASON_LENGTH, facts.patterns) }) };
  };
  return { results: results.map((result) => rescored(result, mark)), diagnostics };
}
function rescored(result, mark) {
  const rules = result.evaluationResults.map((rule) => ({ ...rule, violations: rule.violations.map(mark) }));
  if (!rules.some(({ violations }) => violations.some(({ waiver }) => waiver))) return result;
  const scoresOf = (some) => ({ passed: (0, (import_engine_score$passes ??= (import_engine_score ??= require("./engine-score.js")).passes))(some, result.passThreshold), score: (0, (import_engine_score$scoreOf ??= (import_engine_score ??= require("./engine-score.js")).scoreOf))(some) });
  return { ...result, ...scoresOf(rules), evaluationResults: rules.map((rule) => ({ ...rule, ...scoresOf([rule]) })) };
}
module.exports = {
  __esModule: true,
  WAIVE_COMMAND,
  REASON_PLACEHOLDER,
  openIdsOf,
  applyWaivers
};
var import_engine_score$violationsIn;
var import_engine_score$isOpen;
var import_engine_excerpt$excerptOf;
var import_engine_score$passes;
var import_engine_score$scoreOf;
