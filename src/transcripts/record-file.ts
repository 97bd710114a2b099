import { readHead } from './head.ts';
import type { SourceFile } from './source-file.ts';

/** How `export` ends a record's name. It is a convention: a record is known by its content. */
export const RECORD_SUFFIX = '.record.json';

const OPENING = /^\s*\{\s*"agentGovernanceRecord"\s*:/;
const OPENING_BYTES = 256;

/** Whether a text starts as a record does, whichever version it is of and however it goes on. */
export function opensRecord(text: string): boolean {
  return OPENING.test(text.slice(0, OPENING_BYTES));
}

export function isRecordFile(file: SourceFile): boolean {
  return opensRecord(readHead(file, OPENING_BYTES).text);
}
