import type { Config } from '../config/config.ts';
import type { Lane } from '../engine/report.ts';
import { nameOf } from '../engine/sessions/summary.ts';
import { type Happening, happeningsOf, Lanes } from '../engine/timeline/happenings.ts';
import type { CallFact } from '../facts/calls/call.ts';
import type { Claim } from '../facts/claims/statement.ts';
import type { Facts, HumanTurn } from '../facts/facts.ts';
import type { Run } from '../facts/runs/run.ts';
import { type Point, pointOf, shown } from './point.ts';

export interface TimelineView {
  /** One for each agent of each thread, in order of appearance. */
  lanes: Lane[];
  entries: Entry[];
}

export type ShownHappening = { at: Point } & (
  | { type: 'human'; via: HumanTurn['via'] }
  | { type: 'message' }
  | ({ type: 'call' } & Pick<CallFact, 'tool' | 'kind' | 'status' | 'exitCode'>)
  | ({ type: 'run' } & Pick<Run, 'kind' | 'result' | 'runner' | 'via' | 'counts' | 'summary'>)
  | ({ type: 'claim' } & Pick<Claim, 'kind' | 'extent' | 'source'>)
  | { type: 'todo' }
);

/** `lane` is a position in `lanes`. */
export type Entry = ShownHappening & { lane: number };

export function timelineView(facts: Facts, config: Config): TimelineView {
  const lanes = new Lanes();
  const entries = happeningsOf(facts).map((each) => {
    const happening = shownHappening(each, config);
    return { lane: lanes.positionOf(happening.at), ...happening };
  });
  return { lanes: lanes.all, entries };
}

export function runsAndClaims(facts: Facts, config: Config): ShownHappening[] {
  return happeningsOf(facts)
    .filter(({ type }) => type === 'run' || type === 'claim')
    .map((each) => shownHappening(each, config));
}

function shownHappening(happening: Happening, config: Config): ShownHappening {
  const at = pointOf(happening.at, config);
  switch (happening.type) {
    case 'human':
      return { type: 'human', at, via: happening.turn.via };
    case 'call': {
      const { tool, kind, status, exitCode } = happening.call;
      return { type: 'call', at, tool: nameOf(tool), kind, status, exitCode };
    }
    case 'run': {
      const { kind, result, runner, via, counts, summary } = happening.run;
      return { type: 'run', at, kind, result, runner, via, counts, summary: shown(summary, config) };
    }
    case 'claim': {
      const { kind, extent, source } = happening.claim;
      return { type: 'claim', at, kind, extent, source };
    }
    default:
      return { type: happening.type, at };
  }
}
