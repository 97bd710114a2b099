import type { Diagnostic } from '../input/diagnostic.ts';
import { excerptOf, type Showing } from './excerpt.ts';
import type { Result, RuleResult, Violation, Waiver } from './report.ts';
import { isOpen, passes, scoreOf, violationsIn } from './score.ts';

export const WAIVE_COMMAND = '/agent-governance waive';
/** Stands in the line that a report offers, until a person puts their reason there. */
export const REASON_PLACEHOLDER = '<reason>';

const REASON_LENGTH = 300;

export interface Waivers {
  /** By the id of the finding. */
  granted: Map<string, Waiver>;
  /** Why each of the others was not. */
  diagnostics: Diagnostic[];
}

/** It is given the ids of the findings that can be waived, and is not called when there are none. */
export type FindWaivers = (ids: ReadonlySet<string>) => Promise<Waivers>;

export function openIdsOf(results: Result[]): Set<string> {
  const violations = violationsIn(results);
  return new Set(violations.filter(isOpen).map(({ id }) => id));
}

/** Marks the findings that are waived, and scores their results again without them. */
export async function applyWaivers(
  results: Result[],
  findWaivers: FindWaivers | undefined,
  { facts }: Showing,
): Promise<{ results: Result[]; diagnostics: Diagnostic[] }> {
  if (!findWaivers) return { results, diagnostics: [] };
  const ids = openIdsOf(results);
  if (ids.size === 0) return { results, diagnostics: [] };
  const { granted, diagnostics } = await findWaivers(ids);
  const mark = (violation: Violation): Violation => {
    const waiver = isOpen(violation) && granted.get(violation.id);
    if (!waiver) return violation;
    return { ...violation, waiver: { by: waiver.by, reason: excerptOf(waiver.reason, REASON_LENGTH, facts.patterns) } };
  };
  return { results: results.map((result) => rescored(result, mark)), diagnostics };
}

function rescored(result: Result, mark: (violation: Violation) => Violation): Result {
  const rules = result.evaluationResults.map((rule) => ({ ...rule, violations: rule.violations.map(mark) }));
  if (!rules.some(({ violations }) => violations.some(({ waiver }) => waiver))) return result;
  const scoresOf = (some: RuleResult[]) => ({ passed: passes(some, result.passThreshold), score: scoreOf(some) });
  return { ...result, ...scoresOf(rules), evaluationResults: rules.map((rule) => ({ ...rule, ...scoresOf([rule]) })) };
}
