import { weaklyMemoized } from '../input/memo.ts';
import type { CallFact } from './calls/call.ts';
import type { Effect, FileRef } from './calls/effect.ts';
import type { Facts, HumanTurn } from './facts.ts';
import type { Moment } from './moment.ts';

/** One request of a person's, and what was written for it. */
export interface Work {
  /** The request, then what the person added while it was in hand. Empty before anyone is seen to speak. */
  said: HumanTurn[];
  /** It spans the events from `start` up to, but not including, `end`. */
  start: number;
  end: number;
  /** Each thread's first write to each project file, in order. */
  written: { at: Moment; file: FileRef }[];
}

/** A session's requests, in order. Together they span it. */
export const workOf = weaklyMemoized(findWork);

function findWork({ humanTurns, calls }: Facts): Work[] {
  const all = requestsIn(humanTurns);
  let next = 0;
  let seen: Set<string>[] = [];
  for (let position = 0; position < calls.length; position++) {
    const { at, kind, effects } = calls[position] as CallFact;
    // A host that watches the disk also lists a subagent's files under the call that started it.
    if (effects.length === 0 || kind === 'read' || kind === 'delegate') continue;
    for (; at.index >= (all[next] as Work).end; next++) seen = [];
    addWrites(at, effects, seen, all[next] as Work);
  }
  return all;
}

function requestsIn(turns: HumanTurn[]): Work[] {
  let current: Work = { said: [], start: 0, end: Infinity, written: [] };
  const all = [current];
  for (const turn of turns) {
    if (turn.via === 'prompt' || turn.via === 'command' || turn.via === 'unseen') {
      current.end = turn.at.index;
      current = { said: [], start: turn.at.index, end: Infinity, written: [] };
      all.push(current);
    }
    current.said.push(turn);
  }
  return all;
}

/** `seen` holds the paths that each thread has written for this request. */
function addWrites(at: Moment, effects: Effect[], seen: Set<string>[], { written }: Work): void {
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect;
    if (effect.kind !== 'write' || effect.happened !== 'yes' || effect.file.zone !== 'project') continue;
    const paths = seen[at.thread] ?? new Set();
    if (!paths.has(effect.file.path)) written.push({ at, file: effect.file });
    seen[at.thread] = paths.add(effect.file.path);
  }
}
