import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { detached } from '../input/detached.ts';
import { reading } from '../input/files.ts';
import { memoized } from '../input/memo.ts';
import { recordsIn } from './json/damage.ts';
import { asLines } from './json/reshaped.ts';
import { jsonStart } from './json/scan.ts';
import { type Fields, isFields, parseJson } from './json/value.ts';
import type { SourceFile } from './source-file.ts';

/** The start of a file, which is all that a reader sees to decide whether the file is its own. */
export interface Head {
  file: SourceFile;
  size: number;
  modifiedAt: number;
  text: string;
  /** `text` from where JSON begins, past any status message; empty if it has none. */
  json: string;
  /** Whether `text` is all of the file. */
  whole: boolean;
}

/** Enough for any bookkeeping that comes before a conversation. */
const MAX_LINES = 2000;
const MAX_PREAMBLE = 8192;

export function readHead(file: SourceFile, length: number): Head {
  const descriptor = reading(file.name, () => openSync(file.path, 'r'));
  try {
    const { size, mtimeMs: modifiedAt } = fstatSync(descriptor);
    const bytes = Buffer.allocUnsafe(Math.min(size, length));
    const count = reading(file.name, () => readSync(descriptor, bytes));
    const text = bytes.toString('utf8', 0, count);
    const start = jsonStart(text.slice(0, MAX_PREAMBLE));
    return { file, size, modifiedAt, text, json: start < 0 ? '' : text.slice(start), whole: size <= length };
  } finally {
    closeSync(descriptor);
  }
}

/** The head as it was before its records were indented or gathered in a list, if they may have been. */
export function headAsLines(head: Head): Head | null {
  const json = asLines(head.json);
  return json === null ? null : { ...head, file: { ...head.file, reshaped: true }, text: json, json };
}

/** The first records of a JSON Lines file, each parsed only when it is asked for. */
export function* headRecords({ json, whole }: Head): Generator<Fields> {
  for (let count = 0, start = 0; count < MAX_LINES && start < json.length; count++) {
    const end = json.indexOf('\n', start);
    if (end < 0 && !whole) return;
    const line = json.slice(start, end < 0 ? undefined : end);
    start += line.length + 1;
    if (!line.startsWith('{"') && !line.startsWith('{ "')) continue;
    const record = parseJson(line);
    if (isFields(record)) yield record;
    else yield* recordsIn(line.trimEnd()).records;
  }
}

const stringAfter = memoized(
  (key: string) => new RegExp(String.raw`(?<!\\)"${key}"\s{0,9}:\s{0,9}"((?:[^"\\]|\\["\\/]){0,4096})"`),
);

/** The first string with this key, at any depth, in JSON that may be cut short. */
export function firstString(json: string, key: string): string | undefined {
  const escaped = stringAfter(key).exec(json)?.[1];
  return escaped && detached(escaped.replace(/\\(.)/g, '$1'));
}
