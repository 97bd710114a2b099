/** A longer cell juts out. Every other row would otherwise be padded to its length. */
const WIDEST = 200;

/** Aligned columns. One that is empty throughout takes no room. */
export function table(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, Math.min(cell.length, WIDEST));
  }
  const padded = (cell: string, column: number) => (widths[column] ? `${cell.padEnd(widths[column])}  ` : '');
  return rows.map((row) => `  ${row.map(padded).join('')}`.trimEnd());
}
