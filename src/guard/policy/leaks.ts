import { resolve } from 'node:path';
import type { CallFact } from '../../facts/calls/call.ts';
import { trialOf } from '../../facts/policy/trial.ts';
import { findLeaks, type Leak } from '../../facts/secrets/find-leaks.ts';
import type { FileChange } from '../../session/action.ts';
import type { LiveCall } from '../live.ts';
import { plainText } from '../workspace.ts';
import type { CallPolicy } from './call-policy.ts';

type Where = { workspace: string; branch: string | null };

/** To keep a credential that a file already holds is no leak. A transcript would show that; here the disk must. */
export function leaksOf(call: LiveCall, where: Where, fact: CallFact, settings: CallPolicy['facts']): Leak[] {
  const leaks = findLeaks(trialOf(call, where), [fact], settings);
  if (leaks.length === 0 || call.action.kind !== 'edit') return leaks;
  const changes = call.action.changes.map((change) => withOriginal(change, call.cwd ?? where.workspace));
  return findLeaks(trialOf({ ...call, action: { kind: 'edit', changes } }, where), [fact], settings);
}

function withOriginal(change: FileChange, cwd: string): FileChange {
  const path = resolve(cwd, change.path);
  const original = plainText(path);
  return original === null ? change : { ...change, path, original };
}
