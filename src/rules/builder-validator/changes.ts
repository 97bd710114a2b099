import type { CallFact } from '../../facts/calls/call.ts';
import type { Act, Effect } from '../../facts/calls/effect.ts';
import { isLockFile } from '../../facts/calls/package-files.ts';
import { isScratch } from '../../facts/calls/scratch.ts';
import type { Delegation } from '../../facts/delegations/find-delegations.ts';
import type { Facts } from '../../facts/facts.ts';
import { hasRun } from '../../session/event.ts';
import type { Command } from '../../shell/command.ts';
import { isRooted, joinPath } from '../../shell/paths.ts';
import { patchedFolder } from './patches.ts';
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

export function changesOf({ calls, delegations, session }: Facts, roleOf: RoleOf): Change[] {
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
    for (const { effect, path } of changesIn(call, inDoubt, session.workspace)) {
      changes.push({ call, agent, delegation, effect, path });
    }
  }
  return changes;
}

const mayWrite = ({ kind }: CallFact): boolean => kind === 'shell' || kind === 'delegate' || kind === 'unknown';
const batchOf = ({ at, batch }: CallFact | Delegation): string => `${at.thread} ${batch}`;

function changesIn(call: CallFact, inDoubt: boolean, workspace: string | null): Pick<Change, 'effect' | 'path'>[] {
  const changes: Pick<Change, 'effect' | 'path'>[] = [];
  const naming = new Set(call.effects.filter(altersFile).map(({ command }) => command));
  for (const effect of call.effects) {
    if (effect.happened === 'no') continue;
    if (altersFile(effect)) {
      const { path, zone } = effect.file;
      const isObserved = call.kind !== 'edit' && !effect.command;
      if (zone === 'project' && !(isObserved && (inDoubt || isLockFile(path)))) changes.push({ effect, path });
    } else if (rewritesProject(effect, workspace) && !naming.has(effect.command)) changes.push({ effect, path: null });
  }
  return changes.concat(unseenPatches(call, workspace).map((effect) => ({ effect, path: null })));
}

/** A patch that is read from a file names no path, and so counts as a write to the project as a whole. */
function unseenPatches({ commands, ran, status }: CallFact, workspace: string | null): Effect[] {
  return commands.flatMap((command, index): Effect[] => {
    const folder = patchedFolder(command);
    if (folder === null || !hasRun(status) || ran[index] === 'no') return [];
    if (`${command.directory}${folder}`.includes('$') || !reachesProject(command, [folder], workspace)) return [];
    // A patch that does not fit changes nothing.
    const happened = status === 'ok' && ran[index] === 'yes' ? 'yes' : 'maybe';
    const file = { path: '.', zone: 'project', role: 'other', own: false } as const;
    return [{ kind: 'write', file, created: false, happened, command }];
  });
}

function altersFile(effect: Effect): effect is Extract<Effect, { kind: 'write' | 'delete' }> {
  return effect.kind === 'write' || effect.kind === 'delete';
}

function rewritesProject(effect: Effect, workspace: string | null): boolean {
  if (effect.kind !== 'act' || !REWRITING.includes(effect.act) || !effect.command) return false;
  const paths = effect.command.args.filter((arg) => /^(?!-).*[./]/.test(arg));
  return reachesProject(effect.command, paths.length > 0 ? paths : ['.'], workspace);
}

function reachesProject({ directory, remote }: Command, paths: string[], workspace: string | null): boolean {
  const targets = paths.map((path) => (isRooted(path) ? path : joinPath(directory, path)));
  const isInProject = (path: string) => (isRooted(path) ? `${path}/`.startsWith(`${workspace}/`) : !isScratch(path));
  return !remote && targets.some(isInProject);
}
