import { join } from 'node:path';
import { statOf } from '../input/files.ts';

/** The runner empties RUNNER_TEMP before each job, and makes these in it for the job's first step. */
const RUNNER_FOLDERS = ['_github_workflow', '_runner_file_commands'];

/** When this job began, in epoch milliseconds; null where the runner leaves no sign of it. */
export function jobStart(runnerTemp: string | undefined): number | null {
  if (!runnerTemp) return null;
  const times = RUNNER_FOLDERS.flatMap((name) => statOf(join(runnerTemp, name)) ?? [])
    // Not every file system records a birth. The event's folder is not modified after it, as its one file is rewritten in place.
    .flatMap(({ birthtimeMs, mtimeMs }) => [birthtimeMs, mtimeMs])
    .filter((time) => time > 0);
  return times.length > 0 ? Math.floor(Math.min(...times)) : null;
}
