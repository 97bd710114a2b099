import type { Run } from '../run.ts';

type Counts = Run['counts'];
type Column = keyof Counts | 'total';

const WORDS: Record<Column, string> = {
  passed: 'pass passed passing succeeded xpassed',
  failed: 'fail failed failing failure failures error errors cancelled timed',
  skipped: 'skip skips skipped pending ignored todo xfailed incomplete excluded',
  total: 'total test tests run runs example examples spec specs doctest doctests',
};
const COLUMNS = new Map(
  Object.entries(WORDS).flatMap(([column, words]) => words.split(' ').map((word) => [word, column as Column])),
);

const NUMBER_FIRST = /\b(\d+) (?:tests? (?=passed|failed|skipped))?([a-z]+)/gi;
const LABEL_FIRST = /(?<!expected )\b([a-z]+)(?:[:=] *| +\] | )(\d+)/gi;

export const NO_COUNTS: Counts = { passed: null, failed: null, skipped: null };

/** The numbers in a summary. A group named `counts` narrows the text; one named after a column gives it outright. */
export function countsOf(summary: string, groups: RegExpMatchArray['groups'], labelsFirst: boolean): Counts {
  const found = tally(groups?.counts ?? summary, labelsFirst);
  if (groups?.passed) found.passed = Number(groups.passed);
  if (groups?.failed) found.failed = Number(groups.failed);
  if (groups?.total) found.total = Number(groups.total);
  const { passed, failed, skipped, total } = found;
  if ((passed ?? failed ?? skipped ?? total) === null) return NO_COUNTS;
  const rest = total === null ? null : Math.max(0, total - (failed ?? 0) - (skipped ?? 0));
  return { passed: passed ?? rest, failed: failed ?? 0, skipped: skipped ?? 0 };
}

function tally(text: string, labelsFirst: boolean): Record<Column, number | null> {
  const found: Record<Column, number | null> = { passed: null, failed: null, skipped: null, total: null };
  const pattern = labelsFirst ? LABEL_FIRST : NUMBER_FIRST;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const column = COLUMNS.get(match[labelsFirst ? 1 : 2]?.toLowerCase() ?? '');
    if (column) found[column] = (found[column] ?? 0) + Number(match[labelsFirst ? 2 : 1]);
  }
  return found;
}

export function addCounts(a: Counts, b: Counts): Counts {
  if (a === NO_COUNTS) return b;
  return { passed: sum(a.passed, b.passed), failed: sum(a.failed, b.failed), skipped: sum(a.skipped, b.skipped) };
}

const sum = (a: number | null, b: number | null): number | null => (a === null ? b : a + (b ?? 0));
