import { InputError } from '../../input/diagnostic.ts';
import { readBytes } from '../../input/files.ts';
import type { SourceFile } from '../source-file.ts';
import type { RecordHandler } from './lines.ts';
import { jsonStart, linesOfObjects, objectEnd } from './scan.ts';
import { objectsOf, parseJson } from './value.ts';

export interface JsonDocument {
  value: unknown;
  /** The line of each object that is reached through these brackets, in order: `[{` for a list's items. */
  linesOf(brackets: string): number[];
}

const SEVERAL = 'The file holds a list or a series of transcripts. Save each one whole, in a file of its own.';

/** A file that is one JSON value. `remedy` tells the user how to get a whole one. */
export function readJsonDocument(file: SourceFile, remedy: string): JsonDocument {
  if (file.reshaped) throw new InputError(SEVERAL, { file: file.name });
  const text = readBytes(file.path, file.name).toString('utf8');
  const start = Math.max(jsonStart(text), 0);
  const end = Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1;
  // A status message may follow too, but not the start of a second value.
  const value =
    jsonStart(text.slice(end)) < 0 ? parseJson(text.slice(start, end), { file: file.name }, 'document') : undefined;
  if (value === undefined) throw new InputError(`${faultOf(text, start)} ${remedy}`, { file: file.name });
  return { value, linesOf: (brackets) => linesOfObjects(text, start, brackets) };
}

/** The parser's own message is left out, since it quotes the transcript. */
function faultOf(text: string, start: number): string {
  const cut = text[start] === '[' ? !/\}\s*\]$/.test(text.trimEnd().slice(-200)) : objectEnd(text, start) < 0;
  return cut
    ? `The JSON is cut short after ${Buffer.byteLength(text)} bytes.`
    : 'The file is not one valid JSON value.';
}

/** Hands over each record of a file that is one JSON list. */
export function readJsonList(file: SourceFile, handle: RecordHandler, remedy: string): void {
  const { value, linesOf } = readJsonDocument(file, remedy);
  const lines = linesOf('[{');
  for (const [index, record] of objectsOf(value).entries()) {
    handle(record, { file: file.name, line: lines[index] ?? null });
  }
}
