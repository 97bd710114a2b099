import { InputError } from '../../input/diagnostic.ts';
import { readBytes } from '../../input/files.ts';
import { MAX_LINE_BYTES, MAX_LINES, megabytes } from '../../input/limits.ts';
import type { Place } from '../../session/session.ts';
import type { SourceFile } from '../source-file.ts';
import { type Block, blocksOf } from './blocks.ts';
import { reshapedRecords } from './reshaped.ts';
import { jsonStart, lastObjectStart, objectEnd } from './scan.ts';
import { spreadRecord } from './spread.ts';
import { type Fields, isFields, parseJson } from './value.ts';

export type RecordHandler = (record: Fields, place: Place) => void;

/** `recovered` means that nothing was lost. */
export type DamageReport = (place: Place, message: string, recovered?: boolean) => void;

export interface Line extends Place {
  line: number;
}

/** The next line, and whether there has been a record before it. */
interface Progress extends Line {
  begun: boolean;
}

/** A quicker way to the record of a long line. Where it gives none, the line is read as any other. */
type Shortcut = (line: Buffer, place: Line) => Fields | undefined;

export interface LineOptions {
  /** The content, where it is not the file's own bytes, as for a compressed file. */
  bytes?: Buffer;
  /** A stream may have stderr mixed in. Such lines are passed over quietly, but a cut record is still damage. */
  amidText?: boolean;
  shortcut?: Shortcut;
}

export const DAMAGED_LINE = 'The line is cut short or is not JSON, and was skipped.';

const TOO_MANY_LINES = `The file is past the limit of ${MAX_LINES} lines. Leave it out.`;
const LINE_TOO_LONG = `The line is past the limit of ${megabytes(MAX_LINE_BYTES)}. Leave this file out.`;

const NEWLINE = 10;
const LONG_LINE = 2500;
const RUN_LENGTH = 1000;

/** Hands over each record of a JSON Lines file. A damaged line is reported, and never hides the lines after it. */
export function readJsonLines(
  file: SourceFile,
  handle: RecordHandler,
  damaged: DamageReport,
  options: LineOptions = {},
): void {
  const { bytes } = options;
  if (file.reshaped) {
    readReshaped((bytes ?? readBytes(file.path, file.name)).toString('utf8'), file.name, handle, damaged);
    return;
  }
  let progress: Progress = { file: file.name, line: 1, begun: false };
  for (const block of bytes ? [{ bytes, isLast: true }] : blocksOf(file))
    progress = readLines(block, progress, handle, damaged, options);
}

function readReshaped(content: string, file: string, handle: RecordHandler, damaged: DamageReport): void {
  const start = Math.max(jsonStart(content), 0);
  const linesBefore = content.slice(0, start).split('\n').length - 1;
  for (const { text, line } of reshapedRecords(content.slice(start))) {
    const place = { file, line: linesBefore + line };
    const record = parseJson(text, place);
    if (isFields(record)) handle(record, place);
    else damaged(place, 'The JSON is cut short or is not valid from here, and part of it was skipped.');
  }
}

function readLines(
  { bytes, isLast }: Block,
  progress: Progress,
  handle: RecordHandler,
  damaged: DamageReport,
  options: LineOptions,
): Progress {
  const { amidText = false, shortcut } = options;
  const { file } = progress;
  let { line, begun } = progress;
  for (let start = 0; start < bytes.length; ) {
    const { records, next } = wholeRecordsAt(bytes, start, { file, line }, shortcut);
    for (const record of records) handle(record, { file, line: line++ });
    begun ||= records.length > 0;
    start = next;
    if (records.length === RUN_LENGTH || start >= bytes.length) continue;

    const place = { file, line };
    const spread = spreadRecord(bytes, start);
    const end = endAfter(spread?.breaks ?? 0, bytes, start);
    const text = spread ? '' : bytes.toString('utf8', start, end).trim();
    // A brace alone is a cut record only where the file ends.
    const mayBeText = (amidText || !begun) && (text !== '{' || end + 1 < bytes.length || !isLast);
    const mended = spread ? [spread.record] : mend(text, mayBeText, place, damaged);
    for (const record of mended) handle(record, place);
    begun ||= mended.length > 0;
    line += 1 + (spread?.breaks ?? 0);
    start = end + 1;
  }
  return { file, line, begun };
}

/** Up to the first line that is not one whole record. Parsing many before handling any keeps the parser in the cache. */
function wholeRecordsAt(bytes: Buffer, start: number, { file, line }: Line, shortcut?: Shortcut) {
  const records: Fields[] = [];
  const { length } = bytes;
  let next = start;
  for (const place = { file, line }; next < length && place.line < line + RUN_LENGTH; place.line++) {
    const end = lineEnd(bytes, next);
    const record = recordAt(bytes, next, end, place, shortcut);
    if (!record) break;
    records.push(record);
    next = end + 1;
  }
  return { records, next };
}

function recordAt(bytes: Buffer, start: number, end: number, place: Line, shortcut?: Shortcut): Fields | undefined {
  if (place.line > MAX_LINES) throw new InputError(TOO_MANY_LINES, { file: place.file });
  if (end - start > LONG_LINE) {
    if (end - start > MAX_LINE_BYTES) throw new InputError(LINE_TOO_LONG, place);
    const record = shortcut?.(bytes.subarray(start, end), place);
    if (record) return record;
  }
  const text = bytes.toString('utf8', start, end).trim();
  return text[0] === '{' ? (parseJson(text, place) as Fields | undefined) : undefined;
}

/** The end of the line that is so many further on than the one which starts at `start`. */
function endAfter(lines: number, bytes: Buffer, start: number): number {
  let end = lineEnd(bytes, start);
  for (let passed = 0; passed < lines; passed++) end = lineEnd(bytes, end + 1);
  return end;
}

function lineEnd(bytes: Buffer, start: number): number {
  const newline = bytes.indexOf(NEWLINE, start);
  return newline < 0 ? bytes.length : newline;
}

function mend(line: string, mayBeText: boolean, place: Place, damaged: DamageReport): Fields[] {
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
