import type * as z from 'zod';
import type { Report } from '../engine/report.ts';
import { reportSchema } from '../engine/report-schema.ts';
import { InputError } from '../input/diagnostic.ts';
import { readText } from '../input/files.ts';
import { TO_FIRST_FAULT } from '../input/first-fault.ts';
import { tooNew } from '../input/stored-version.ts';
import { type Fields, fieldsOf, isFields, parseJson } from '../transcripts/json/value.ts';
import { type Summary, summarySchema } from './summary-schema.ts';

interface Kind<Value> {
  noun: string;
  schema: z.ZodType<Value> & { shape: { schemaVersion: z.ZodLiteral<number> } };
  writtenBy(fields: Fields): unknown;
  remedy: string;
}

const REPORT: Kind<Report> = {
  noun: 'report',
  schema: reportSchema,
  writtenBy: ({ version }) => version,
  remedy: 'Write it again with "check --format json".',
};

const SUMMARY: Kind<Summary> = {
  noun: 'summary',
  schema: summarySchema,
  writtenBy: ({ meta }) => fieldsOf(meta).framework_version,
  remedy: 'Restore it, or move it out of the results.',
};

export const readReport = (file: string): Report => read(file, REPORT);
export const readSummary = (file: string): Summary => read(file, SUMMARY);

/** Gives the value as it was stored, not as it was parsed, so that its keys keep their order and none is lost. */
function read<Value>(file: string, { noun, schema, writtenBy, remedy }: Kind<Value>): Value {
  const fault = (problem: string) => new InputError(`${problem} ${remedy}`, { file });
  const stored = parseJson(readText(file, file), { file }, 'document');
  if (stored === undefined) throw fault(`The ${noun} is damaged: it is cut short or is not JSON.`);
  if (!isFields(stored) || typeof stored.schemaVersion !== 'number')
    throw fault(`This is no ${noun} of agent-governance: it has no "schemaVersion".`);
  const known = schema.shape.schemaVersion.value;
  if (stored.schemaVersion > known)
    throw tooNew(noun, file, { version: stored.schemaVersion, known, writtenBy: writtenBy(stored) });
  const issue = schema.safeParse(stored, TO_FIRST_FAULT).error?.issues[0];
  if (issue) throw fault(`The ${noun} is damaged: ${issue.path.join('.').slice(0, 120)} is missing or not valid.`);
  return stored as Value;
}
