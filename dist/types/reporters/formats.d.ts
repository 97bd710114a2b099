import type { Report } from '../engine/report.js';
export declare const FORMATS: readonly ['console', 'json', 'markdown'];
export type Format = (typeof FORMATS)[number];
/** `colour` is for the console format. */
export declare function render(report: Report, format: Format, { colour }?: {
    colour?: boolean | undefined;
}): string;
