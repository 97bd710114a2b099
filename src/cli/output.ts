import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import type { Report } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import { FORMATS, type Format, render } from '../reporters/formats.ts';
import { oneOf } from './flags.ts';
import { print } from './print.ts';

export { FORMATS };

const BY_EXTENSION: Record<string, Format> = { '.json': 'json', '.md': 'markdown' };

export function formatOf({ format, output }: { format?: string; output?: string }): Format {
  if (typeof format === 'string') return oneOf('format', format, FORMATS);
  return (typeof output === 'string' && BY_EXTENSION[extname(output).toLowerCase()]) || 'console';
}

/** With a file to write, the terminal still gets the console report. */
export function writeReport(report: Report, format: Format, file: string | undefined): void {
  if (file) writeFile(file, render(report, format));
  const colour = process.stdout.isTTY === true && process.stdout.hasColors();
  print(render(report, file ? 'console' : format, { colour }));
}

export function writeFile(file: string, text: string, noun = 'report'): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new InputError(`The ${noun} cannot be written here (${(error as Error).message}). Choose another --output.`, {
      file,
    });
  }
}
