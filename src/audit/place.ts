import { resolve } from 'node:path';
import { AUDIT_FILE } from '../transcripts/audit-file.ts';
import type { Environment } from '../transcripts/reader.ts';

/** A variable and not a config key, so that a policy which does not load still has its denials logged. */
export const AUDIT_VARIABLE = 'AGENT_GOVERNANCE_AUDIT_LOG';

export interface LogPlace {
  path: string;
  /** The folder is the log's own, and is to be kept out of git. */
  isDefault: boolean;
}

/** Where the guard writes a project's log, and the gate looks for it. */
export function placeOfLog(workspace: string, env: Environment): LogPlace {
  const moved = env[AUDIT_VARIABLE]?.trim();
  return { path: resolve(workspace, moved || `.agent-governance/${AUDIT_FILE}`), isDefault: !moved };
}
