import { basename } from 'node:path';

export const AUDIT_FILE = 'audit.jsonl';

/** How each entry of the guard's log starts, in every version. Inside a JSON string its quotes would be escaped. */
export const ENTRY_OPENING = '{"agentGovernanceAudit":';
export const OPENING_LENGTH = 256;

/** What is left of an entry that was cut within its opening. */
const STUMP = String.raw`\{(?:"[A-Za-z]{0,20}"?)?\s*`;
const LOG_OPENING = new RegExp(String.raw`^\s*(?:${STUMP})*\{"agentGovernanceAudit":`);
const ONLY_STUMPS = new RegExp(String.raw`^\s*(?:${STUMP})*$`);

/** Whether a text that is meant to be the guard's log starts as one, or has not got that far. */
export function mayBeAuditLog(text: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH);
  return LOG_OPENING.test(opening) || ONLY_STUMPS.test(opening);
}

/** Whether a file is the guard's log, by its first bytes. One whose first write failed has only its name to show it. */
export function isAuditLog(text: string, path: string): boolean {
  return basename(path) === AUDIT_FILE ? mayBeAuditLog(text) : LOG_OPENING.test(text.slice(0, OPENING_LENGTH));
}
