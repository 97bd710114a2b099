import type { CallFact } from '../facts/calls/call.ts';
import { findCalls } from '../facts/calls/find-calls.ts';
import { trialOf } from '../facts/policy/trial.ts';
import type { LiveCall, LiveSession } from './live.ts';
import type { CallPolicy } from './policy/call-policy.ts';
import { leaksOf } from './policy/leaks.ts';
import { demandsOn, policyFor } from './policy/load.ts';
import { leaking, objectionsTo, withoutLeave } from './policy/objections.ts';
import { touchingOwnFiles } from './policy/own-files.ts';
import { whileBroken } from './policy/repair.ts';
import { unread } from './policy/unread.ts';
import { rulingOn } from './policy/wording.ts';
import { MARKER_OPENING } from './redaction/marker.ts';
import type { Ruling } from './ruling.ts';
import { branchOf } from './workspace.ts';

/** Judges a call by itself, from the facts that the gate would find in it. The session is never read. */
export async function beforeCall(live: LiveSession, call: LiveCall): Promise<Ruling | null> {
  const loaded = await policyFor(live);
  if (!loaded.policy) return whileBroken(live, call, loaded.files, loaded.faults);
  const { policy, files } = loaded;
  const demands = demandsOn(call, policy);

  const where = { workspace: live.workspace.replaceAll('\\', '/'), branch: branchOf(live.workspace) };
  const session = trialOf(call, where);
  const fact = findCalls(session, policy.facts)[0] as CallFact;
  const particular = [
    ...objectionsTo(fact, demands),
    ...leaksOf(call, where, fact, policy.facts).flatMap((leak) => leaking(leak, demands)),
    ...touchingOwnFiles(live, fact, files),
    ...unread(call, fact, policy, demands),
  ];
  const erasure = await erasing(live, call, policy);
  if (erasure) return erasure;
  const objections = particular.some(({ effect }) => effect !== 'remind')
    ? particular
    : withoutLeave(fact, demands).concat(particular);
  return objections.length > 0 ? rulingOn(objections, policy.facts.patterns) : null;
}

/** Hardly any edit holds a marker, so what reads the file and finds its secrets is loaded late. */
async function erasing(live: LiveSession, call: LiveCall, policy: CallPolicy): Promise<Ruling | null> {
  const { action } = call;
  if (action.kind !== 'edit' || !demandsOn(call, policy).levels['secrets/exposed']) return null;
  if (!action.changes.some(({ added }) => added?.includes(MARKER_OPENING))) return null;
  return (await import('./redaction/edit.ts')).erasingSecret(live, call, policy.facts.patterns);
}
