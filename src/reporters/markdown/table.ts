import { markdownTable } from 'markdown-table';
import { framed, lines } from './blocks.ts';
import type { Part } from './fit.ts';

export const UNKNOWN = '–';

/** `align` has one letter for each column. Padding would only spend the comment's size limit. */
export function table(header: string[], align: string, rows: Part[]): Part {
  return framed(`${markdownTable([header], { align: [...align], alignDelimiters: false })}\n`, lines(rows));
}

/** The cells are Markdown already. */
export function row(cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}
