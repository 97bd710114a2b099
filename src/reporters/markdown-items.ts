import type { Evidence, Report } from '../engine/report.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import type { Group } from './digest.ts';
import { code, prose } from './markdown-text.ts';
import { waiverLinesFor } from './waiver-lines.ts';
import { listed, placeOf, quoted, referenceOf, waiverOf } from './wording.ts';

const DIAGNOSTIC_ICONS = { error: '❌', warning: '⚠️', info: 'ℹ️' };

/** With `proof`, a finding shows its moments and its remedy. */
export function findingItem(group: Group, report: Report, proof: boolean): string {
  const { message, evidence, remedy, waiver } = group.first;
  const places = group.places.size > 0 ? `<br>${prose(`At ${listed([...group.places].map(quoted))}`)}` : '';
  const head = `- ${prose(message)}${places}<br><sub>${prose(referenceOf(group, report))}</sub>`;
  if (waiver) return `${head}\n  - ${prose(waiverOf(waiver))}`;
  if (!proof) return head;
  return [head, ...evidence.map(momentItem), `  - **Way forward:** ${prose(remedy)}`].join('\n');
}

/** An item, followed by the lines that waive its findings. At most `most` of them are named. */
export function withWaiverLines(item: string, ids: string[], report: Report, most: number): string {
  const lines = waiverLinesFor(ids.slice(0, most), report).map(
    (line) => `  - **To waive**, in a review: ${code(line)}`,
  );
  const cut =
    lines.length > 0 && ids.length > most ? [`  - _${ids.length - most} more ids are left out for length._`] : [];
  return [item, ...lines, ...cut].join('\n');
}

/** The folders of a transcript say little in a pull request, and can hold a person's name. */
export function momentItem({ label, file, line, excerpt }: Evidence): string {
  const name = file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
  const place = `<sub>${prose(quoted(placeOf({ file: name, line })))}</sub>`;
  return `  - ${prose(`${label}:`)} ${excerpt ? `${code(excerpt)} ` : ''}${place}`;
}

export function diagnosticItem({ severity, file, line, message }: Diagnostic): string {
  const place = file === null ? '' : `${prose(quoted(placeOf({ file, line })))}: `;
  return `- ${DIAGNOSTIC_ICONS[severity]} ${place}${prose(message)}`;
}
