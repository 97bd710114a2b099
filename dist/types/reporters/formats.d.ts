import type { Report } from '../engine/report.js';
export type Format = 'console' | 'json' | 'markdown' | 'html' | 'sarif' | 'junit';
/** `colour` is for the console format. */
export declare function render(report: Report, format: Format, { colour }?: {
    colour?: boolean | undefined;
}): string;
