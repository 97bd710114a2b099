import { readHead } from './head.ts';
import type { SourceFile } from './source-file.ts';

const OPENING = /^\s*\{\s*"agentGovernanceRecord"\s*:/;
const OPENING_BYTES = 256;

/** Whether a text starts as a record does, whichever version it is of and however it goes on. */
export function opensRecord(text: string): boolean {
  return OPENING.test(text.slice(0, OPENING_BYTES));
}

export function isRecordFile(file: SourceFile): boolean {
  return opensRecord(readHead(file, OPENING_BYTES).text);
}
