import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Report } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import type { TerminalOptions } from '../reporters/console/terminal.ts';
import type { Format } from '../reporters/formats.ts';
import { oneOf } from './flags.ts';
import { usesColour } from './terminal/colour.ts';
import { print } from './terminal/print.ts';

/** Text, whole or in pieces that are written in turn. */
type Text = string | Iterable<string>;

/** Each format loads only when it is used. */
const RENDERERS: Record<Format, (report: Report, terminal?: TerminalOptions) => Promise<Text>> = {
  console: async (report, terminal) => (await import('../reporters/console.ts')).renderConsole(report, terminal),
  json: async (report) => (await import('../reporters/json.ts')).jsonPieces(report),
  markdown: async (report) => (await import('../reporters/markdown.ts')).renderMarkdown(report),
  html: async (report) => (await import('../reporters/html/report.ts')).renderHtml(report),
  sarif: async (report) => (await import('../reporters/sarif.ts')).renderSarif(report),
  junit: async (report) => (await import('../reporters/junit.ts')).renderJunit(report),
};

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
export async function writeReport(report: Report, format: Format, file: string | undefined): Promise<void> {
  if (file) writeFile(file, await RENDERERS[format](report));
  const terminal = { colour: usesColour(process.stdout), columns: process.stdout.columns };
  for (const piece of piecesOf(await RENDERERS[file ? 'console' : format](report, terminal))) print(piece);
}

export function writeFile(file: string, text: Text, noun = 'report'): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writePieces(openSync(file, 'w'), piecesOf(text));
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

function piecesOf(text: Text): Iterable<string> {
  return typeof text === 'string' ? [text] : text;
}
