import type { DiffLine } from './diff.ts';

const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;
const FROM_NOTHING = '@@ -0,0 ';

/** The lines of one file's hunks. */
export function linesOfPatch(hunks: string): DiffLine[] {
  const lines: DiffLine[] = [];
  let [base, head] = [1, 1];
  for (const row of hunks.split('\n')) {
    const text = row.slice(1, row.endsWith('\r') ? -1 : undefined);
    if (row[0] === '+') lines.push({ kind: 'added', line: head++, text });
    else if (row[0] === '-') lines.push({ kind: 'removed', line: base++, text });
    else if (row[0] === ' ') {
      lines.push({ kind: 'context', line: head++, text });
      base++;
    } else {
      const header = HUNK_HEADER.exec(row);
      if (header) [base, head] = [Number(header[1]), Number(header[2])];
    }
  }
  return lines;
}

/** The whole of an added file, or null if these hunks do not start from nothing. */
export function textOfPatch(hunks: string): string | null {
  if (hunks === '') return '';
  if (!hunks.startsWith(FROM_NOTHING)) return null;
  const rows = hunks.split('\n');
  const text = rows.flatMap((row) => (row[0] === '+' ? [row.slice(1)] : [])).join('\n');
  const lacksLastNewline = rows.some((row) => row[0] === '\\');
  return lacksLastNewline ? text : `${text}\n`;
}

/** The patch that would add this text. */
export function linesOfNewFile(text: string): DiffLine[] {
  return rowsOf(text).map((row, index) => ({ kind: 'added', line: index + 1, text: row }));
}

/** Whether a text has every line that the patch shows of the head, in its place. */
export function agreesWithPatch(text: string, lines: DiffLine[]): boolean {
  const rows = rowsOf(text);
  return lines.every(({ kind, line, text }) => kind === 'removed' || rows[line - 1] === text);
}

function rowsOf(text: string): string[] {
  const rows = text.split(/\r?\n/);
  return rows.at(-1) === '' ? rows.slice(0, -1) : rows;
}
