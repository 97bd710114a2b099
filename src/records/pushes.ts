// The default branch is known where a record is judged, and often not where it is written. So every push is stored
// as a push to the default branch too, and that act is dropped on reading unless it names the right one.
import { isDefaultBranch } from '../facts/acts/git.ts';
import { LOCAL_REMOTE } from '../facts/acts/git-push.ts';
import type { CallFact } from '../facts/calls/call.ts';
import type { Effect } from '../facts/calls/effect.ts';

export function withPossiblePushes(call: CallFact): CallFact {
  const acts = call.effects.filter((effect) => effect.kind === 'act');
  const settled = new Set(
    acts.filter(({ act }) => act === 'push_default_branch' || act === 'deploy').map(({ command }) => command),
  );
  const possible = acts
    .filter(({ act, targets, command }) => act === 'push' && targets.length > 0 && !settled.has(command))
    .filter(({ command }) => !command?.args.some((arg) => LOCAL_REMOTE.test(arg)))
    .map((push): Effect => ({ ...push, act: 'push_default_branch' }));
  return possible.length > 0 ? { ...call, effects: call.effects.concat(possible) } : call;
}

export function isRealEffect(effect: Effect, defaultBranch: string | null): boolean {
  if (effect.kind !== 'act' || effect.act !== 'push_default_branch' || effect.targets.length === 0) return true;
  return effect.targets.some((branch) => isDefaultBranch(branch, defaultBranch));
}
