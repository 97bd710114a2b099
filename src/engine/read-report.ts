import { InputError } from '../input/diagnostic.ts';
import { isFields, parseJson } from '../transcripts/json/value.ts';
import type { Report } from './report.ts';
import { reportSchema } from './report-schema.ts';

/** A stored report, less the fields that a later release has added. It loads Zod: import it when it is needed. */
export function readReport(text: string, file: string): Report {
  const stored = parseJson(text);
  if (!isFields(stored)) throw notAReport(file, 'it is cut short or is not a JSON object');
  if (typeof stored.schemaVersion === 'number' && stored.schemaVersion > 1) {
    const message = `The report has schemaVersion ${stored.schemaVersion}, and this release reads 1. Upgrade agent-governance.`;
    throw new InputError(message, { file });
  }
  const { data, error } = reportSchema.safeParse(stored);
  if (!data) throw notAReport(file, `${error.issues[0]?.path.join('.')} is missing or not valid`);
  return data;
}

function notAReport(file: string, cause: string): InputError {
  return new InputError(`This is not a report: ${cause}. Write it again with \`check\`, or remove it.`, { file });
}
