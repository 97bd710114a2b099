import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import type { Report } from '../engine/report.ts';
import { InputError } from '../input/diagnostic.ts';
import { renderConsole } from '../reporters/console.ts';
import { renderJson } from '../reporters/json.ts';
import { renderMarkdown } from '../reporters/markdown.ts';
import { oneOf } from './flags.ts';

const RENDERERS = {
  console: (report: Report, colour: boolean) => renderConsole(report, { colour }),
  json: (report: Report) => renderJson(report),
  markdown: (report: Report) => renderMarkdown(report, {}),
};

type Format = keyof typeof RENDERERS;

export const FORMATS = Object.keys(RENDERERS) as Format[];

const BY_EXTENSION: Record<string, Format> = { '.json': 'json', '.md': 'markdown' };

export function formatOf({ format, output }: { format?: string; output?: string }): Format {
  if (typeof format === 'string') return oneOf('format', format, FORMATS);
  return (typeof output === 'string' && BY_EXTENSION[extname(output).toLowerCase()]) || 'console';
}

/** With a file to write, the terminal still gets the console report. */
export function writeReport(report: Report, format: Format, file: string | undefined): void {
  if (file) writeFile(file, RENDERERS[format](report, false));
  const colour = process.stdout.isTTY === true && process.stdout.hasColors();
  process.stdout.write(RENDERERS[file ? 'console' : format](report, colour));
}

function writeFile(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new InputError(`The report cannot be written here (${(error as Error).message}). Choose another --output.`, {
      file,
    });
  }
}
