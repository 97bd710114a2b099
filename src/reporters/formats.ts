import type { Report } from '../engine/report.ts';
import { renderConsole } from './console.ts';
import { renderHtml } from './html/report.ts';
import { jsonPieces } from './json.ts';
import { renderJunit } from './junit.ts';
import { renderMarkdown } from './markdown.ts';
import { renderSarif } from './sarif.ts';

export type Format = 'console' | 'json' | 'markdown' | 'html' | 'sarif' | 'junit';

/** Each format takes those that it has a use for. */
export interface RenderOptions {
  colour?: boolean;
  columns?: number;
  title?: string;
  runUrl?: string;
}

/** Each gives its text in pieces, so that a large report can be written without being held whole. */
export const RENDERERS: Record<Format, (report: Report, options: RenderOptions) => Iterable<string>> = {
  console: (report, { colour, columns }) => [renderConsole(report, { colour, columns })],
  json: (report) => jsonPieces(report),
  markdown: (report, { title }) => [renderMarkdown(report, { title })],
  html: (report, { title, runUrl }) => [renderHtml(report, { title, runUrl })],
  sarif: (report) => [renderSarif(report)],
  junit: (report) => [renderJunit(report)],
};

/** `colour` is for the console format. */
export function render(report: Report, format: Format, { colour = false } = {}): string {
  return [...RENDERERS[format](report, { colour })].join('');
}
