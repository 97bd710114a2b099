import type { Place } from '../../session/session.ts';
import { jsonStart, lastObjectStart, objectEnd } from './scan.ts';
import { type Fields, isFields, parseJson } from './value.ts';

/** `recovered` means that nothing was lost. */
export type DamageReport = (place: Place, message: string, recovered?: boolean) => void;

export const DAMAGED_LINE = 'The line is cut short or is not JSON, and was skipped.';

/** The records that can be made out in a line that is not one whole record. What is lost is reported. */
export function mend(line: string, mayBeText: boolean, place: Place, damaged: DamageReport): Fields[] {
  // A crash can leave a file padded with NUL, and a status message can come before the first record.
  const padless = line.replaceAll('\0', '').trim();
  const start = mayBeText ? jsonStart(padless) : 0;
  if (!padless || start < 0) return [];

  const { records, whole } = recordsIn(padless.slice(start));
  // An error message may quote a whole JSON value, and go on after it.
  if (start > 0 && !whole && quotesJson(padless.slice(start))) return records;
  if (whole && records.length === 1) return records;
  if (whole)
    damaged(place, `The line holds ${records.length} records with no break between them. Each was read.`, true);
  else if (records.length) damaged(place, 'Part of the line is cut short and was skipped. The rest was read.');
  else damaged(place, DAMAGED_LINE);
  return records;
}

function quotesJson(text: string): boolean {
  const end = objectEnd(text, 0);
  return end > 0 && isFields(parseJson(text.slice(0, end))) && !text.includes('{', end);
}

/** The whole records at the start of a line, and the one at its end, around whatever was cut. */
export function recordsIn(line: string): { records: Fields[]; whole: boolean } {
  const records: Fields[] = [];
  let rest = line;
  while (rest.startsWith('{')) {
    const end = objectEnd(rest, 0);
    const record = end < 0 ? undefined : parseJson(rest.slice(0, end));
    if (!isFields(record)) break;
    records.push(record);
    rest = rest.slice(end).trimStart();
  }
  const lastStart = lastObjectStart(rest);
  const last = lastStart > 0 ? parseJson(rest.slice(lastStart)) : undefined;
  if (isFields(last)) records.push(last);
  return { records, whole: !rest };
}
