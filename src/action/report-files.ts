import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import { type Format, RENDERERS } from '../reporters/formats.ts';
import type { Inputs } from './inputs.ts';

const FILE_NAMES: Record<Exclude<Format, 'console'>, string> = {
  json: 'report.json',
  markdown: 'report.md',
  html: 'report.html',
  sarif: 'report.sarif',
  junit: 'report.junit.xml',
};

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
    await mkdir(folder, { recursive: true });
    for (const [format, file] of Object.entries(FILE_NAMES))
      await writeFile(join(folder, file), RENDERERS[format as Format](report, { title: name, runUrl }));
    return { folder, json: join(folder, FILE_NAMES.json) };
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new InputError(`Could not write the report (${error.message}). Set \`report-dir\` to a writable folder.`);
  }
}
