import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import { renderHtml } from '../reporters/html/report.ts';
import { renderJson } from '../reporters/json.ts';
import { renderJunit } from '../reporters/junit.ts';
import { renderMarkdown } from '../reporters/markdown.ts';
import { renderSarif } from '../reporters/sarif.ts';
import type { Inputs } from './inputs.ts';

export interface ReportFiles {
  folder: string;
  json: string;
}

export async function writeReportFiles(
  report: Report,
  { reportDir, name }: Inputs,
  runUrl?: string,
): Promise<ReportFiles> {
  try {
    const folder = reportDir ?? (await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'agent-governance-')));
    const json = join(folder, 'report.json');
    await mkdir(folder, { recursive: true });
    await writeFile(json, renderJson(report));
    await writeFile(join(folder, 'report.md'), renderMarkdown(report, { title: name }));
    await writeFile(join(folder, 'report.html'), renderHtml(report, { title: name, runUrl }));
    await writeFile(join(folder, 'report.sarif'), renderSarif(report));
    await writeFile(join(folder, 'report.junit.xml'), renderJunit(report));
    return { folder, json };
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new InputError(`Could not write the report (${error.message}). Set \`report-dir\` to a writable folder.`);
  }
}
