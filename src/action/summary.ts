import { summary } from '@actions/core';
import type { Report } from '../engine/report.ts';
import { type MarkdownOptions, renderMarkdown } from '../reporters/markdown.ts';

/** The runner drops the whole of a larger summary. */
const MAX_SUMMARY_BYTES = 1024 * 1024;

export async function writeSummary(report: Report, options: MarkdownOptions): Promise<void> {
  await summary.addRaw(renderMarkdown(report, { ...options, maxBytes: MAX_SUMMARY_BYTES })).write();
}
