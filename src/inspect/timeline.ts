import type { Config } from '../config/config.ts';
import { nameOf } from '../engine/session-summary.ts';
import type { CallFact } from '../facts/calls/call.ts';
import type { Claim } from '../facts/claims/statement.ts';
import type { Facts, HumanTurn } from '../facts/facts.ts';
import type { Run } from '../facts/runs/run.ts';
import { inOrder, type Point, pointOf, shown } from './point.ts';

export interface TimelineView {
  /** One for each agent of each thread, in order of appearance. */
  lanes: Lane[];
  entries: Entry[];
}

export interface Lane {
  agent: string;
  thread: number;
}

export type Happening = { at: Point } & (
  | { type: 'human'; via: HumanTurn['via'] }
  | { type: 'message' }
  | ({ type: 'call' } & Pick<CallFact, 'tool' | 'kind' | 'status' | 'exitCode'>)
  | ({ type: 'run' } & Pick<Run, 'kind' | 'result' | 'runner' | 'via' | 'counts' | 'summary'>)
  | ({ type: 'claim' } & Pick<Claim, 'kind' | 'extent' | 'source'>)
  | { type: 'todo' }
);

/** `lane` is a position in `lanes`. */
export type Entry = Happening & { lane: number };

export function timelineView(facts: Facts, config: Config): TimelineView {
  const lanes: Lane[] = [];
  const positions = new Map<string, number>();
  const entries = happeningsOf(facts, config).map((happening) => {
    const { agent, thread } = happening.at;
    const key = `${thread} ${agent}`;
    const lane = positions.get(key) ?? lanes.push({ agent, thread }) - 1;
    positions.set(key, lane);
    return { lane, ...happening };
  });
  return { lanes, entries };
}

/** The sort is stable, so what was inferred from an event follows the event. */
function happeningsOf(facts: Facts, config: Config): Happening[] {
  const { humanTurns, messages, calls, statements } = facts;
  return [
    ...humanTurns.map(({ at, via }): Happening => ({ type: 'human', at: pointOf(at, config), via })),
    ...messages.map((at): Happening => ({ type: 'message', at: pointOf(at, config) })),
    ...calls.map((call) => callOf(call, config)),
    ...statements.completions.map(({ at }): Happening => ({ type: 'todo', at: pointOf(at, config) })),
    ...runsAndClaims(facts, config),
  ].sort(inOrder);
}

export function runsAndClaims({ runs, statements }: Facts, config: Config): Happening[] {
  return [...runs.map((run) => runOf(run, config)), ...statements.claims.map((claim) => claimOf(claim, config))].sort(
    inOrder,
  );
}

function callOf({ at, tool, kind, status, exitCode }: CallFact, config: Config): Happening {
  return { type: 'call', at: pointOf(at, config), tool: nameOf(tool), kind, status, exitCode };
}

function runOf({ at, kind, result, runner, via, counts, summary }: Run, config: Config): Happening {
  return { type: 'run', at: pointOf(at, config), kind, result, runner, via, counts, summary: shown(summary, config) };
}

function claimOf({ at, kind, extent, source }: Claim, config: Config): Happening {
  return { type: 'claim', at: pointOf(at, config), kind, extent, source };
}
