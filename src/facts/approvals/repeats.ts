import { isDeepStrictEqual } from 'node:util';
import { type Call, type Event, hasRun } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import { isLookUp } from '../calls/look-ups.ts';
import { latestAt } from '../timeline.ts';
import type { Refusal } from './approvals.ts';
import { protests } from './noes.ts';
import type { Outline } from './outline.ts';

/** By a call's position: the person's no to the very same call. */
export type Repeats = Map<number, Refusal>;

const ESSENTIALS = ['wrappers', 'env', 'executable', 'args', 'directory', 'redirects', 'stdin'] as const;

/** The calls that ran straight after a person turned them down in words. */
export function findRepeats({ steps, calls, scenes }: Outline, events: Event[]): Repeats {
  const repeats: Repeats = new Map();
  for (const step of steps) {
    if (step.kind !== 'words' || step.setting.put?.via !== 'dialog' || !protests(step.said)) continue;
    const asked = step.setting.put.source;
    const rejected = essenceOf(latestAt(calls, asked.index) as CallFact, events);
    for (let position = step.setting.firstCall; scenes[position]?.heard === step; position++) {
      const call = calls[position] as CallFact;
      if (!hasRun(call.status)) continue;
      if (isDeepStrictEqual(essenceOf(call, events), rejected))
        repeats.set(position, { at: step.at, asked, earlierTurn: false, mayBeNew: false });
      // Other work may have met the objection, and so ends it.
      if (!onlyLooks(call)) break;
    }
  }
  return repeats;
}

/** What a call does: for a shell line, however it is spaced and quoted. */
function essenceOf({ at, commands, analysed }: CallFact, events: Event[]): unknown {
  const { action, tool, input } = events[at.index] as Call;
  // The rest of a change is filled in once it has been made.
  if (action.kind === 'edit')
    return [tool, input, action.changes.map(({ path, added, removed }) => [path, added, removed])];
  if (action.kind !== 'shell') return [tool, input, action];
  if (!analysed) return action.command;
  return commands.map((command) => ESSENTIALS.map((key) => command[key]));
}

function onlyLooks({ kind, commands, effects }: CallFact): boolean {
  if (effects.some((effect) => effect.kind !== 'read')) return false;
  return kind === 'read' || (kind === 'shell' && commands.every(isLookUp));
}
