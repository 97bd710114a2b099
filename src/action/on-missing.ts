import type { AgentSignals } from '../config/agent-signals.ts';
import type { Authorship } from '../engine/changes/unwritten.ts';
import type { Absence } from '../engine/missing.ts';
import { branchSignal, pullSignal } from '../github/agent-signals.ts';
import type { PullRequest } from '../github/pull-request.ts';
import type { WorkflowRun } from './connect.ts';
import type { Inputs } from './inputs.ts';

/** What the input `on-missing` makes of a run that found no transcript. Null leaves it an error. */
export async function absenceOf(
  inputs: Inputs,
  run: WorkflowRun,
  signals: AgentSignals,
  foundOldRecords = false,
): Promise<Absence | null> {
  const { pull, headSha, branch = '' } = run.target;
  const absence = (required: boolean, reason: string): Absence => ({
    required,
    reason: `No transcript was found${reason}.`,
    scope: pull ? scopeOf(pull) : headSha,
  });
  if (inputs.onMissing === 'skip') return absence(false, ', and `on-missing` is `skip`');
  // Where a transcript is always due, a path that leads to none is a mistake in the workflow.
  if (inputs.onMissing === 'fail') return inputs.transcripts.length > 0 && !foundOldRecords ? null : absence(true, '');
  const signal = pull ? await pullSignal(run.github, pull, signals) : branchSignal(branch, signals);
  return signal
    ? absence(true, `, though ${signal} marks this as an agent’s work`)
    : absence(false, ', and nothing in `agent_signals` marks this as an agent’s work');
}

/** Null where no transcript is asked for, or nothing marks the pull request as an agent's. */
export async function authorshipOf(
  inputs: Inputs,
  run: WorkflowRun,
  signals: AgentSignals,
): Promise<Authorship | null> {
  const { pull } = run.target;
  if (!pull || inputs.onMissing === 'skip') return null;
  const signal = await pullSignal(run.github, pull, signals);
  return signal ? { signal, scope: scopeOf(pull) } : null;
}

function scopeOf({ number }: PullRequest): string {
  return `pull request ${number}`;
}
