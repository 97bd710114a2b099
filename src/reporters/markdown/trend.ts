import type { Report } from '../../engine/report.ts';
import { earlierRunsOf, LISTED_RUNS, TREND_COLUMNS, trendRowsOf } from '../trend-rows.ts';
import { quoted } from '../wording.ts';
import { framed, paragraphs } from './blocks.ts';
import type { Part } from './fit.ts';
import { row, table, UNKNOWN } from './table.ts';
import { cell } from './text.ts';

export function trendSection({ trend = [] }: Report): Part {
  const named = (name: string | null) => (name ? cell(quoted(name)) : UNKNOWN);
  const rows = trendRowsOf(trend, LISTED_RUNS).map(({ series, cells }) =>
    row([named(series.agent), named(series.model), ...cells.map((text) => text.replace('$', '\\$'))]),
  );
  const runs = table(['Agent', 'Model', ...TREND_COLUMNS], 'llllrrr', rows);
  return framed('### Trend\n\n', paragraphs([runs, earlierRunsOf(trend, LISTED_RUNS)]));
}
