import { fileFindingId } from '../engine/changes/ids.ts';
import type { Change, Report } from '../engine/report.ts';
import { isOpen } from '../engine/score.ts';
import type { FileStatus } from '../facts/changes/change-facts.ts';
import { groupBy } from '../input/group.ts';
import { counted, quoted } from './wording.ts';

/** A changed or required file, as every format shows it. */
export interface FileRow {
  path: string;
  /** What happened to it, unless it was only edited. */
  change: string | null;
  status: FileStatus | 'required';
  /** With its note. */
  depth: string | null;
  /** Of the worst open finding about it. */
  severity: 'error' | 'warning' | null;
}

/** From the worst to the best. */
export const STATUS_WORDS: Record<FileRow['status'], string> = {
  changed_after_test: 'changed after the tests',
  untested: 'untested',
  no_session: 'not from a session',
  required: 'required',
  tested: 'tested',
  not_code: 'not code',
};

const MEANING_OF_TESTED = 'Tested means that a test run passed after the last change, not that a test runs the file.';

const STATUSES = Object.keys(STATUS_WORDS) as FileRow['status'][];
const ERROR_WEIGHT = 1000;

/** The worst first: what is missing, then by the open findings about it, then by status. */
export function fileRowsOf({ changes = [], required = [], results }: Report): FileRow[] {
  const weights = new Map<string, number>();
  // A file that never was has no location, so its finding is known by its id.
  const absent = new Map(required.map(({ path }) => [fileFindingId(path, 'missing'), path]));
  for (const { violations } of results.flatMap(({ evaluationResults }) => evaluationResults)) {
    for (const { id, location, severity } of violations.filter(isOpen)) {
      const path = location?.path ?? absent.get(id);
      if (path) weights.set(path, (weights.get(path) ?? 0) + (severity === 'error' ? ERROR_WEIGHT : 1));
    }
  }
  const files = [
    ...changes.map((file) => ({ ...file, change: changeOf(file) })),
    ...required.map((file) => ({ ...file, change: null, status: 'required' as const })),
  ];
  return files
    .map(({ path, change, status, depth, note }) => {
      const isMissing = depth === 'missing';
      const weight = weights.get(path) ?? 0;
      const severity = weight === 0 ? null : weight < ERROR_WEIGHT ? 'warning' : 'error';
      const row: FileRow = { path, change, status, severity, depth: depth && note ? `${depth} (${note})` : depth };
      return { row, isMissing, weight, rank: STATUSES.indexOf(status) };
    })
    .sort((a, b) => Number(b.isMissing) - Number(a.isMissing) || b.weight - a.weight || a.rank - b.rank)
    .map(({ row }) => row);
}

function changeOf({ change, previousPath }: Change): string | null {
  if (previousPath) return `was ${quoted(previousPath)}`;
  return change === 'modified' ? null : change;
}

/** Such as "3 changed files: 1 untested, 2 tested." */
export function tallyOf(rows: FileRow[]): string {
  const groups = groupBy(rows, ({ status }) => status);
  const required = groups.get('required')?.length ?? 0;
  const changed = rows.length - required;
  const parts = STATUSES.filter((status) => status !== 'required' && groups.has(status)).map(
    (status) => `${groups.get(status)?.length} ${STATUS_WORDS[status]}`,
  );
  return [
    changed > 0 && `${counted(changed, 'changed file')}: ${parts.join(', ')}.`,
    required > 0 && `${counted(required, changed > 0 ? 'other required file' : 'required file')}.`,
    groups.has('tested') && MEANING_OF_TESTED,
  ]
    .filter(Boolean)
    .join('\n');
}
