import { weaklyMemoized } from '../input/memo.ts';
import type { CallFact } from './calls/call.ts';
import type { FileRef } from './calls/effect.ts';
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
  for (const work of all) {
    const seen = new Set<string>();
    for (; (calls[next]?.at.index ?? Infinity) < work.end; next++) addWrites(calls[next] as CallFact, seen, work);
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

function addWrites({ at, kind, effects }: CallFact, seen: Set<string>, { written }: Work): void {
  // A host that watches the disk also lists a subagent's files under the call that started it.
  if (kind === 'delegate') return;
  for (const effect of effects) {
    if (effect.kind !== 'write' || effect.happened !== 'yes' || effect.file.zone !== 'project') continue;
    const key = `${at.thread} ${effect.file.path}`;
    if (!seen.has(key)) written.push({ at, file: effect.file });
    seen.add(key);
  }
}
