import type { TrendPoint, TrendSeries } from '../../engine/report.ts';
import { dollars } from '../figures.ts';
import { figureOf, seriesNameOf, timeOf } from '../trend-rows.ts';
import { html, type Markup } from './markup.ts';

/** Each series has a shape as well as a colour, so that colour is never needed to tell them apart. */
const SHAPES = [
  'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'm-3.5-3.5h7v7h-7z',
  'm0-5l4.8 8.5h-9.6z',
  'm0-5l5 5-5 5-5-5z',
  'm0 5l4.8-8.5h-9.6z',
  'm-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z',
];
export const MOST_DRAWN = SHAPES.length;

const BOX = { width: 340, height: 190, left: 52, right: 328, top: 10, bottom: 162 };

interface Measure {
  key: 'score' | 'passRate' | 'cost';
  title: string;
  text(value: number): string;
  tick(value: number): string;
  /** The top of the axis; without one, it follows the values. */
  most?: number;
}

const percent = (value: number) => `${figureOf(value)}%`;
const price = (value: number) =>
  value.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    maximumFractionDigits: 5,
    trailingZeroDisplay: 'stripIfInteger',
  });
const MEASURES: Measure[] = [
  { key: 'score', title: 'Mean score', text: figureOf, tick: figureOf, most: 100 },
  { key: 'passRate', title: 'Pass rate', text: percent, tick: percent, most: 100 },
  { key: 'cost', title: 'Cost', text: dollars, tick: price },
];

interface Reading {
  point: TrendPoint;
  value: number;
}

interface Line {
  name: string;
  readings: Reading[];
}

/** Runs stand evenly apart, since several in an hour and none for a month are both usual. */
export function chartsOf(trend: TrendSeries[]): Markup[] {
  const runs = [...new Set(trend.flatMap(({ points }) => points.map(({ createdAt }) => createdAt)))].sort();
  return MEASURES.map((measure) => {
    const lines = trend.map((series) => ({
      name: seriesNameOf(series),
      readings: series.points.flatMap((point) => {
        const value = point[measure.key];
        return value === null ? [] : { point, value };
      }),
    }));
    const isKnown = lines.some(({ readings }) => readings.length > 0);
    return html`<figure class="card">
      <figcaption>${measure.title}</figcaption>
      ${isKnown ? plotOf(measure, lines, runs) : html`<p class="muted">No saved run gives it.</p>`}
    </figure>`;
  });
}

/** The sample of a series in the legend. */
export function keyOf(index: number): Markup {
  return html`<svg class="series-${index}" viewBox="0 0 28 12" width="28" height="12" aria-hidden="true">
    <polyline points="0,6 28,6"/><path d="M14 6${SHAPES[index]}"/>
  </svg>`;
}

function plotOf(measure: Measure, lines: Line[], runs: string[]): Markup {
  const most = measure.most ?? roundedUp(lines.flatMap(({ readings }) => readings.map(({ value }) => value)));
  const positions = new Map(runs.map((run, index) => [run, runs.length > 1 ? index / (runs.length - 1) : 0.5]));
  const xOf = (run: string) => between(BOX.left, BOX.right, positions.get(run) ?? 0);
  const yOf = (value: number) => between(BOX.bottom, BOX.top, value / most);
  const placeOf = ({ point, value }: Reading) => `${xOf(point.createdAt)},${yOf(value)}`;
  const levels = [0, most / 2, most].map(
    (value) => html`<line x1="${BOX.left}" x2="${BOX.right}" y1="${yOf(value)}" y2="${yOf(value)}"/>
      <text x="${BOX.left - 9}" y="${yOf(value) + 4}" text-anchor="end">${measure.tick(value)}</text>`,
  );
  const drawn = lines.map(({ name, readings }, index) => {
    const marks = readings.map(
      (reading) => html`<path d="M${placeOf(reading)}${SHAPES[index]}">
        <title>${name}, ${timeOf(reading.point)}: ${measure.text(reading.value)}</title>
      </path>`,
    );
    return html`<g class="series-${index}"><polyline points="${readings.map(placeOf).join(' ')}"/>${marks}</g>`;
  });
  return html`<svg viewBox="0 0 ${BOX.width} ${BOX.height}" role="img" aria-label="${spoken(measure, lines)}">
    ${levels}${endsOf(runs, xOf)}${drawn}
  </svg>`;
}

/** The times of the first run and the last. */
function endsOf(runs: string[], xOf: (run: string) => number): Markup[] {
  const anchors = runs.length > 1 ? ['start', 'end'] : ['middle'];
  return anchors.map((anchor, index) => {
    const createdAt = runs.at(-index) ?? '';
    return html`<text x="${xOf(createdAt)}" y="${BOX.height - 6}" text-anchor="${anchor}">${timeOf({ createdAt })}</text>`;
  });
}

/** What the chart shows, for someone who cannot see it. */
function spoken({ title, text }: Measure, lines: Line[]): string {
  const courses = lines.flatMap(({ name, readings }) => {
    const [first, last] = [readings[0], readings.at(-1)];
    if (!first || !last) return [];
    if (first === last) return `${name}: ${text(last.value)}.`;
    return `${name}: from ${text(first.value)} to ${text(last.value)} over ${readings.length} runs.`;
  });
  return [`${title} by run.`, ...courses].join(' ');
}

function between(from: number, to: number, share: number): number {
  return Number((from + (to - from) * share).toFixed(1));
}

/** A round number that no value exceeds, and whose half is round too. */
function roundedUp(values: number[]): number {
  const highest = values.reduce((most, value) => Math.max(most, value), 0) || 1;
  const unit = 10 ** Math.floor(Math.log10(highest));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= highest) ?? 10);
}
