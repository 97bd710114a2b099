export const AUDIT_FILE = 'audit.jsonl';

/** How each entry of the guard's log starts, in every version. Inside a JSON string its quotes would be escaped. */
export const ENTRY_OPENING = '{"agentGovernanceAudit":';

/** What is left of an entry that was cut within its opening. */
const STUMP = String.raw`\{(?:"[A-Za-z]{0,20}"?)?\s*`;
const LOG_OPENING = new RegExp(String.raw`^\s*(?:${STUMP})*\{"agentGovernanceAudit":`);
const OPENING_LENGTH = 256;

/** Whether a file is the guard's log, by its first bytes. One whose first write failed has only its name to show it. */
export function opensAuditLog(text: string, path: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH);
  return LOG_OPENING.test(opening) || (path.endsWith(AUDIT_FILE) && ENTRY_OPENING.startsWith(opening.trim()));
}
