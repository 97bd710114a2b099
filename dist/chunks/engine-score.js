// src/engine/score.ts
var BANDS, make_BANDS = () => ({
  critical: { ceiling: 50, floor: 0 },
  error: { ceiling: 75, floor: 50 },
  warning: { ceiling: 100, floor: 75 }
});
function scoreOf(rules) {
  if (!rules.some(hasFindings)) return (BANDS ??= make_BANDS()).warning.ceiling;
  const { ceiling, floor } = (BANDS ??= make_BANDS())[worstOf(rules)];
  const cost = rules.reduce((sum, { weight, violations }) => sum + weight * countDistinct(violations), 0);
  return Math.round(Math.max(floor, ceiling - cost));
}
function passes(rules, threshold) {
  return !rules.some(isCriticallyBroken) && scoreOf(rules) >= threshold;
}
function violationsIn(results) {
  return results.flatMap((result) => result.evaluationResults).flatMap((rule) => rule.violations);
}
function isOpen({ severity, expected, waiver }) {
  return severity !== "info" && !expected && !waiver;
}
function isOpenError(violation) {
  return violation.severity === "error" && isOpen(violation);
}
var hasFindings = ({ violations }) => violations.length > 0;
var isBroken = ({ violations }) => violations.some(isOpenError);
var isCriticallyBroken = (rule) => rule.critical && isBroken(rule);
function worstOf(rules) {
  if (rules.some(isCriticallyBroken)) return "critical";
  return rules.some(isBroken) ? "error" : "warning";
}
function countDistinct(violations) {
  if (!violations.some(isOpen)) return 0;
  return new Set(violations.filter(isOpen).map(({ type, message }) => `${type} ${message}`)).size;
}
function gradeOf(score, hasError) {
  if (hasError || score < 75) return "needs improvement";
  if (score === 100) return "perfect";
  if (score >= 90) return "excellent";
  return score >= 80 ? "good" : "fair";
}
module.exports = {
  __esModule: true,
  scoreOf,
  passes,
  violationsIn,
  isOpen,
  isOpenError,
  gradeOf
};
