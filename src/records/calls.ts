import type { CallFact } from '../facts/calls/call.ts';
import type { Effect, FileRef } from '../facts/calls/effect.ts';
import { decide } from '../facts/policy/decide.ts';
import { placeOf } from '../facts/policy/match.ts';
import type { Read } from '../facts/reads.ts';
import type { FactSettings } from '../facts/settings.ts';
import type { Command } from '../shell/command.ts';
import type { RestoredCall } from './approvals.ts';
import { isAbridged, lineOf, restoredCommands } from './commands.ts';
import { restoredEffect } from './effects.ts';
import type { SessionRecord } from './format/record.ts';
import { isRealEffect } from './pushes.ts';
import type { Timeline } from './timeline.ts';

type StoredCall = Extract<SessionRecord['events'][number], { call: string }>;

/** The calls, with the decisions of the policy that judges them now. `onAbridged` hears of each such command in turn. */
export function restoredCalls(
  record: SessionRecord,
  timeline: Timeline,
  settings: FactSettings,
  onAbridged: (command: Command) => void,
): { calls: RestoredCall[]; reads: Read[] } {
  const files = record.files.map((file) => withScratch(file, settings));
  const calls: RestoredCall[] = [];
  const reads: Read[] = [];
  record.events.forEach((event, index) => {
    const at = timeline.at(index);
    if ('context' in event) reads.push({ at, path: event.path, via: event.context });
    if (!('call' in event)) return;
    const commands = restoredCommands(event.commands, record.session.workspace);
    for (const [position, stored] of event.commands.entries())
      if (isAbridged(stored)) onAbridged(commands[position] as Command);
    const all = event.effects.map((effect) => restoredEffect(effect, commands, files));
    const effects = all.filter((effect) => isRealEffect(effect, settings.defaultBranch));
    at.text = event.call === 'shell' ? lineOf(commands) : textOf(event, effects);
    const fact = factOf(event, { at, commands, effects });
    fact.decisions = decide(fact, settings.policy);
    const parts = [...all.map((effect) => isRealEffect(effect, settings.defaultBranch)), ...commands, true];
    calls.push({
      fact,
      approval: event.approval,
      parts: parts.flatMap((isThere, position) => (isThere ? position : [])),
    });
    for (const effect of event.effects) {
      const file = 'read' in effect && !effect.unseen && files[effect.read];
      if (file) reads.push({ at, path: file.path, via: event.call === 'shell' ? 'shell' : 'tool' });
    }
  });
  return { calls, reads };
}

function withScratch(file: FileRef, { scratch }: FactSettings): FileRef {
  return scratch?.test(file.path) || scratch?.test(`${file.path}/`) ? { ...file, zone: 'scratch' } : file;
}

function factOf(stored: StoredCall, made: Pick<CallFact, 'at' | 'commands' | 'effects'>): CallFact {
  const { call: kind, tool, batch = made.at.index, status, permission, exit: exitCode, unanalysed } = stored;
  const ran = stored.commands.map((command) => command.ran);
  return {
    ...made,
    kind,
    tool,
    batch: String(batch),
    status,
    permission,
    exitCode,
    ran,
    analysed: !unanalysed,
    decisions: [],
  };
}

function textOf({ call, tool, argument }: StoredCall, effects: Effect[]): string {
  const places =
    call === 'read' || call === 'edit' || call === 'fetch' ? effects.flatMap((effect) => placeOf(effect) ?? []) : [];
  return `${tool} ${argument ?? [...new Set(places)].join(', ')}`.trimEnd();
}
