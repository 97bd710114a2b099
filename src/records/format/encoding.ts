import { hash } from 'node:crypto';
import { InputError } from '../../input/diagnostic.ts';
import { TO_FIRST_FAULT } from '../../input/first-fault.ts';
import { tooNew } from '../../input/stored-version.ts';
import { type Fields, isFields, parseJson } from '../../transcripts/json/value.ts';
import { FORMAT_VERSION, recordSchema, type SessionRecord } from './record.ts';
import { packed } from './rows.ts';

/** One line for each item of a list, so that a person can read what they are about to publish. */
export function encodeRecord(record: SessionRecord, writtenBy: string): string {
  const body = packed(recordSchema, record) as Fields;
  const entries = Object.entries({
    agentGovernanceRecord: FORMAT_VERSION,
    writtenBy,
    checksum: checksumOf(body),
    ...body,
  });
  const lines = entries.map(([key, value]) => {
    const isTable = Array.isArray(value) && typeof value[0] === 'object';
    return `"${key}":${isTable ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]` : JSON.stringify(value)}`;
  });
  return `{${lines.join(',\n')}}\n`;
}

export function decodeRecord(text: string, file: string): SessionRecord {
  const parsed = parseJson(text, { file }, 'document');
  if (!isFields(parsed)) throw damaged(file, 'it is cut short or is not JSON');
  const { agentGovernanceRecord: version, writtenBy, checksum, ...body } = parsed;
  if (typeof version === 'number' && version > FORMAT_VERSION)
    throw tooNew('record', file, { version, known: FORMAT_VERSION, writtenBy });
  if (version !== FORMAT_VERSION) throw damaged(file, 'it names no version of the format');
  const { data, error } = recordSchema.safeParse(body, TO_FIRST_FAULT);
  if (!data) throw damaged(file, `${error.issues[0]?.path.join('.').slice(0, 80)} is missing or not valid`);
  if (checksum !== checksumOf(body)) throw damaged(file, 'its content does not match its checksum');
  return data;
}

export function damaged(file: string, cause: string): InputError {
  return new InputError(`The record is damaged or was edited: ${cause}. Export the session again.`, { file });
}

/** Of the values, whatever the spacing and the order of keys. It shows accidents; anyone can work it out again. */
export function checksumOf(body: Fields): string {
  const sorted = (_: string, value: unknown) =>
    isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return hash('sha256', JSON.stringify(body, sorted)).slice(0, 16);
}
