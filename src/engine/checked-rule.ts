import type { RuleSettings } from '../config/rule-settings.ts';
import type { Result, Violation } from './report.ts';
import { passes, scoreOf } from './score.ts';

/** A rule that has run. */
export interface CheckedRule extends RuleSettings {
  checks: number;
  violations: Violation[];
}

/** The fields are written out, since adding to a spread copy is slow and this runs for each rule in each session. */
export function checkedRule(settings: RuleSettings, checks: number, violations: Violation[]): CheckedRule {
  const { rule, enabled, critical, weight, options, levels } = settings;
  return { rule, enabled, critical, weight, options, levels, checks, violations };
}

/** The part of a result that follows from its rules' findings. */
export function scoresOf(
  rules: CheckedRule[],
  passThreshold: number,
): Pick<Result, 'passed' | 'score' | 'passThreshold' | 'evaluationResults'> {
  return {
    passed: passes(rules, passThreshold),
    score: scoreOf(rules),
    passThreshold,
    evaluationResults: rules.map((checked) => ruleResultOf(checked, passThreshold)),
  };
}

function ruleResultOf(checked: CheckedRule, passThreshold: number): Result['evaluationResults'][number] {
  const { rule, critical, weight, checks, violations } = checked;
  return {
    evaluator: rule.id,
    critical,
    weight,
    applicable: checks > 0 || violations.length > 0,
    checks,
    passed: passes([checked], passThreshold),
    score: scoreOf([checked]),
    violations,
  };
}

/** The result of rules that judge the whole run, and not one session. None if they had nothing to check. */
export function resultsOfRun(kind: Result['kind'], rules: CheckedRule[], passThreshold: number): Result[] {
  if (rules.every(({ checks, violations }) => checks === 0 && violations.length === 0)) return [];
  return [{ kind, testCaseId: null, sessionId: null, ...scoresOf(rules, passThreshold), metadata: noMetadata() }];
}

/** Of a result that has no session. */
export function noMetadata(): Result['metadata'] {
  return { agent: null, model: null, duration: null, cost: null };
}
