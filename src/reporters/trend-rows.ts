import type { TrendPoint, TrendSeries } from '../engine/report.ts';
import { dollars, instant, UNKNOWN } from './figures.ts';

export const TREND_COLUMNS = ['Run (UTC)', 'Whole run', 'Mean score', 'Pass rate', 'Cost'];

/** How many runs of each agent and model the console and Markdown list. */
export const LISTED_RUNS = 10;

export interface TrendRow {
  series: TrendSeries;
  /** One for each of `TREND_COLUMNS`. They hold no text of a transcript. */
  cells: string[];
}

/** The last `most` runs of each agent and model, oldest first. */
export function trendRowsOf(trend: TrendSeries[], most: number): TrendRow[] {
  return trend.flatMap((series) =>
    series.points.map((point, index) => ({ series, cells: cellsOf(point, series.points[index - 1]) })).slice(-most),
  );
}

/** Empty where `trendRowsOf` leaves nothing out. */
export function earlierRunsOf(trend: TrendSeries[], most: number): string {
  const isCut = trend.some(({ points }) => points.length > most);
  return isCut ? `The last ${most} runs of each are listed. The JSON format has them all.` : '';
}

export function seriesNameOf({ agent, model }: TrendSeries): string {
  return [agent ?? 'no session', model].filter(Boolean).join(' · ');
}

export function timeOf({ createdAt }: Pick<TrendPoint, 'createdAt'>): string {
  return instant(Date.parse(createdAt))?.slice(0, -3) ?? UNKNOWN;
}

/** To one decimal, which never shows a near miss as 100. */
export function figureOf(value: number): string {
  return String(value < 100 ? Math.min(Number(value.toFixed(1)), 99.9) : value);
}

function cellsOf(point: TrendPoint, before: TrendPoint | undefined): string[] {
  const { verdict, score, passRate, passed, total, cost } = point;
  return [
    timeOf(point),
    verdict,
    score === null ? UNKNOWN : figureOf(score) + changeOf(score, before?.score ?? score),
    passRate === null ? UNKNOWN : `${figureOf(passRate)}% (${passed}/${total})`,
    dollars(cost),
  ];
}

function changeOf(score: number, before: number): string {
  const change = Number((score - before).toFixed(1));
  return change === 0 ? '' : ` (${change > 0 ? '+' : ''}${change})`;
}
