import { markdownTable } from 'markdown-table';
import type { Part } from './fit.ts';

export const UNKNOWN = '–';
/** No cell holds a pipe. */
const BETWEEN_CELLS = ' | ';

/** `align` has one letter for each column. Padding would only spend the comment's size limit. */
export function table(header: string[], align: string, rows: Part[]): Part {
  const join = (kept: string[]) => {
    const cells = kept.map((text) => text.slice(2, -2).split(BETWEEN_CELLS));
    return kept.length > 0 ? markdownTable([header, ...cells], { align: [...align], alignDelimiters: false }) : '';
  };
  return { parts: rows, join };
}

/** The cells are Markdown already. They travel as a text of their row's size, so that it can be measured and left out. */
export function row(cells: string[]): string {
  return `| ${cells.join(BETWEEN_CELLS)} |`;
}
