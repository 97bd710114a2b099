import type { Report } from '../engine/report.js';
export type Format = 'console' | 'json' | 'markdown' | 'html' | 'sarif' | 'junit';
/** Each format takes those that it has a use for. */
export interface RenderOptions {
    colour?: boolean;
    columns?: number;
    title?: string;
    runUrl?: string;
}
/** Each gives its text in pieces, so that a large report can be written without being held whole. */
export declare const RENDERERS: Record<Format, (report: Report, options: RenderOptions) => Iterable<string>>;
/** `colour` is for the console format. */
export declare function render(report: Report, format: Format, { colour }?: {
    colour?: boolean | undefined;
}): string;
