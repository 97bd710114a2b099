import type { Report } from '../../engine/report.ts';
import { headlineOf } from '../headline.ts';
import { type Content, html } from './markup.ts';
import { renderPage } from './page.ts';

export interface HtmlOptions {
  title?: string;
  /** The workflow run that made the report. */
  runUrl?: string;
  /** The content of a section on how saved results have moved. */
  trend?: Content;
}

/** One file that works offline. */
export function renderHtml(report: Report, { title = 'Agent governance report', trend }: HtmlOptions = {}): string {
  return renderPage({ title, body: html`<h1>${headlineOf(report)}</h1>${trend}` });
}
