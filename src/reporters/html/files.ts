import { type FileRow, fileRowsOf, STATUS_WORDS, tallyOf } from '../file-rows.ts';
import { type Content, html, prose } from './markup.ts';
import { badge, type Column, type Tone, table, UNKNOWN } from './parts.ts';
import type { View } from './view.ts';

export function fileTable({ report }: View): Content {
  const rows = fileRowsOf(report);
  if (rows.length === 0) return null;
  const columns: Column<FileRow>[] = [
    {
      name: 'File',
      kind: 'name',
      cell: ({ path, change }) => html`<code>${path}</code>${change && prose(` (${change})`)}`,
    },
    { name: 'Status', cell: (row) => badge(fileToneOf(row), STATUS_WORDS[row.status]) },
    { name: 'Depth', cell: ({ depth }) => prose(depth ?? UNKNOWN) },
    { name: 'Worst finding', cell: ({ severity }) => severity ?? UNKNOWN },
  ];
  return html`<p>${tallyOf(rows)}</p>${table('Changed files', columns, rows)}`;
}

function fileToneOf({ severity, status }: FileRow): Tone {
  if (severity) return severity === 'error' ? 'bad' : 'warn';
  return status === 'tested' ? 'good' : 'quiet';
}
