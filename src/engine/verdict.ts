import { type Diagnostic, isError } from '../input/diagnostic.ts';
import { diagnosticsOf, redactedDiagnostic } from './faults.ts';
import type { Report, Result, SessionSummary, Verdict } from './report.ts';
import { isOpenError, violationsIn } from './score.ts';
import { VERSION } from './version.ts';

/** The `configSource` of a run that stopped before it had a config. */
export const NO_CONFIG = 'none';

interface Context {
  configSource?: string;
  headSha?: string | null;
  diagnostics?: Diagnostic[];
}

interface Outcome extends Context, Pick<Report, 'changes' | 'required'> {
  minPassRate: number;
  sessions: SessionSummary[];
  results: Result[];
  waivable?: boolean;
  /** There is no transcript, and none is required. What else there is can still fail. */
  skipped?: boolean;
}

export function reportOf(outcome: Outcome): Report {
  const { configSource, headSha, diagnostics = [], waivable, sessions, results, changes = [], required } = outcome;
  const verdict = verdictOf(outcome);
  const isScored = verdict === 'pass' || verdict === 'fail';
  return {
    schemaVersion: 1,
    version: VERSION,
    createdAt: new Date().toISOString(),
    headSha: headSha ?? null,
    configSource: configSource ?? NO_CONFIG,
    verdict,
    score: isScored ? results.reduce((lowest, { score }) => Math.min(lowest, score), 100) : null,
    ...(waivable && { waivable }),
    sessions,
    results,
    changes,
    ...(required && { required }),
    diagnostics: diagnostics.map(redactedDiagnostic),
  };
}

/** The report of a run that stopped before it could judge anything. */
export function errorReport(error: unknown, context: Context = {}): Report {
  const diagnostics = [...(context.diagnostics ?? []), ...diagnosticsOf(error)];
  return reportOf({ ...context, diagnostics, minPassRate: 100, sessions: [], results: [] });
}

function verdictOf({ diagnostics = [], results, minPassRate, skipped }: Outcome): Verdict {
  if (diagnostics.some(isError)) return 'error';
  const failed = results.filter(({ passed }) => !passed);
  if (failed.some((result) => result.testCaseId === null || hasCriticalError(result))) return 'fail';
  if (skipped) return 'skipped';
  const countCases = (some: Result[]) => new Set(some.flatMap(({ testCaseId }) => testCaseId ?? [])).size;
  const total = countCases(results);
  return (total - countCases(failed)) * 100 >= minPassRate * total ? 'pass' : 'fail';
}

function hasCriticalError({ evaluationResults }: Result): boolean {
  return evaluationResults.some(({ critical, violations }) => critical && violations.some(isOpenError));
}

/** How many findings there are of each severity. One that several test cases share counts once, and an expected or waived one not at all. */
export function tallyOf({ results }: Report): { errors: number; warnings: number; notes: number } {
  const violations = violationsIn(results);
  const count = (severity: string) =>
    new Set(
      violations.filter((item) => item.severity === severity && !item.expected && !item.waiver).map(({ id }) => id),
    ).size;
  return { errors: count('error'), warnings: count('warning'), notes: count('info') };
}
