import { NOTED, type Report, type Result, type RuleResult, type Violation } from '../engine/report.ts';
import { isOpen, isOpenError } from '../engine/score.ts';
import { type Diagnostic, isError } from '../input/diagnostic.ts';
import { locationOf } from './wording.ts';

/** A finding and its repeats: those of the same rule, type and message, in any session. */
export interface Group {
  rule: string;
  first: Violation;
  /** Of every finding in the group, each once, though several test cases may have judged its session. */
  ids: Set<string>;
  results: Set<Result>;
  /** Where in the repository they are, as `path:line`. */
  places: Set<string>;
}

/** What every format shows, decided and ordered once. */
export interface Digest {
  blocking: Group[];
  /** Errors that a lower threshold or pass rate lets through. */
  tolerated: Group[];
  warnings: Group[];
  /** Each group has one waiver. */
  waived: Group[];
  /** Violations that a test case asks for. */
  expected: Group[];
  notes: Group[];
  /** Results that fail the gate with no error to show for it. */
  shortfalls: Result[];
  /** Errors first. */
  diagnostics: Diagnostic[];
  /** The failed first, then by score. */
  results: Result[];
  counts: { passed: number; warnings: number; failed: number };
}

type Standing = 'blocking' | 'tolerated' | 'warnings' | 'waived' | 'expected' | 'notes';

const DIAGNOSTIC_ORDER = { error: 0, warning: 1, info: 2 };

export function digestOf(report: Report): Digest {
  const results = report.results.toSorted((a, b) => Number(a.passed) - Number(b.passed) || a.score - b.score);
  const stopped = report.verdict === 'fail' || report.verdict === 'error';
  const groups = groupFindings(results, stopped);
  const shortfalls = results.filter((result) => stopped && !result.passed && !result.evaluationResults.some(hasError));
  const diagnostics = report.diagnostics.toSorted(
    (a, b) => DIAGNOSTIC_ORDER[a.severity] - DIAGNOSTIC_ORDER[b.severity],
  );
  const failures = sizeOf(groups.blocking) + shortfalls.length + diagnostics.filter(isError).length;
  const counts = {
    passed: results.flatMap((result) => result.evaluationResults).filter(isClean).length,
    warnings: sizeOf(groups.warnings) + sizeOf(groups.tolerated),
    failed: stopped ? Math.max(1, failures) : 0,
  };
  return { ...groups, shortfalls, diagnostics, results, counts };
}

/** How many findings the groups stand for. */
export function sizeOf(groups: Group[]): number {
  return groups.reduce((sum, { ids }) => sum + ids.size, 0);
}

function hasError(rule: RuleResult): boolean {
  return rule.violations.some(isOpenError);
}

/** The rule had something to check, and was kept. One whose findings are only noted, or waived, was not. */
function isClean(rule: RuleResult): boolean {
  return (
    rule.applicable && rule.checks > 0 && !rule.violations.some((each) => isOpen(each) || isNoted(each) || each.waiver)
  );
}

export function isNoted({ type }: Violation): boolean {
  return type === NOTED;
}

function groupFindings(results: Result[], stopped: boolean): Record<Standing, Group[]> {
  const sorted: Record<Standing, Group[]> = {
    blocking: [],
    tolerated: [],
    warnings: [],
    waived: [],
    expected: [],
    notes: [],
  };
  const groups = new Map<string, Group>();
  const judged = results.flatMap((result) => result.evaluationResults.map((rule) => ({ result, rule })));
  for (const { result, rule } of judged.sort((a, b) => Number(b.rule.critical) - Number(a.rule.critical))) {
    const errorsBlock = stopped && !result.passed && (rule.critical || result.score < result.passThreshold);
    for (const finding of rule.violations) {
      const standing = standingOf(finding, errorsBlock);
      const key = [
        standing,
        rule.evaluator,
        finding.type,
        finding.message,
        finding.waiver?.by,
        finding.waiver?.reason,
      ].join('\n');
      const group = groups.get(key) ?? {
        rule: rule.evaluator,
        first: finding,
        ids: new Set(),
        results: new Set(),
        places: new Set(),
      };
      if (group.ids.size === 0) sorted[standing].push(group);
      group.ids.add(finding.id);
      group.results.add(result);
      if (finding.location) group.places.add(locationOf(finding.location));
      groups.set(key, group);
    }
  }
  return sorted;
}

function standingOf({ severity, expected, waiver }: Violation, errorsBlock: boolean): Standing {
  if (waiver) return 'waived';
  if (expected) return 'expected';
  if (severity === 'error') return errorsBlock ? 'blocking' : 'tolerated';
  return severity === 'warning' ? 'warnings' : 'notes';
}
