import { join } from 'node:path';
import type { Report, TrendPoint, TrendSeries } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import { statOf } from '../input/files.ts';
import { groupBy } from '../input/group.ts';
import { type Choice, type SavedRun, savedRuns } from './catalogue.ts';
import { folderOf, NO_AGENT, reportFile } from './layout.ts';
import { readReport } from './stored.ts';
import type { Figures } from './summary-schema.ts';

/** The report of the latest saved run that fits the choice, with the trend that led up to it. */
export function reopenResults(root: string, choice: Choice): Report {
  const runs = savedRuns(root, choice);
  const { day, agent, meta } = runs.at(-1) as SavedRun;
  const file = join(root, day, reportFile(meta.run));
  if (!statOf(file)?.isFile())
    throw new InputError('The report of this run is missing. Restore it, or choose another --date.', { file });
  const report = readReport(file);
  return { ...(choice.agent === undefined ? report : narrowed(report, agent)), trend: trendOf(runs) };
}

/** The report without the sessions of other agents. A run that only they failed is a pass for this one, and says so. */
function narrowed(report: Report, folder: string): Report {
  const results = report.results.filter((each) => each.sessionId === null || folderOf(each.metadata.agent) === folder);
  if (results.length === report.results.length) return report;
  const ids = new Set(results.map(({ sessionId }) => sessionId));
  const message = `The sessions of other agents are left out. With them, the run's verdict was "${report.verdict}".`;
  return {
    ...report,
    verdict: report.verdict === 'fail' && results.every(({ passed }) => passed) ? 'pass' : report.verdict,
    score: report.score === null ? null : results.reduce((lowest, { score }) => Math.min(lowest, score), 100),
    sessions: report.sessions.filter(({ id }) => ids.has(id)),
    results,
    diagnostics: [...report.diagnostics, { severity: 'info', file: null, message }],
  };
}

function trendOf(runs: SavedRun[]): TrendSeries[] {
  const rows = runs.flatMap(({ agent, meta, by_model }) => by_model.map((figures) => ({ agent, meta, figures })));
  const groups = groupBy(rows, ({ agent, figures }) => JSON.stringify([agent === NO_AGENT, agent, figures.model]));
  const byName = [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
  return byName.map(([, series]) => ({
    agent: series[0].meta.agent,
    model: series[0].figures.model,
    points: series.map(({ meta, figures }) => pointOf(meta, figures)),
  }));
}

function pointOf(meta: SavedRun['meta'], { total, passed, avg_score, pass_rate, cost }: Figures): TrendPoint {
  return {
    createdAt: meta.timestamp,
    headSha: meta.git_commit,
    verdict: meta.verdict,
    total,
    passed,
    score: avg_score,
    passRate: pass_rate === null ? null : Number((pass_rate * 100).toFixed(2)),
    cost,
  };
}
