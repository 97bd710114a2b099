import type { TrendSeries } from '../../engine/report.ts';
import { table } from '../columns.ts';
import { oneLine } from '../log-text.ts';
import { earlierRunsOf, LISTED_RUNS, seriesNameOf, TREND_COLUMNS, trendRowsOf } from '../trend-rows.ts';

/** A table under each agent and model, with its columns in line with the others'. */
export function trendLines(trend: TrendSeries[] = []): string[] {
  const rows = trendRowsOf(trend, LISTED_RUNS);
  const [header = '', ...lines] = table([TREND_COLUMNS, ...rows.map(({ cells }) => cells)]);
  const listed = rows.flatMap(({ series }, index) => [
    ...(series === rows[index - 1]?.series ? [] : [oneLine(`Trend: ${seriesNameOf(series)}`), header]),
    lines[index] as string,
  ]);
  return [...listed, earlierRunsOf(trend, LISTED_RUNS)];
}
