const WIDTH = 100;
const INDENT = '  ';

/** Breaks prose between words, to fit after a margin that every line but the first is given. */
export function wrap(text: string, margin = 0): string {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && margin + last.length + word.length < WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.join(`\n${' '.repeat(margin)}`);
}

/** Indented rows of as many cells each, the last of which is prose. `style` paints a cell once it is padded. */
export function columns(rows: string[][], style = (cell: string, _column: number) => cell): string {
  const widths = (rows[0] ?? []).slice(0, -1).map((_, column) => widthOf(rows, column));
  const margin = widths.reduce((sum, width) => sum + width + INDENT.length, INDENT.length);
  const cellOf = (cell: string, column: number) =>
    column < widths.length ? style(cell.padEnd(widths[column] ?? 0), column) : wrap(cell, margin);
  return rows.map((row) => (INDENT + row.map(cellOf).join(INDENT)).trimEnd()).join('\n');
}

function widthOf(rows: string[][], column: number): number {
  return rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0);
}

export function paragraphs(...texts: (string | false | undefined)[]): string {
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}
