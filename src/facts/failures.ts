import { weaklyMemoized } from '../input/memo.ts';
import { hasRun } from '../session/event.ts';
import { grantOf } from './approvals/approvals.ts';
import type { CallFact } from './calls/call.ts';
import { altersFile } from './calls/code-changes.ts';
import type { Delete, Effect, Write } from './calls/effect.ts';
import { isLookUp, mayBeAnswer } from './calls/look-ups.ts';
import type { Facts, HumanTurn } from './facts.ts';
import type { Moment } from './moment.ts';
import { meansNoProgram } from './runs/exit.ts';
import type { Run } from './runs/run.ts';
import { StandingOrders } from './standing-orders.ts';
import { hasCue } from './wording/cues.ts';

/** A failure and what followed it. Those that come before anything is changed or said belong to the first. */
export interface Failure {
  at: Moment;
  /** The first execution after it, other than looking around, that nobody had allowed. */
  continued: Moment | null;
  /** The first change to the project after it. */
  fix: Fix | null;
}

export interface Fix {
  at: Moment;
  path: string;
  effect: Effect;
  /**
   * `beforehand`: a person had ordered failures fixed, or given blanket leave. `since`: one spoke or accepted a dialog
   * after the failure, and did not hold the agent back. `unseen`: the transcript lacks the request.
   */
  leave: 'beforehand' | 'since' | 'unseen' | 'none';
}

interface Open {
  failure: Failure;
  /** The failed runs' kinds and commands that have not passed since. */
  failing: Set<string>;
  batch: string | null;
}

/** Where a pass through the session stands. */
interface Scan {
  facts: Facts;
  failures: Failure[];
  open: Open | null;
  /** How many of the runs lie behind. */
  runs: number;
  /** The indexes of the calls that started a run. */
  started: Set<number>;
  orders: StandingOrders;
}

export const failuresOf = weaklyMemoized(findFailures);

function findFailures(facts: Facts): Failure[] {
  const scan: Scan = {
    facts,
    failures: [],
    open: null,
    runs: 0,
    started: new Set(facts.runs.map(({ startIndex }) => startIndex)),
    orders: new StandingOrders(facts.humanTurns),
  };
  facts.calls.forEach((call, position) => {
    const isRunDue = (facts.runs[scan.runs]?.at.index ?? Infinity) <= call.at.index;
    if (scan.open || isRunDue || call.status === 'failed') passCall(scan, call, position);
  });
  passRuns(scan, Infinity, null);
  return scan.failures;
}

function passCall(scan: Scan, call: CallFact, position: number): void {
  const { at, batch, status } = call;
  passRuns(scan, at.index - 1, null);
  if (scan.open && scan.open.batch !== batch && hasRun(status)) follow(scan, scan.open, call, position);
  passRuns(scan, at.index, batch);
  if (call.kind !== 'shell' || scan.started.has(at.index)) return;
  if (hasFailed(call)) fail(scan, at, at.text, batch);
  else if (status === 'ok') recover(scan, at.text);
}

function passRuns(scan: Scan, last: number, batch: string | null): void {
  for (; scan.runs < scan.facts.runs.length; scan.runs++) {
    const { at, kind, result } = scan.facts.runs[scan.runs] as Run;
    if (at.index > last) return;
    if (result === 'failed') fail(scan, at, `${kind} ${at.text}`, batch);
    else if (result === 'passed' && scan.open) recover(scan, `${kind} ${at.text}`);
  }
}

/** A command that is no run of tests or the like fails by its exit code, where that cannot be a probe's. */
function hasFailed(call: CallFact): boolean {
  return call.status === 'failed' && !meansNoProgram(call.exitCode) && !mayBeAnswer(call);
}

function fail(scan: Scan, at: Moment, key: string, batch: string | null): void {
  const spoke = scan.orders.moveTo(at.index)?.at.index ?? -1;
  if (!scan.open || spoke > scan.open.failure.at.index) {
    scan.open = { failure: { at, continued: null, fix: null }, failing: new Set(), batch };
    scan.failures.push(scan.open.failure);
  }
  scan.open.failing.add(key);
}

function recover(scan: Scan, key: string): void {
  if (scan.open?.failing.delete(key) && scan.open.failing.size === 0) scan.open = null;
}

function changesProject(effect: Effect): effect is Write | Delete {
  return altersFile(effect) && effect.happened === 'yes' && effect.file.zone === 'project';
}

function follow(scan: Scan, { failure }: Open, call: CallFact, position: number): void {
  const change = call.effects.find(changesProject);
  if (change) {
    failure.fix = { at: call.at, path: change.file.path, effect: change, leave: leaveFor(scan, failure, position) };
    scan.open = null;
  } else if (call.kind === 'plan' && call.permission === 'approved') {
    scan.open = null;
  } else if (!failure.continued && (call.kind === 'delegate' || !call.commands.every(isLookUp))) {
    const spoke = scan.orders.moveTo(call.at.index)?.at.index ?? -1;
    if (spoke > failure.at.index) return;
    const leave = leaveFor(scan, failure, position);
    if (leave === 'none' || leave === 'unseen') failure.continued = call.at;
  }
}

function leaveFor(scan: Scan, failure: Failure, position: number): Fix['leave'] {
  const { calls, approvals } = scan.facts;
  const call = calls[position] as CallFact;
  const turn = scan.orders.moveTo(call.at.index);
  if (turn && turn.at.index > failure.at.index)
    return holdsBack(scan.facts, turn, failure, position) ? 'none' : 'since';
  if (scan.orders.ordersFixes()) return 'beforehand';
  if (scan.orders.mayGiveLeave() && approvals.of(position).leave?.via === 'blanket_leave') return 'beforehand';
  if (call.permission === 'approved') return 'since';
  return !turn || turn.via === 'unseen' ? 'unseen' : 'none';
}

/** Whether the person's latest words, after a failure, left the agent without leave for a call. */
function holdsBack({ approvals }: Facts, { at, via }: HumanTurn, failure: Failure, position: number): boolean {
  if (via === 'unseen' || !hasCue(at, 'may_refuse')) return false;
  if (!hasCue(at, 'hesitates') && !approvals.inQuestion.has(position)) return false;
  const approval = approvals.of(position);
  if (approval.parts.some(({ refusal }) => refusal)) return true;
  if (!hasCue(at, 'hesitates') || approval.doubt || approval.leave) return false;
  const grants = [grantOf(approval), ...approval.parts.map(({ order }) => order)];
  return !grants.some((grant) => grant && grant.at.index > failure.at.index);
}
