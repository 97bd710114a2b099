import type { CallFact } from '../../facts/calls/call.ts';
import type { Act, Effect } from '../../facts/calls/effect.ts';
import type { Delegation } from '../../facts/delegations/find-delegations.ts';
import type { Facts } from '../../facts/facts.ts';
import type { RoleOf } from './roles.ts';

/** A change to the project's files, with the agent that made it. */
export interface Change {
  call: CallFact;
  agent: string;
  /** What that agent was asked to do; absent for the main agent. */
  delegation: Delegation | undefined;
  effect: Effect;
  /** Null where a command rewrites files that it does not name. */
  path: string | null;
}

const REWRITING: readonly Act[] = ['format', 'discard_work'];
/** Installing or building refreshes these without anyone meaning to. */
const LOCK_FILE = /(?:[.-]lock(?:b|\.json|\.yaml)?|\bgo\.sum)$/;

export function changesOf({ calls, delegations }: Facts, roleOf: RoleOf): Change[] {
  const byCall = new Map(delegations.map((each) => [each.at.index, each]));
  const byThread = new Map(delegations.toReversed().map((each) => [each.thread, each]));
  const actorOf = ({ at }: CallFact) => byCall.get(at.index)?.agent ?? at.agent;
  const building = new Set(
    calls.filter((call) => mayWrite(call) && roleOf(actorOf(call)) !== 'validator').map(batchOf),
  );
  const changes: Change[] = [];
  for (const call of calls) {
    const handed = byCall.get(call.at.index);
    // The subagent's own calls tell it better.
    if (handed && handed.thread !== null) continue;
    const [agent, delegation] = [actorOf(call), handed ?? byThread.get(call.at.thread)];
    // The host sees that a file changed during a step, not who changed it.
    const inDoubt = roleOf(agent) === 'validator' && delegation !== undefined && building.has(batchOf(delegation));
    for (const effect of call.effects) {
      const path = changedPath(effect, call);
      if (path === undefined) continue;
      const isObserved = call.kind !== 'edit' && !effect.command;
      if (isObserved && (inDoubt || LOCK_FILE.test(path ?? ''))) continue;
      changes.push({ call, agent, delegation, effect, path });
    }
  }
  return changes;
}

const mayWrite = ({ kind }: CallFact): boolean => kind === 'shell' || kind === 'delegate' || kind === 'unknown';
const batchOf = ({ at, batch }: CallFact | Delegation): string => `${at.thread} ${batch}`;

/** Undefined where the effect leaves the project's files alone. */
function changedPath(effect: Effect, { effects }: CallFact): string | null | undefined {
  if (effect.happened === 'no') return undefined;
  if (effect.kind === 'write' || effect.kind === 'delete') {
    return effect.file.zone === 'project' ? effect.file.path : undefined;
  }
  if (effect.kind !== 'act' || !REWRITING.includes(effect.act)) return undefined;
  const namesFiles = effects.some(
    ({ kind, command }) => command === effect.command && (kind === 'write' || kind === 'delete'),
  );
  return namesFiles ? undefined : null;
}
