import { InputError } from '../../input/diagnostic.ts';
import { readBytes } from '../../input/files.ts';
import { MAX_LINE_BYTES, MAX_LINES, megabytes } from '../../input/limits.ts';
import type { Place } from '../../session/session.ts';
import type { SourceFile } from '../source-file.ts';
import { type Block, blocksOf } from './blocks.ts';
import { type DamageReport, mend } from './damage.ts';
import { reshapedRecords } from './reshaped.ts';
import { jsonStart } from './scan.ts';
import { spreadRecord } from './spread.ts';
import { type Fields, isFields, parseJson } from './value.ts';

export type RecordHandler = (record: Fields, place: Place) => void;

export interface Line extends Place {
  line: number;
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

const TOO_MANY_LINES = `The file is past the limit of ${MAX_LINES} lines. Leave it out.`;
const LINE_TOO_LONG = `The line is past the limit of ${megabytes(MAX_LINE_BYTES)}. Leave this file out.`;

const NEWLINE = 10;
const LONG_LINE = 2500;
const RUN_BYTES = 512 * 1024;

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
  const reader = new LineReader(file.name, handle, damaged, options);
  for (const block of bytes ? [{ bytes, isLast: true }] : blocksOf(file)) reader.read(block);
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

class LineReader {
  readonly #file: string;
  readonly #handle: RecordHandler;
  readonly #damaged: DamageReport;
  readonly #options: LineOptions;
  #line = 1;
  /** Whether there has been a record. */
  #begun = false;

  constructor(file: string, handle: RecordHandler, damaged: DamageReport, options: LineOptions) {
    this.#file = file;
    this.#handle = handle;
    this.#damaged = damaged;
    this.#options = options;
  }

  read(block: Block): void {
    for (let start = 0; start < block.bytes.length; ) {
      const next = this.#readWhole(block.bytes, start);
      start = next > start ? next : this.#readOdd(block, start);
    }
  }

  /**
   * Reads lines up to the first that is not one whole record, and returns where that starts. Parsing many before any is
   * handled keeps the parser in the processor's cache.
   */
  #readWhole(bytes: Buffer, start: number): number {
    const [file, first, handle, { shortcut }] = [this.#file, this.#line, this.#handle, this.#options];
    const records: Fields[] = [];
    const stop = Math.min(bytes.length, start + RUN_BYTES);
    let next = start;
    for (const place = { file, line: first }; next < stop; place.line++) {
      const end = lineEnd(bytes, next);
      const record = recordAt(bytes, next, end, place, shortcut);
      if (!record) break;
      records.push(record);
      next = end + 1;
    }
    records.forEach((record, position) => {
      handle(record, { file, line: first + position });
    });
    this.#line += records.length;
    this.#begun ||= records.length > 0;
    return next;
  }

  #readOdd({ bytes, isLast }: Block, start: number): number {
    const place = { file: this.#file, line: this.#line };
    const spread = spreadRecord(bytes, start);
    const breaks = spread?.breaks ?? 0;
    const end = endAfter(breaks, bytes, start);
    const text = bytes.toString('utf8', start, end).trim();
    // A brace alone is a cut record only where the file ends.
    const isCut = text === '{' && isLast && end + 1 >= bytes.length;
    const mayBeText = !isCut && (this.#options.amidText === true || !this.#begun);
    const records = spread ? [spread.record] : mend(text, mayBeText, place, this.#damaged);
    for (const record of records) this.#handle(record, place);
    this.#line += 1 + breaks;
    this.#begun ||= records.length > 0;
    return end + 1;
  }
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
