import { findCalls } from '../../facts/calls/find-calls.ts';
import { bringsOutsideContent } from '../../facts/injections/outside.ts';
import { trialOf } from '../../facts/policy/trial.ts';
import type { LiveCall, LiveSession } from '../live.ts';
import type { CallPolicy } from '../policy/call-policy.ts';

/** Whether the gate would take the result of this call for outside content. */
export function isOutside({ workspace }: LiveSession, call: LiveCall, { facts }: CallPolicy): boolean {
  const trial = trialOf(call, { workspace: workspace.replaceAll('\\', '/'), branch: null });
  return findCalls(trial, facts).some(bringsOutsideContent);
}
