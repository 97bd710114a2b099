import type { Report } from '../engine/report.ts';
import { renderConsole } from './console.ts';
import { renderHtml } from './html/report.ts';
import { renderJson } from './json.ts';
import { renderJunit } from './junit.ts';
import { renderMarkdown } from './markdown.ts';
import { renderSarif } from './sarif.ts';

export type Format = 'console' | 'json' | 'markdown' | 'html' | 'sarif' | 'junit';

const RENDERERS: Record<Format, (report: Report, colour: boolean) => string> = {
  console: (report, colour) => renderConsole(report, { colour }),
  json: (report) => renderJson(report),
  markdown: (report) => renderMarkdown(report),
  html: (report) => renderHtml(report),
  sarif: renderSarif,
  junit: renderJunit,
};

/** `colour` is for the console format. */
export function render(report: Report, format: Format, { colour = false } = {}): string {
  return RENDERERS[format](report, colour);
}
