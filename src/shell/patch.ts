import type { FileChange } from '../session/action.ts';

const ENVELOPE_HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)/;
const OPERATIONS = { 'Add File': 'create', 'Update File': 'update', 'Delete File': 'delete' } as const;
const NO_FILE = '/dev/null';

/** The changes in an `apply_patch` envelope (`*** Begin Patch`) or a unified diff. Any other text has none. */
export function readPatch(text: string): FileChange[] {
  const lines = text.split(/\r?\n/);
  return lines.some((line) => ENVELOPE_HEADER.test(line)) ? readEnvelope(lines) : readUnifiedDiff(lines);
}

function readEnvelope(lines: string[]): FileChange[] {
  const changes: FileChange[] = [];
  for (const line of lines) {
    const [, header, path = ''] = ENVELOPE_HEADER.exec(line) ?? [];
    const change = changes.at(-1);
    if (header && header in OPERATIONS) {
      changes.push({ path: path.trim(), operation: OPERATIONS[header as keyof typeof OPERATIONS] });
    } else if (change && header) change.movedTo = path.trim();
    else if (change) addLine(change, line);
  }
  return changes;
}

function readUnifiedDiff(lines: string[]): FileChange[] {
  const changes: FileChange[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const next = lines[index + 1];
    const change = changes.at(-1);
    if (line.startsWith('--- ') && next?.startsWith('+++ ')) {
      changes.push(changeBetween(diffPath(line), diffPath(next)));
      index++;
    } else if (change) addLine(change, line);
  }
  return changes;
}

function diffPath(header: string): string {
  const [path = ''] = header.slice('--- '.length).split('\t', 1);
  return path.trim().replace(/^[ab]\//, '');
}

function changeBetween(before: string, after: string): FileChange {
  if (after === NO_FILE) return { path: before, operation: 'delete' };
  return { path: after, operation: before === NO_FILE ? 'create' : 'update' };
}

/** An unchanged line goes to both sides, as it does in an edit tool's old and new text. */
function addLine(change: FileChange, line: string): void {
  const mark = line[0];
  if (mark === '+' || mark === ' ') change.added = `${change.added ?? ''}${line.slice(1)}\n`;
  if (mark === '-' || mark === ' ') change.removed = `${change.removed ?? ''}${line.slice(1)}\n`;
}
