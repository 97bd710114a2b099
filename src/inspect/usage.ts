import type { Config } from '../config/config.ts';
import { nameOf } from '../engine/sessions/summary.ts';
import { inOrder } from '../engine/timeline/happenings.ts';
import type { Facts } from '../facts/facts.ts';
import type { Moment } from '../facts/moment.ts';
import { groupBy } from '../input/group.ts';
import type { ModelUsage } from '../session/session.ts';
import { type Count, countsOf } from './counts.ts';
import { type Point, pointOf } from './point.ts';

export interface UsageView {
  agents: AgentUsage[];
  switches: AgentSwitch[];
  models: ModelTokens[];
}

export interface AgentUsage {
  name: string;
  /** Milliseconds, without the waits for a person's next words. Null where the form keeps no times. */
  duration: number | null;
  messages: number;
  calls: number;
  tools: Count[];
}

export interface AgentSwitch {
  at: Point;
  from: string;
  to: string;
  /** `switch`: another agent took over the same conversation. */
  via: 'switch' | 'delegation';
}

export interface ModelTokens extends ModelUsage {
  /** Dollars. A transcript prices the session as a whole, so this is known only where one model did all of it. */
  cost: number | null;
}

interface Step {
  at: Moment;
  kind: 'human' | 'message' | 'call';
}

export function usageView(facts: Facts, config: Config): UsageView {
  const { usage, cost } = facts.session;
  const steps = stepsOf(facts);
  const pairs = pairsOf(steps);
  const arrivals = groupBy(pairs, ([, step]) => step.at.agent);
  const calls = groupBy(facts.calls, ({ at }) => at.agent);
  return {
    agents: [...groupBy(steps, ({ at }) => at.agent)].map(([name, own]) => ({
      name: nameOf(name),
      duration: own.some(({ at }) => at.time !== null) ? activeTime(arrivals.get(name) ?? []) : null,
      messages: own.filter(({ kind }) => kind === 'message').length,
      calls: calls.get(name)?.length ?? 0,
      tools: countsOf((calls.get(name) ?? []).map(({ tool }) => nameOf(tool))),
    })),
    switches: switchesOf(facts, pairs, config),
    models: usage.map((item) => ({ ...item, model: nameOf(item.model), cost: usage.length === 1 ? cost : null })),
  };
}

function stepsOf({ humanTurns, messages, calls }: Facts): Step[] {
  return [
    ...humanTurns.map(({ at }): Step => ({ at, kind: 'human' })),
    ...messages.map((at): Step => ({ at, kind: 'message' })),
    ...calls.map(({ at }): Step => ({ at, kind: 'call' })),
  ].sort(inOrder);
}

/** Each step with the one before it in its own thread. */
function pairsOf(steps: Step[]): [Step, Step][] {
  return [...groupBy(steps, ({ at }) => at.thread).values()].flatMap((thread) =>
    thread.slice(1).map((step, index): [Step, Step] => [thread[index] as Step, step]),
  );
}

function activeTime(pairs: [Step, Step][]): number {
  let total = 0;
  for (const [{ at: before }, { at, kind }] of pairs) {
    if (kind !== 'human' && before.time !== null && at.time !== null) total += Math.max(0, at.time - before.time);
  }
  return total;
}

function switchesOf({ delegations }: Facts, pairs: [Step, Step][], config: Config): AgentSwitch[] {
  const change = (via: AgentSwitch['via'], at: Moment, from: string, to: string): AgentSwitch => ({
    at: pointOf(at, config),
    from: nameOf(from),
    to: nameOf(to),
    via,
  });
  return [
    ...pairs
      .filter(([before, step]) => before.at.agent !== step.at.agent)
      .map(([before, { at }]) => change('switch', at, before.at.agent, at.agent)),
    ...delegations.map(({ at, agent }) => change('delegation', at, at.agent, agent)),
  ].sort(inOrder);
}
