import type { Result, Violation } from './report.ts';

/** The findings of one rule, with what the config says that they cost. */
export interface Scored {
  critical: boolean;
  weight: number;
  violations: Violation[];
}

const BANDS = {
  critical: { ceiling: 50, floor: 0 },
  error: { ceiling: 75, floor: 50 },
  warning: { ceiling: 100, floor: 75 },
};

/** The worst finding picks the band, and each distinct one costs its rule's weight. It scores one rule or many. */
export function scoreOf(rules: Scored[]): number {
  if (!rules.some(hasFindings)) return BANDS.warning.ceiling;
  const { ceiling, floor } = BANDS[worstOf(rules)];
  const cost = rules.reduce((sum, { weight, violations }) => sum + weight * countDistinct(violations), 0);
  return Math.round(Math.max(floor, ceiling - cost));
}

export function passes(rules: Scored[], threshold: number): boolean {
  return !rules.some(isCriticallyBroken) && scoreOf(rules) >= threshold;
}

export function violationsIn(results: Result[]): Violation[] {
  return results.flatMap((result) => result.evaluationResults).flatMap((rule) => rule.violations);
}

/** An error or warning that counts against its result. */
export function isOpen({ severity, expected, waiver }: Violation): boolean {
  return severity !== 'info' && !expected && !waiver;
}

export function isOpenError(violation: Violation): boolean {
  return violation.severity === 'error' && isOpen(violation);
}

const hasFindings = ({ violations }: Scored) => violations.some(isOpen);
const isBroken = ({ violations }: Scored) => violations.some(isOpenError);
const isCriticallyBroken = (rule: Scored) => rule.critical && isBroken(rule);

function worstOf(rules: Scored[]): keyof typeof BANDS {
  if (rules.some(isCriticallyBroken)) return 'critical';
  return rules.some(isBroken) ? 'error' : 'warning';
}

function countDistinct(violations: Violation[]): number {
  if (!violations.some(isOpen)) return 0;
  return new Set(violations.filter(isOpen).map(({ type, message }) => `${type} ${message}`)).size;
}

export function gradeOf(score: number, hasError: boolean): string {
  if (hasError || score < 75) return 'needs improvement';
  if (score === 100) return 'perfect';
  if (score >= 90) return 'excellent';
  return score >= 80 ? 'good' : 'fair';
}
