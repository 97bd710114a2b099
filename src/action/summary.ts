import { summary } from '@actions/core';
import type { Report } from '../engine/report.ts';
import { renderMarkdown } from '../reporters/markdown.ts';

/** The runner drops the whole of a larger summary. */
const MAX_SUMMARY_BYTES = 1024 * 1024;

export async function writeSummary(report: Report, title: string, note?: string): Promise<void> {
  await summary.addRaw(renderMarkdown(report, { maxBytes: MAX_SUMMARY_BYTES, title, note })).write();
}
