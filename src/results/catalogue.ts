import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, type Diagnostic, InputError } from '../input/diagnostic.ts';
import { reading, statOf } from '../input/files.ts';
import { firstOf } from '../input/suggest.ts';
import { DAY, folderOf, LATEST, SUMMARY_FILE } from './layout.ts';
import { readSummary } from './stored.ts';
import type { Summary } from './summary-schema.ts';

/** The summaries of one agent on one day. */
interface Shelf {
  day: string;
  agent: string;
  files: string[];
}

/** What is kept in memory of a summary. */
export type SavedRun = Pick<Shelf, 'day' | 'agent'> & Pick<Summary, 'meta' | 'by_model'>;

export interface Choice {
  date?: string;
  agent?: string;
}

/** The runs of the chosen agent up to the end of the chosen day, oldest first. There is at least one on that day. */
export function savedRuns(root: string, { date, agent }: Choice): SavedRun[] {
  const all = shelvesIn(root);
  const agents = agent === undefined ? all : all.filter((each) => [agent, folderOf(agent)].includes(each.agent));
  if (agents.length === 0) throw unmatched(root, `--agent "${agent}"`, all.map((each) => each.agent).sort());
  if (date !== undefined && !agents.some(({ day }) => day === date)) {
    const choice = `--date "${date}"${agent === undefined ? '' : ` with --agent "${agent}"`}`;
    throw unmatched(root, choice, agents.map(({ day }) => day).reverse());
  }
  const faults: Diagnostic[] = [];
  const runs = agents.flatMap((shelf) => (date === undefined || shelf.day <= date ? runsOn(shelf, faults) : []));
  if (faults.length > 0) throw new InputError(faults);
  return runs.sort((a, b) => a.day.localeCompare(b.day) || a.meta.run.localeCompare(b.meta.run));
}

/** A run is there twice while it is the latest. */
function runsOn({ day, agent, files }: Shelf, faults: Diagnostic[]): SavedRun[] {
  const runs = new Map<string, SavedRun>();
  for (const file of files) {
    const summary = attempt(faults, () => readSummary(file));
    if (summary) runs.set(summary.meta.run, { day, agent, meta: summary.meta, by_model: summary.by_model });
  }
  return [...runs.values()];
}

/** Links are not followed, and what is not named like a result is passed over. */
function shelvesIn(root: string): Shelf[] {
  const fault = (cause: string) =>
    new InputError(`${cause} Save a run with "check --results-dir", or name another --results-dir.`, { file: root });
  if (!statOf(root)?.isDirectory()) throw fault('There is no such folder.');
  const days = namesIn(root, (entry) => entry.isDirectory() && DAY.test(entry.name));
  const shelves = days.flatMap((day) =>
    namesIn(join(root, day), (entry) => entry.isDirectory()).flatMap((agent) => {
      const folder = join(root, day, agent);
      const files = namesIn(folder, isSummary).map((name) => join(folder, name));
      return files.length > 0 ? { day, agent, files } : [];
    }),
  );
  if (shelves.length > 0) return shelves;
  const names = namesIn(root, () => true);
  const content = names.length === 0 ? 'it is empty' : `it holds ${firstOf(names)}`;
  throw fault(`The folder has no saved results (YYYY-MM-DD/<agent>/${LATEST}): ${content}.`);
}

function isSummary(entry: Dirent): boolean {
  return entry.isFile() && (entry.name === LATEST || SUMMARY_FILE.test(entry.name));
}

function namesIn(folder: string, isWanted: (entry: Dirent) => boolean): string[] {
  const entries = reading(folder, () => readdirSync(folder, { withFileTypes: true }));
  return entries.flatMap((entry) => (isWanted(entry) ? entry.name : [])).sort();
}

function unmatched(root: string, choice: string, names: string[]): InputError {
  return new InputError(`${choice} matches no saved run. Use one of: ${firstOf([...new Set(names)])}.`, { file: root });
}
