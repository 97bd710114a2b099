import { MAX_LINE_BYTES } from '../../input/limits.ts';
import { closingQuote, objectEnd } from './scan.ts';
import { type Fields, isFields, parseJson } from './value.ts';

/** Inside a string the quote would be escaped, so this can only be the start of another record. */
export const NEXT_RECORD = '\n{"';
const CONTROL = /[^ -\uffff]/g;

export interface SpreadRecord {
  record: Fields;
  /** How many line breaks it holds. */
  breaks: number;
}

/** The record that opens at `start`, where its writer left line breaks or other control characters unescaped. */
export function spreadRecord(bytes: Buffer, start: number): SpreadRecord | null {
  if (bytes.toString('latin1', start, start + 2) !== '{"') return null;
  const next = bytes.indexOf(NEXT_RECORD, start);
  const text = bytes.toString('utf8', start, Math.min(next < 0 ? bytes.length : next, start + MAX_LINE_BYTES));
  const end = objectEnd(text, 0);
  if (end < 0 || !/^[ \t\r\0]*(?:\n|$)/.test(text.slice(end))) return null;
  const json = text.slice(0, end);
  // NUL is what a crash leaves in place of lost text.
  const record = json.includes('\0') ? undefined : parseJson(withStringsEscaped(json));
  return isFields(record) ? { record, breaks: json.split('\n').length - 1 } : null;
}

function withStringsEscaped(json: string): string {
  let escaped = '';
  let done = 0;
  for (let opening = json.indexOf('"'); opening >= 0; opening = json.indexOf('"', done)) {
    const end = closingQuote(json, opening) + 1;
    escaped += json.slice(done, opening);
    escaped += json.slice(opening, end).replace(CONTROL, (sign) => JSON.stringify(sign).slice(1, -1));
    done = end;
  }
  return escaped + json.slice(done);
}
