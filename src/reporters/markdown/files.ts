import type { Report } from '../../engine/report.ts';
import { type FileRow, fileRowsOf, STATUS_WORDS, tallyOf } from '../file-rows.ts';
import { pageUrl } from '../links.ts';
import { counted, quoted } from '../wording.ts';
import { foldedPast, framed, lesser, UNFOLDED } from './blocks.ts';
import type { Part } from './fit.ts';
import { row, table, UNKNOWN } from './table.ts';
import { cell, link } from './text.ts';

export function fileSection(report: Report): Part {
  const files = fileRowsOf(report);
  const header = [
    'File',
    link('Status', pageUrl(report, 'changes.md')),
    link('Depth', pageUrl(report, 'rules/verification.md#depths')),
  ];
  const rows = files.map((file, index) => lesser(rowOf(file), index, 'file'));
  const more = counted(rows.length - UNFOLDED, 'more file');
  const tables = foldedPast(UNFOLDED, rows, (some) => table(header, 'lll', some), more);
  const [tally, meaning] = tallyOf(files).split('\n');
  return framed(`### Changed files\n\n${tally}\n\n`, tables, meaning && `\n\n<sub>${meaning}</sub>`);
}

function rowOf(file: FileRow): string {
  const name = `${iconOf(file)} ${quoted(file.path)}${file.change ? ` (${file.change})` : ''}`;
  return row([name, STATUS_WORDS[file.status], file.depth ?? UNKNOWN].map(cell));
}

function iconOf({ severity, status }: FileRow): string {
  if (severity) return severity === 'error' ? '❌' : '⚠️';
  return status === 'tested' ? '✅' : '';
}
