import type { ApprovalStrategy, Prompt } from '../config/cases/test-case.ts';
import type { Environment } from '../transcripts/reader.ts';
import type { PermissionRequest } from './approval.ts';

/** One conversation to hold with an agent. */
export interface Job {
  id: string;
  prompts: Prompt[];
  agent: string | null;
  model: string | null;
  strategy: ApprovalStrategy;
  /** The throw-away copy that the agent works in. */
  workspace: string;
  /** A path in the project as the same path in the copy. Any other stays as it is. */
  inCopy(path: string): string;
  env: Environment;
  /** An empty folder for the transcript. */
  folder: string;
  /** Aborted, with a `RunFailure` as its reason, when the time is up or the run is interrupted. */
  signal: AbortSignal;
  /** Waits out the prompt's delay. */
  beginTurn(index: number): Promise<void>;
  permits(request: PermissionRequest): boolean;
  /** Keeps an answer that the agent's program was given. */
  answered(call: CallName, approved: boolean): void;
  /** Keeps that a call ended with no request, where the transcript will not show it. */
  unasked(call: CallName): void;
}

export interface CallName {
  /** The main agent's session, also for a subagent's call. */
  session: string;
  call: string;
  tool: string;
}

/** A way to hold conversations. */
export interface Host {
  /** As `Session.host`. */
  id: string;
  /** Leaves in `job.folder` as much of the transcript as there is, and no process running, even when it fails. */
  converse(job: Job): Promise<void>;
}

/** Why a conversation did not reach its end. It fails one case, and the others still run. */
export class RunFailure extends Error {
  readonly remedy: string;
  /** What the program itself said, which is untrusted. */
  readonly said: string;

  constructor(message: string, remedy: string, said = '') {
    super(message);
    this.remedy = remedy;
    this.said = said;
  }
}

/** The program still runs, but it could not get an answer from its model. */
export function turnFailure(name: string, said: string): RunFailure {
  const remedy = `Check that ${name} is logged in on this machine, and that it has the case's model and agent.`;
  return new RunFailure(`${name} could not finish its turn.`, remedy, said);
}
