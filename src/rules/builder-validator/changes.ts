import type { CallFact } from '../../facts/calls/call.ts';
import { altersFile } from '../../facts/calls/code-changes.ts';
import type { FileRef, Write } from '../../facts/calls/effect.ts';
import { isLockFile } from '../../facts/calls/package-files.ts';
import { restoredBy } from '../../facts/calls/restored.ts';
import { rewritesProject, snapshotUpdates, unseenPatches } from '../../facts/calls/unnamed-changes.ts';
import type { Delegation } from '../../facts/delegations/find-delegations.ts';
import type { Facts } from '../../facts/facts.ts';
import { joinPath } from '../../shell/paths.ts';
import type { RoleOf } from './roles.ts';
import { type Deed, Upkeep } from './upkeep.ts';

/** A change to the project's files, with the agent that made it. */
export interface Change extends Deed {
  call: CallFact;
  agent: string;
  /** What that agent was asked to do; absent for the main agent. */
  delegation: Delegation | undefined;
}

export function changesOf({ calls, delegations, session }: Facts, roleOf: RoleOf): Change[] {
  const byCall = new Map(delegations.map((each) => [each.at.index, each]));
  const byThread = new Map(delegations.toReversed().map((each) => [each.thread, each]));
  const actorOf = ({ at }: CallFact) => byCall.get(at.index)?.agent ?? at.agent;
  const building = new Set(
    calls.filter((call) => mayWrite(call) && roleOf(actorOf(call)) !== 'validator').map(batchOf),
  );
  const changes: Change[] = [];
  const written = new Map<string, FileRef>();
  const upkeep = new Upkeep(written);
  const asValidator = (call: CallFact, found: Deed[]): Deed[] =>
    upkeep.sift(call, found).concat(
      reversalsIn(call, written).map((effect) => ({ effect, path: effect.file.path })),
      snapshotUpdates(call, session.workspace).map((effect) => ({ effect, path: null })),
    );
  for (const call of calls) {
    const handed = byCall.get(call.at.index);
    // The subagent's own calls tell it better.
    if (handed && handed.thread !== null) continue;
    const [agent, delegation] = [actorOf(call), handed ?? byThread.get(call.at.thread)];
    const isValidator = roleOf(agent) === 'validator';
    // The host sees that a file changed during a step, not who changed it.
    const inDoubt = isValidator && delegation !== undefined && building.has(batchOf(delegation));
    const found = changesIn(call, inDoubt, session.workspace);
    noteWrites(found, written);
    for (const deed of isValidator ? asValidator(call, found) : found)
      changes.push({ call, agent, delegation, ...deed });
  }
  return changes;
}

function noteWrites(deeds: Deed[], written: Map<string, FileRef>): void {
  for (const { effect } of deeds) if (effect.kind === 'write') written.set(effect.file.path, effect.file);
}

/** To put back a file that the session wrote discards no person's work, and so is no act. It still undoes the build. */
function reversalsIn({ commands, ran, effects }: CallFact, written: Map<string, FileRef>): Write[] {
  return commands.flatMap((command, index) => {
    const happened = ran[index] ?? 'no';
    if (happened === 'no' || effects.some((effect) => effect.command === command)) return [];
    const files = restoredBy(command).flatMap((path) => written.get(joinPath(command.directory, path)) ?? []);
    return files.map((file): Write => ({ kind: 'write', file, created: false, happened, command }));
  });
}

const mayWrite = ({ kind }: CallFact): boolean => kind === 'shell' || kind === 'delegate' || kind === 'unknown';
const batchOf = ({ at, batch }: CallFact | Delegation): string => `${at.thread} ${batch}`;

function changesIn(call: CallFact, inDoubt: boolean, workspace: string | null): Deed[] {
  const changes: Deed[] = [];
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
