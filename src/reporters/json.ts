import type { Report } from '../engine/report.ts';
import { UNPRINTABLE } from './log-text.ts';

/** The report, exactly. What a terminal or an Actions log would obey is written as escapes, which parse back the same. */
export function renderJson(report: Report): string {
  const json = JSON.stringify(report, null, 2).replace(UNPRINTABLE, escaped);
  return `${json.replaceAll('##[', `##${escaped('[')}`)}\n`;
}

function escaped(text: string): string {
  return text
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}
