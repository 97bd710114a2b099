import type { Report, Result } from '../engine/report.ts';
import { describeDiagnostic } from '../input/diagnostic.ts';
import { groupBy } from '../input/group.ts';
import { FORMAT_VERSION, folderOf, NO_AGENT } from './layout.ts';
import type { Figures, Summary, SummaryTest } from './summary-schema.ts';

/**
 * One summary for each main agent of a run, by its folder. A result with no session, such as a test case that matched
 * none, counts for every agent and model: no summary may look clean in a run that such a result failed.
 */
export function summariesOf(report: Report, run: string): Map<string, Summary> {
  const shared = report.results.filter(({ sessionId }) => sessionId === null);
  const own = report.results.filter(({ sessionId }) => sessionId !== null);
  const agents = own.length > 0 ? [...groupBy(own, ({ metadata }) => folderOf(metadata.agent))] : [];
  if (agents.length === 0) return new Map([[NO_AGENT, summaryOf(report, run, [], shared)]]);
  return new Map(agents.map(([folder, results]) => [folder, summaryOf(report, run, results, shared)]));
}

function summaryOf(report: Report, run: string, own: Result[], shared: Result[]): Summary {
  const models = own.length > 0 ? [...groupBy(own, ({ metadata }) => metadata.model)] : [[null, []] as const];
  const faults = faultsOf(report);
  const tests = [...[...own, ...shared].map(testOf), ...faults];
  const figures = (results: readonly Result[]) => figuresOf([...results, ...shared], faults.length, report);
  return {
    schemaVersion: FORMAT_VERSION,
    meta: {
      timestamp: report.createdAt,
      agent: own[0]?.metadata.agent ?? null,
      model: own[0]?.metadata.model ?? null,
      framework_version: report.version,
      git_commit: report.headSha,
      run,
      verdict: report.verdict,
    },
    summary: figures(own),
    by_model: models.map(([model, results]) => ({ model, ...figures(results) })),
    by_category: Object.fromEntries(
      [...groupBy(tests, ({ category }) => category)].map(([name, some]) => [name, passesOf(some)]),
    ),
    tests,
  };
}

function passesOf(items: { passed: boolean }[]): { passed: number; total: number } {
  return { passed: items.filter(({ passed }) => passed).length, total: items.length };
}

function figuresOf(results: Result[], faults: number, report: Report): Figures {
  const { passed, total } = passesOf(results);
  const scores = report.score === null ? [] : results.map(({ score }) => score);
  const sum = sumOf(scores);
  // Several test cases can judge one session, which was paid for once.
  const sessions = [...groupBy(results, ({ sessionId }) => sessionId).values()].map(([{ metadata }]) => metadata);
  return {
    total: total + faults,
    passed,
    failed: total + faults - passed,
    pass_rate: sum === null ? null : passed / total,
    avg_score: sum === null ? null : Number((sum / total).toFixed(2)),
    min_score: sum === null ? null : scores.reduce((lowest, score) => Math.min(lowest, score)),
    duration_ms: sumOf(sessions.map(({ duration }) => duration)),
    cost: sumOf(sessions.map(({ cost }) => cost)),
  };
}

/** Of those that are known; null where none is. */
function sumOf(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : Number(known.reduce((sum, value) => sum + value).toFixed(6));
}

function testOf({ kind, testCaseId, sessionId, passed, score, evaluationResults, metadata }: Result): SummaryTest {
  const details = evaluationResults.flatMap(({ evaluator, violations }) =>
    violations
      .filter(({ waiver, expected }) => !waiver && !expected)
      .map(({ type, severity, message }) => ({ rule: evaluator, type, severity, message })),
  );
  return {
    id: testCaseId ?? sessionId ?? kind,
    category: testCaseId === null ? kind : 'case',
    passed,
    score,
    session_id: sessionId,
    duration_ms: metadata.duration,
    violations: violationsOf(details),
  };
}

/** A run that could not be evaluated has a failed test that says so, for a script that only counts failures. */
function faultsOf({ verdict, diagnostics }: Report): SummaryTest[] {
  if (verdict !== 'error') return [];
  const details = diagnostics
    .filter(({ severity }) => severity === 'error')
    .map((each) => ({ rule: null, type: 'not_evaluated', severity: 'error', message: describeDiagnostic(each) }));
  const unknown = { score: null, session_id: null, duration_ms: null };
  return [{ id: 'evaluation', category: 'error', passed: false, ...unknown, violations: violationsOf(details) }];
}

function violationsOf(details: SummaryTest['violations']['details']): SummaryTest['violations'] {
  const count = (wanted: string) => details.filter(({ severity }) => severity === wanted).length;
  return { total: details.length, errors: count('error'), warnings: count('warning'), details };
}
