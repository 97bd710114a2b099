import type { Action } from '../session/action.ts';
import type { Session } from '../session/session.ts';
import type { Environment } from '../transcripts/reader.ts';

/** A session that is still going on, as its host tells of it. */
export interface LiveSession {
  /** As `Session.host`. */
  host: string;
  /** As the session's transcript has it. */
  id: string;
  /** The project's root, where its config is. */
  workspace: string;
  env: Environment;
  /** Where a process that ends after one call may keep the compiled policy. It must be as safe as the program itself. */
  cacheFolder?: string;
  /** All that has happened so far; null if nothing is on record yet. It costs as much as the session is long. */
  read(): Promise<Session | null>;
}

/** A call that the agent is about to make, or has just made. */
export interface LiveCall {
  /** The host's own id for it, which its transcript will have too. */
  id: string | null;
  tool: string;
  input: unknown;
  action: Action;
  /** The agent or subagent that makes it. */
  agent: string;
  /** Where that is a subagent: the session's main agent, whose overrides hold for it too. */
  mainAgent?: string;
  cwd: string | null;
}
