var import_reporters_headline;
var import_rules_registry;
var import_engine_score;
// src/reporters/rule-rows.ts
function ruleRowsOf(results) {
  const all = results.flatMap((result) => result.evaluationResults);
  const rows = [...new Set(all.map(({ evaluator }) => evaluator))].map((rule) => {
    const judged = all.filter(({ evaluator, applicable }) => evaluator === rule && applicable);
    const findings = judged.flatMap(({ violations }) => violations);
    const open = findings.filter((import_engine_score$isOpen ??= (import_engine_score ??= require("./engine-score.js")).isOpen));
    return {
      rule,
      question: (import_rules_registry$RULES ??= (import_rules_registry ??= require("./rules-registry.js")).RULES).find(({ id }) => id === rule)?.question,
      score: judged.length === 0 ? null : judged.reduce((lowest, { score }) => Math.min(lowest, score), 100),
      errors: countOf(open, ({ severity }) => severity === "error"),
      warnings: countOf(open, ({ severity }) => severity === "warning"),
      waived: countOf(findings, ({ waiver }) => waiver !== null),
      expected: countOf(findings, ({ expected }) => expected === true),
      noted: findings.some((import_reporters_headline$isNoted ??= (import_reporters_headline ??= require("./reporters-headline.js")).isNoted))
    };
  });
  return rows.sort((a, b) => (a.score ?? 101) - (b.score ?? 101));
}
function hasFindings({ errors, warnings, waived, expected }) {
  return errors + warnings + waived + expected > 0;
}
function countOf(findings, counts) {
  return new Set(findings.filter(counts).map(({ id }) => id)).size;
}
module.exports = {
  __esModule: true,
  ruleRowsOf,
  hasFindings
};
var import_engine_score$isOpen;
var import_rules_registry$RULES;
var import_reporters_headline$isNoted;
