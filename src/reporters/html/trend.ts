import type { TrendSeries } from '../../engine/report.ts';
import { earlierRunsOf, seriesNameOf, TREND_COLUMNS, trendRowsOf } from '../trend-rows.ts';
import { html, type Markup } from './markup.ts';
import { chartsOf, keyOf, MOST_DRAWN } from './trend-chart.ts';

/** Of each agent and model. */
const RECENT_RUNS = 50;

/** Charts of score, pass rate and cost, and the same figures as a table. */
export function trendOf(trend: TrendSeries[] = []): Markup | null {
  const filled = trend.filter(({ points }) => points.length > 0);
  if (filled.length === 0) return null;
  const scored = filled.filter(({ points }) => points.some(({ score, cost }) => (score ?? cost) !== null));
  const drawn = mostRecent(scored).map((series) => ({ ...series, points: series.points.slice(-RECENT_RUNS) }));
  const hidden = scored.length - drawn.length;
  return html`<div class="stack trend">
    <ul class="legend">
      ${drawn.map((series, index) => html`<li>${keyOf(index)} ${seriesNameOf(series)}</li>`)}
      ${hidden > 0 && html`<li class="muted">and ${hidden} more in the table</li>`}
    </ul>
    ${drawn.length > 0 && html`<div class="charts">${chartsOf(drawn)}</div>`}
    <details ${drawn.length === 0 && html`open`}>
      <summary>The runs as a table</summary>
      ${tableOf(filled)}
      <p class="muted">${earlierRunsOf(filled, RECENT_RUNS)}</p>
    </details>
  </div>`;
}

/** Those that ran last, in their own order. */
function mostRecent(trend: TrendSeries[]): TrendSeries[] {
  const lastRun = ({ points }: TrendSeries) => points.at(-1)?.createdAt ?? '';
  const recent = new Set(trend.toSorted((a, b) => lastRun(b).localeCompare(lastRun(a))).slice(0, MOST_DRAWN));
  return trend.filter((series) => recent.has(series));
}

function tableOf(trend: TrendSeries[]): Markup {
  const classOf = (column: number) => (column > 1 ? 'number' : 'whole');
  const rows = trendRowsOf(trend, RECENT_RUNS).map(
    ({ series, cells }) => html`<tr>
      <td>${seriesNameOf(series)}</td>
      ${cells.map((text, column) => html`<td class="${classOf(column)}">${text}</td>`)}
    </tr>`,
  );
  return html`<div class="scroll" role="region" aria-label="Saved runs" tabindex="0"><table>
    <thead><tr>
      <th scope="col">Agent and model</th>
      ${TREND_COLUMNS.map((name, column) => html`<th scope="col" class="${classOf(column)}">${name}</th>`)}
    </tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}
