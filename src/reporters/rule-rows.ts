import type { Result, Violation } from '../engine/report.ts';
import { isOpen } from '../engine/score.ts';
import { RULES } from '../rules/registry.ts';
import { isNoted } from './digest.ts';

/** One rule, over all results. */
export interface RuleRow {
  rule: string;
  /** What a built-in rule asks. */
  question: string | undefined;
  /** The lowest; null where it never had anything to check. */
  score: number | null;
  errors: number;
  warnings: number;
  waived: number;
  expected: number;
  /** It found something that the config only notes. */
  noted: boolean;
}

/** The lowest score first; rules with nothing to check last. */
export function ruleRowsOf(results: Result[]): RuleRow[] {
  const all = results.flatMap((result) => result.evaluationResults);
  const rows = [...new Set(all.map(({ evaluator }) => evaluator))].map((rule) => {
    const judged = all.filter(({ evaluator, applicable }) => evaluator === rule && applicable);
    const findings = judged.flatMap(({ violations }) => violations);
    const open = findings.filter(isOpen);
    return {
      rule,
      question: RULES.find(({ id }) => id === rule)?.question,
      score: judged.length === 0 ? null : judged.reduce((lowest, { score }) => Math.min(lowest, score), 100),
      errors: countOf(open, ({ severity }) => severity === 'error'),
      warnings: countOf(open, ({ severity }) => severity === 'warning'),
      waived: countOf(findings, ({ waiver }) => waiver !== null),
      expected: countOf(findings, ({ expected }) => expected === true),
      noted: findings.some(isNoted),
    };
  });
  return rows.sort((a, b) => (a.score ?? 101) - (b.score ?? 101));
}

/** It found an error or a warning, whether or not that still counts. */
export function hasFindings({ errors, warnings, waived, expected }: RuleRow): boolean {
  return errors + warnings + waived + expected > 0;
}

function countOf(findings: Violation[], counts: (finding: Violation) => boolean): number {
  return new Set(findings.filter(counts).map(({ id }) => id)).size;
}
