import { projectRoot } from '../../config/project-root.ts';
import { fieldsOf, stringOf } from '../../transcripts/json/value.ts';
import type { Environment } from '../../transcripts/reader.ts';
import { READERS } from '../../transcripts/registry.ts';

/** What an agent program tells its MCP servers about the session that makes a call. */
export interface Caller {
  /** As `Session.host`; null for a client that is none of the known programs. */
  host: string | null;
  workspace: string;
  env: Environment;
  /** Claude Code gives it once, when it starts the server, so it may be that of a session which was since cleared. */
  sessionId?: string;
  /** The id that this very call has in the transcript. */
  callId?: string;
}

/** `client` is the name that the client gives itself, such as `codex-mcp-client`, and `meta` the request's metadata. */
export function callerOf(client: string | undefined, meta: unknown, env: Environment): Caller {
  const words = client?.toLowerCase().split(/[^a-z]+/) ?? [];
  const host = READERS.find((reader) => reader.locations && words.includes(reader.host.replace(/-.*/, '')))?.host;
  // Another program that was started from Claude Code's shell inherits its variables.
  const claude = host === undefined || host === 'claude-code' ? env : {};
  const fields = fieldsOf(meta);
  // A subagent of Codex has a thread of its own, and shares the session.
  const codexId = stringOf(fieldsOf(fields['x-codex-turn-metadata']).session_id ?? fields.threadId);
  return {
    host: host ?? null,
    workspace: projectRoot(claude.CLAUDE_PROJECT_DIR || '.'),
    env,
    sessionId: codexId || claude.CLAUDE_CODE_SESSION_ID || undefined,
    callId: stringOf(fields['claudecode/toolUseId']),
  };
}
