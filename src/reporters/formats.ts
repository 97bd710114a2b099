import type { Report } from '../engine/report.ts';
import { renderConsole } from './console.ts';
import { renderJson } from './json.ts';
import { renderMarkdown } from './markdown.ts';

export const FORMATS = ['console', 'json', 'markdown'] as const;

export type Format = (typeof FORMATS)[number];

const RENDERERS: Record<Format, (report: Report, colour: boolean) => string> = {
  console: (report, colour) => renderConsole(report, { colour }),
  json: (report) => renderJson(report),
  markdown: (report) => renderMarkdown(report, {}),
};

/** `colour` is for the console format. */
export function render(report: Report, format: Format, { colour = false } = {}): string {
  return RENDERERS[format](report, colour);
}
