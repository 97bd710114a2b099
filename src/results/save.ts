import { lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import { writeWhole } from '../input/whole-file.ts';
import { LATEST, newRunId, reportFile, SUMMARY_FILE, summaryFile } from './layout.ts';
import { summariesOf } from './summary.ts';

/** Adds a run to a folder of results. Runs may save at the same time, and a reader never sees half of a file. */
export function saveResults(report: Report, root: string): void {
  try {
    const run = newRunId(report.createdAt);
    const day = madeFolder(join(root, report.createdAt.slice(0, 10)));
    // A run is found by its summaries, so its report is there first.
    writeWhole(join(day, reportFile(run)), `${JSON.stringify(report)}\n`);
    for (const [agent, summary] of summariesOf(report, run)) {
      const folder = madeFolder(join(day, agent));
      writeWhole(join(folder, summaryFile(run)), `${JSON.stringify(summary, null, 2)}\n`);
      copyLatest(folder);
    }
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const message = `The results cannot be saved here (${error.message}). Choose another --results-dir.`;
    throw new InputError(message, { file: root });
  }
}

/** The results may be part of a checkout, where a link could lead anywhere. */
function madeFolder(path: string): string {
  mkdirSync(path, { recursive: true });
  if (lstatSync(path).isDirectory()) return path;
  throw new InputError('This is a link, and results are never saved through one. Remove it.', { file: path });
}

/** A slower run may copy an older summary over a newer one. It then sees the newer one, and copies that. */
function copyLatest(folder: string): void {
  let copied: string | undefined;
  for (let latest = latestIn(folder); latest && latest !== copied; latest = latestIn(folder)) {
    writeWhole(join(folder, LATEST), readFileSync(join(folder, latest)));
    copied = latest;
  }
}

function latestIn(folder: string): string | undefined {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isFile() && SUMMARY_FILE.test(entry.name) ? entry.name : []))
    .sort()
    .at(-1);
}
