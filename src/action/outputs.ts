import { setOutput } from '@actions/core';
import type { Report } from '../engine/report.ts';
import { tallyOf } from '../engine/verdict.ts';
import type { ReportFiles } from './report-files.ts';

/** Counts and paths only: a large output breaks the steps that follow, and transcript text could inject into them. */
export function setOutputs(report: Report, files: ReportFiles | null): void {
  const { errors, warnings } = tallyOf(report);
  const outputs = {
    verdict: report.verdict,
    score: report.score ?? '',
    errors,
    warnings,
    sessions: report.sessions.length,
    'report-dir': files?.folder ?? '',
    'report-json': files?.json ?? '',
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
