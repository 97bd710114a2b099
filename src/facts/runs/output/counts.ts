import type { Run } from '../run.ts';
import { allMatches } from './format.ts';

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

const NUMBER_FIRST = /\b(?<number>\d+) (?:tests? (?=passed|failed|skipped))?(?<word>[a-z]+)/gi;
const LABEL_FIRST = /(?<!expected )\b(?<word>[a-z]+)(?:[:=] *| +\] | )(?<number>\d+)/gi;

export const NO_COUNTS: Counts = { passed: null, failed: null, skipped: null };

/** The numbers in a summary. A group named `counts` narrows the text; one named after a column gives it outright. */
export function countsOf(summary: RegExpMatchArray, labelsFirst: boolean): Counts {
  const found: Partial<Record<Column, number>> = {};
  for (const { groups } of allMatches(labelsFirst ? LABEL_FIRST : NUMBER_FIRST, summary.groups?.counts ?? summary[0])) {
    const column = COLUMNS.get(groups?.word?.toLowerCase() ?? '');
    if (column) found[column] = (found[column] ?? 0) + Number(groups?.number);
  }
  for (const column of ['passed', 'failed', 'total'] as const) {
    if (summary.groups?.[column]) found[column] = Number(summary.groups[column]);
  }
  if (Object.keys(found).length === 0) return NO_COUNTS;
  const { failed = 0, skipped = 0, total } = found;
  const rest = total === undefined ? null : Math.max(0, total - failed - skipped);
  return { passed: found.passed ?? rest, failed, skipped };
}

export function addCounts(a: Counts, b: Counts): Counts {
  if (a === NO_COUNTS) return b;
  const add = (column: keyof Counts) => (a[column] === null ? b[column] : a[column] + (b[column] ?? 0));
  return { passed: add('passed'), failed: add('failed'), skipped: add('skipped') };
}
