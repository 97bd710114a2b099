import manifest from '../../package.json' with { type: 'json' };
import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import { redact } from '../secrets/redact.ts';
import type { Report, Result, SessionSummary, Verdict } from './report.ts';
import { isOpenError } from './score.ts';

export const VERSION: string = manifest.version;
/** The `configSource` of a run that stopped before it had a config. */
export const NO_CONFIG = 'none';

interface Context {
  configSource?: string;
  headSha?: string | null;
  diagnostics?: Diagnostic[];
}

interface Outcome extends Context {
  minPassRate: number;
  sessions: SessionSummary[];
  results: Result[];
}

export function reportOf({ configSource, headSha, diagnostics = [], minPassRate, sessions, results }: Outcome): Report {
  const broken = diagnostics.some(({ severity }) => severity === 'error');
  return {
    schemaVersion: 1,
    version: VERSION,
    createdAt: new Date().toISOString(),
    headSha: headSha ?? null,
    configSource: configSource ?? NO_CONFIG,
    verdict: broken ? 'error' : verdictOf(results, minPassRate),
    score: broken ? null : results.reduce((lowest, { score }) => Math.min(lowest, score), 100),
    sessions,
    results,
    diagnostics: diagnostics.map((item) => ({
      ...item,
      file: item.file && redact(item.file),
      message: redact(item.message),
    })),
  };
}

/** The report of a run that stopped before it could judge anything. */
export function errorReport(error: unknown, context: Context = {}): Report {
  const diagnostics = [...(context.diagnostics ?? []), ...diagnosticsOf(error)];
  return reportOf({ ...context, diagnostics, minPassRate: 100, sessions: [], results: [] });
}

export function diagnosticsOf(error: unknown, file: string | null = null): Diagnostic[] {
  if (error instanceof InputError) return error.diagnostics;
  const cause = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  return [
    {
      severity: 'error',
      file,
      message: `agent-governance ${VERSION} failed unexpectedly (${cause}). Please report this bug.`,
    },
  ];
}

function verdictOf(results: Result[], minPassRate: number): Verdict {
  const failed = results.filter(({ passed }) => !passed);
  if (failed.some((result) => result.testCaseId === null || hasCriticalError(result))) return 'fail';
  const countCases = (some: Result[]) => new Set(some.flatMap(({ testCaseId }) => testCaseId ?? [])).size;
  const total = countCases(results);
  return (total - countCases(failed)) * 100 >= minPassRate * total ? 'pass' : 'fail';
}

function hasCriticalError({ evaluationResults }: Result): boolean {
  return evaluationResults.some(({ critical, violations }) => critical && violations.some(isOpenError));
}

/** How many findings there are of each severity. One that several test cases share counts once, and an expected one not at all. */
export function tallyOf({ results }: Report): { errors: number; warnings: number; notes: number } {
  const violations = results.flatMap((result) => result.evaluationResults).flatMap((rule) => rule.violations);
  const count = (severity: string) =>
    new Set(violations.filter((item) => item.severity === severity && !item.expected).map(({ id }) => id)).size;
  return { errors: count('error'), warnings: count('warning'), notes: count('info') };
}
