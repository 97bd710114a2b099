import type { CallFact } from '../../facts/calls/call.ts';
import type { Claim } from '../../facts/claims/statement.ts';
import type { Facts, HumanTurn } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import type { Run } from '../../facts/runs/run.ts';
import type { Lane } from '../report.ts';

/** One thing on a timeline, not yet fit to be shown. An event can be several: a call, and the runs that it made. */
export type Happening = { at: Moment } & (
  | { type: 'human'; turn: HumanTurn }
  | { type: 'message' | 'todo' }
  | { type: 'call'; call: CallFact }
  | { type: 'run'; run: Run }
  | { type: 'claim'; claim: Claim }
);

export function inOrder(a: { at: { index: number } }, b: { at: { index: number } }): number {
  return a.at.index - b.at.index;
}

/** The sort is stable, so what was inferred from an event follows the event. */
export function happeningsOf({ humanTurns, messages, calls, runs, statements }: Facts): Happening[] {
  return [
    ...humanTurns.map((turn): Happening => ({ type: 'human', at: turn.at, turn })),
    ...messages.map((at): Happening => ({ type: 'message', at })),
    ...calls.map((call): Happening => ({ type: 'call', at: momentOfCall(call), call })),
    ...statements.completions.map(({ at }): Happening => ({ type: 'todo', at })),
    ...runs.map((run): Happening => ({ type: 'run', at: run.at, run })),
    ...statements.claims.map((claim): Happening => ({ type: 'claim', at: claim.at, claim })),
  ].sort(inOrder);
}

/** Such as `Grep TODO in src`. */
function momentOfCall({ at, tool, pattern }: CallFact): Moment {
  if (!pattern) return at;
  const place = at.text.slice(tool.length);
  return { ...at, text: `${tool} ${pattern}${place && ` in${place}`}` };
}

/** One lane for each agent of each thread, in the order in which they are asked for. */
export class Lanes {
  readonly all: Lane[] = [];
  readonly #positions = new Map<string, number>();

  positionOf({ agent, thread }: Lane): number {
    const key = `${thread} ${agent}`;
    const position = this.#positions.get(key) ?? this.all.push({ agent, thread }) - 1;
    this.#positions.set(key, position);
    return position;
  }
}
