import type { Line } from './lines.ts';

export interface StatusRow {
  line: number;
  /** The first cell that is more than a number. */
  name: string;
  /** The cell under "Status" or "Severity", with its neighbours where a stray `|` leaves in doubt which that is. */
  statuses: string[];
}

const STATUS_COLUMN = /^(?:(?:current |final )?status|severity)$/i;
const RULER = /^\|?\s*:?-+:?\s*\|[-:|\s]*$/;

/** The rows of every table that has a column of statuses. */
export function statusRowsOf(lines: Line[]): StatusRow[] {
  const rows: StatusRow[] = [];
  let header: string[] = [];
  let column = -1;
  for (const [index, { text, number }] of lines.entries()) {
    if (!text.includes('|')) column = -1;
    else if (RULER.test(lines[index + 1]?.text ?? '')) {
      header = cellsOf(text);
      column = header.findIndex((cell) => STATUS_COLUMN.test(cell));
    } else if (column >= 0 && !RULER.test(text)) {
      const cells = cellsOf(text);
      const statuses = cells.slice(column, column + 1 + Math.max(0, cells.length - header.length));
      rows.push({ line: number, name: cells.find((cell) => !/^(?:\w?\d*|-)$/.test(cell)) ?? text, statuses });
    }
  }
  return rows;
}

function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
}
