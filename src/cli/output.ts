import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Report } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import { type Format, RENDERERS } from '../reporters/formats.ts';
import { oneOf } from './flags.ts';
import { usesColour } from './terminal/colour.ts';
import { print } from './terminal/print.ts';

const FORMATS = Object.keys(RENDERERS) as Format[];

export const OUTPUT_FLAGS = {
  format: {
    value: 'name',
    short: 'f',
    help: `${FORMATS.join(', ')}. Default: by the extension of --output, else console.`,
  },
  output: { value: 'file', short: 'o', help: 'Write the report to this file.' },
} as const;

const BY_EXTENSION: [RegExp, Format][] = [
  [/\.sarif(?:\.json)?$/i, 'sarif'],
  [/\.json$/i, 'json'],
  [/\.md$/i, 'markdown'],
  [/\.html?$/i, 'html'],
  [/\.xml$/i, 'junit'],
];

export function formatOf({ format, output }: { format?: string; output?: string }): Format {
  if (typeof format === 'string') return oneOf('format', format, FORMATS);
  return BY_EXTENSION.find(([extension]) => extension.test(output ?? ''))?.[1] ?? 'console';
}

/** With a file to write, the terminal still gets the console report. */
export function writeReport(report: Report, format: Format, file: string | undefined): void {
  if (file) writeFile(file, RENDERERS[format](report, {}));
  const terminal = { colour: usesColour(process.stdout), columns: process.stdout.columns };
  for (const piece of RENDERERS[file ? 'console' : format](report, terminal)) print(piece);
}

/** `text` is whole, or in pieces that are written in turn. */
export function writeFile(file: string, text: string | Iterable<string>, noun = 'report'): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writePieces(openSync(file, 'w'), typeof text === 'string' ? [text] : text);
  } catch (error) {
    throw new InputError(`The ${noun} cannot be written here (${(error as Error).message}). Choose another --output.`, {
      file,
    });
  }
}

function writePieces(descriptor: number, pieces: Iterable<string>): void {
  try {
    for (const piece of pieces) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}
