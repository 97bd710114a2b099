import { counted } from '../wording.ts';
import { type Content, html, type Markup } from './markup.ts';

export type Tone = 'bad' | 'warn' | 'good' | 'quiet';

export const SIGNS: Record<Tone, string> = { bad: '✗', warn: '!', good: '✓', quiet: '–' };
export const UNKNOWN = '–';

/** Rows past this many are folded, and past the second left out, so that the file stays small enough to open. */
const UNFOLDED_ROWS = 20;
const MOST_ROWS = 3000;

/** A state, told by a sign and in words as well as by colour. */
export function badge(tone: Tone, words: string): Markup {
  return html`<span class="badge ${tone}"><span class="sign" aria-hidden="true">${SIGNS[tone]}</span>${words}</span>`;
}

export function outcomeBadge(passed: boolean): Markup {
  return passed ? badge('good', 'passed') : badge('bad', 'failed');
}

export function leftOut(count: number, noun: string): Content {
  return (
    count > 0 && html`<p class="muted">… and ${counted(count, `more ${noun}`)}. The JSON report lists them all.</p>`
  );
}

export interface Column<Row> {
  name: string;
  cell: (row: Row) => Content;
  kind?: 'number' | 'name';
}

export function table<Row>(name: string, columns: Column<Row>[], rows: Row[]): Content {
  if (rows.length === 0) return null;
  const rest = rows.slice(UNFOLDED_ROWS, MOST_ROWS);
  const more =
    rest.length > 0 &&
    html`<details class="more"><summary>${counted(rest.length, 'more row')}</summary>
      ${grid(`${name}, continued`, columns, rest)}${leftOut(rows.length - MOST_ROWS, 'row')}</details>`;
  return html`<div>${grid(name, columns, rows.slice(0, UNFOLDED_ROWS))}${more}</div>`;
}

function grid<Row>(name: string, columns: Column<Row>[], rows: Row[]): Markup {
  const cells = (row: Row) => columns.map(({ cell, kind }) => html`<td class="${kind}">${cell(row)}</td>`);
  return html`<div class="scroll" role="group" aria-label="${name}" tabindex="0"><table>
    <thead><tr>${columns.map((column) => html`<th scope="col" class="${column.kind}">${column.name}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody></table></div>`;
}
