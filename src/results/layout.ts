// YYYY-MM-DD/<run>.report.json           the whole report of a run
// YYYY-MM-DD/<agent>/<run>.summary.json  its figures for one agent
// YYYY-MM-DD/<agent>/summary.json        a copy of the latest of those
// Only days stand at the top, since scripts take its newest entry for one.
import { hash, randomBytes } from 'node:crypto';

export const FORMAT_VERSION = 1;
export const LATEST = 'summary.json';
/** For a run that judged no session. No agent's folder starts like this. */
export const NO_AGENT = '_none';

const RUN = String.raw`\d{9}-[0-9a-f]{8}`;
export const RUN_ID = new RegExp(`^${RUN}$`);
export const SUMMARY_FILE = new RegExp(String.raw`^${RUN}\.summary\.json$`);
export const DAY = /^\d{4}-\d\d-\d\d$/;

const LONGEST_FOLDER = 64;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

export const reportFile = (run: string) => `${run}.report.json`;
export const summaryFile = (run: string) => `${run}.summary.json`;

/** The time of day, so that ids sort, and enough chance that runs of the same moment differ. */
export function newRunId(createdAt: string): string {
  return `${createdAt.slice(11).replace(/\D/g, '')}-${randomBytes(4).toString('hex')}`;
}

/** A name from a transcript, as one folder on any file system. Names that differ only in letter case share it. */
export function folderOf(agent: string | null): string {
  if (agent === null) return NO_AGENT;
  const name = agent.toLowerCase();
  const safe = (name.match(/[a-z0-9][\w-]*/g) ?? ['agent']).join('-').slice(0, LONGEST_FOLDER);
  return safe === name && !WINDOWS_DEVICE.test(name) ? name : `${safe}-${hash('sha256', name).slice(0, 8)}`;
}
