import { readBytes } from '../input/files.ts';
import { MAX_FILE_BYTES } from '../input/limits.ts';
import { readHead } from './head.ts';
import { fieldsOf, parseJson } from './json/value.ts';
import type { SourceFile } from './source-file.ts';

const KEY = 'agentGovernanceRecord';
const OPENING = /^\s*\{\s*"agentGovernanceRecord"\s*:/;
const OPENING_BYTES = 256;

/** Whether a text starts as a record does, whichever version it is of and however it goes on. */
export function opensRecord(text: string): boolean {
  return OPENING.test(text.slice(0, OPENING_BYTES));
}

/** A tool that reorders keys may have put the first one anywhere. */
export function isRecordFile(file: SourceFile): boolean {
  const { text, size } = readHead(file, OPENING_BYTES);
  if (opensRecord(text)) return true;
  if (!text.trimStart().startsWith('{') || size > MAX_FILE_BYTES) return false;
  const bytes = readBytes(file.path, file.name);
  return (
    bytes.includes(`"${KEY}"`) && KEY in fieldsOf(parseJson(new TextDecoder().decode(bytes), undefined, 'document'))
  );
}
