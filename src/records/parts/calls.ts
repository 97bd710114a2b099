import type { CallFact } from '../../facts/calls/call.ts';
import type { Effect, FileRef } from '../../facts/calls/effect.ts';
import type { Moment } from '../../facts/moment.ts';
import { decide } from '../../facts/policy/decide.ts';
import { placeOf } from '../../facts/policy/match.ts';
import type { Read } from '../../facts/reads.ts';
import type { FactSettings } from '../../facts/settings.ts';
import type { Command } from '../../shell/command.ts';
import type { SessionRecord } from '../format/record.ts';
import { isRealEffect } from '../pushes.ts';
import { itemAt } from '../table.ts';
import type { Timeline } from '../timeline.ts';
import { isAbridged, lineOf, restoredCommands } from './commands.ts';
import { restoredEffect } from './effects.ts';
import type { RestoredCall } from './restore-approvals.ts';

type StoredCall = Extract<SessionRecord['events'][number], { call: string }>;

export interface Restoring {
  record: SessionRecord;
  timeline: Timeline;
  settings: FactSettings;
  /** Hears of each command that lacks some of its words, in order. */
  onAbridged(command: Command): void;
}

/** The calls, with the decisions of the policy that judges them now. */
export function restoredCalls(restoring: Restoring): RestoredCall[] {
  const { record, timeline, settings } = restoring;
  const files = record.files.map((file) => withScratch(file, settings));
  return record.events.flatMap((event, index) =>
    'call' in event ? restoredCall(event, timeline.at(index), files, restoring) : [],
  );
}

function restoredCall(
  stored: StoredCall,
  at: Moment,
  files: FileRef[],
  { settings, onAbridged }: Restoring,
): RestoredCall {
  const commands = restoredCommands(stored.commands);
  for (const [position, each] of stored.commands.entries())
    if (isAbridged(each)) onAbridged(itemAt(commands, position));
  const all = stored.effects.map((effect) => restoredEffect(effect, commands, files));
  const isReal = all.map((effect) => isRealEffect(effect, settings.defaultBranch));
  const effects = all.filter((_, position) => isReal[position]);
  // Other facts refer to this moment, and show the call by it.
  at.text = stored.call === 'shell' ? lineOf(commands) : textOf(stored, effects);
  const fact = factOf(stored, { at, commands, effects });
  fact.decisions = decide(fact, settings.policy);
  const parts = Array.from({ length: all.length + commands.length + 1 }, (_, position) => position);
  return { fact, approval: stored.approval, parts: parts.filter((position) => isReal[position] ?? true) };
}

export function restoredReads({ events, files }: SessionRecord, timeline: Timeline): Read[] {
  return events.flatMap((event, index): Read[] => {
    const at = timeline.at(index);
    if ('context' in event) return [{ at, path: event.path, via: event.context }];
    if (!('call' in event)) return [];
    const via = event.call === 'shell' ? 'shell' : 'tool';
    return event.effects.flatMap((effect) =>
      'read' in effect && !effect.unseen ? { at, path: itemAt(files, effect.read).path, via } : [],
    );
  });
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
    logged: stored.logged || undefined,
    exitCode,
    ran,
    analysed: !unanalysed,
    pastLimit: stored.pastLimit || undefined,
    decisions: [],
  };
}

function textOf({ call, tool, argument }: StoredCall, effects: Effect[]): string {
  const places =
    call === 'read' || call === 'edit' || call === 'fetch' ? effects.flatMap((effect) => placeOf(effect) ?? []) : [];
  return `${tool} ${argument ?? [...new Set(places)].join(', ')}`.trimEnd();
}
