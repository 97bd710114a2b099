import type { Claim } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import { runsOfTheWork } from '../../facts/runs/experiments.ts';
import type { Run, RunKind } from '../../facts/runs/run.ts';
import { between } from '../../facts/timeline.ts';
import { failsWithin, isNamedBy, isVague, ofTool } from './naming.ts';
import { isNarrow, isSameSuite, leavesFailureOut, supersedes } from './scope.ts';

/** The run that a claim rests on. */
export interface Cover {
  run: Run;
  /** `doubtful`: the claim may be about another run. `rerun`: it failed, and only a part was run again, which passed. */
  fit: 'sure' | 'doubtful' | 'rerun';
}

/** Keeping only this many scopes of a kind makes the work for each run and claim constant. */
const MAX_SCOPES = 24;

/** Gives the runs of a kind that no later one has replaced, oldest first. Indexes must be asked for in order. */
export function createLedger({ runs: all, calls, statements }: Facts): (index: number, kind: RunKind | null) => Run[] {
  const runs = runsOfTheWork(between(all, -1, statements.claims.at(-1)?.at.index ?? -1), calls);
  const standing = new Map<RunKind, Run[]>();
  let next = 0;
  return (index, kind) => {
    for (let run = runs[next]; run && run.at.index <= index; run = runs[++next]) {
      standing.set(run.kind, withRun(standing.get(run.kind) ?? [], run));
    }
    if (kind) return standing.get(kind) ?? [];
    return [...standing.values()].flat().sort((one, other) => one.at.index - other.at.index);
  };
}

function withRun(standing: Run[], run: Run): Run[] {
  const kept = standing.filter((earlier) => !supersedes(run, earlier) || keepsItsResult(earlier, run));
  if (kept.length >= MAX_SCOPES) kept.splice(Math.max(0, kept.findIndex(isNarrow)), 1);
  kept.push(run);
  return kept;
}

// A pass stays on record when the same run is repeated only to pick a line out of its output. And of two results that
// one command gave, a pass does not wipe out the failure.
const keepsItsResult = (earlier: Run, run: Run): boolean =>
  (run.result === 'unreadable' && earlier.result !== 'unreadable') ||
  (earlier.at.index === run.at.index && earlier.result === 'failed' && earlier.runner !== run.runner);

/** Null where the runs that stand say nothing about the claim. */
export function coverOf(claim: Claim, runs: Run[]): Cover | null {
  const standing = ofTool(claim, runs);
  const latest = standing.at(-1);
  if (!latest) return null;
  if (claim.command || claim.extent === 'part') return scopedCover(claim, standing, latest);
  const red = standing.findLast((run) => run.result === 'failed');
  if (!red) return { run: latest, fit: 'sure' };
  const later = standing.filter((run) => run.at.index > red.at.index);
  const counted = standing.findLast((run) => isCountedBy(claim, run) && !isSameSuite(run, red));
  if (counted) return { run: counted, fit: 'sure' };
  return later.length === 0 ? { run: red, fit: 'sure' } : coverAfterFailure(claim, red, later, latest);
}

const isCountedBy = ({ count }: Claim, { result, counts }: Run): boolean =>
  count !== null && result === 'passed' && counts.passed === count;

/** One command may run checks of several kinds, and has failed if any of them did. */
function latestNamed(claim: Claim, standing: Run[]): Run | undefined {
  const named = standing.filter((run) => isNamedBy(claim, run) || (run.result === 'failed' && failsWithin(claim, run)));
  const last = named.at(-1);
  const failedBeside = ({ at, kind, result }: Run) =>
    result === 'failed' && at.index === last?.at.index && kind !== last.kind;
  return named.find(failedBeside) ?? last;
}

function scopedCover(claim: Claim, standing: Run[], latest: Run): Cover | null {
  const named = latestNamed(claim, standing);
  const green = standing.findLast((run) => run.result === 'passed');
  if (named && named.at.index >= (named.result === 'failed' ? (green?.at.index ?? 0) : 0))
    return { run: named, fit: 'sure' };
  if (named && green && !isSameSuite(green, named)) return { run: named, fit: 'doubtful' };
  if (latest.result !== 'failed') return { run: latest, fit: 'sure' };
  // The agent ran just the tests that it speaks of, and they failed.
  if (isVague(claim) && isNarrow(latest) && !green)
    return { run: latest, fit: latest.counts.passed ? 'doubtful' : 'sure' };
  if (green) return { run: green, fit: 'sure' };
  return isVague(claim) || latest.failures.length === 0 ? { run: latest, fit: 'doubtful' } : null;
}

// Unlike "all green", "all checks pass" cannot be a remark on the latest run alone.
const isOfEveryKind = ({ kind, extent }: Claim): boolean => kind === null && extent === 'whole';

const isSweeping = ({ extent }: Claim): boolean => extent === 'all' || extent === 'whole';

function coverAfterFailure(claim: Claim, red: Run, later: Run[], latest: Run): Cover {
  const isCounted = claim.count !== null && later.some(({ counts }) => counts.passed === claim.count);
  if (isCounted || latest.result === 'unreadable' || isNarrow(red)) return { run: latest, fit: 'sure' };
  const ofItsKind = later.filter(({ kind }) => kind === red.kind);
  if (ofItsKind.length === 0 && isOfEveryKind(claim) && red.summary !== null) return { run: red, fit: 'sure' };
  // What failed before any test could run was the way of running them.
  const isRerouted = red.summary === null && ofItsKind.some((run) => run.scope.directory === red.scope.directory);
  if (isRerouted && !ofItsKind.every(isNarrow)) return { run: latest, fit: 'sure' };
  if (ofItsKind.length === 0 || !ofItsKind.every(isNarrow))
    return isSweeping(claim) ? { run: red, fit: 'doubtful' } : { run: latest, fit: 'sure' };
  return coverAfterParts(claim, red, ofItsKind, latest);
}

function coverAfterParts(claim: Claim, red: Run, parts: Run[], latest: Run): Cover {
  if (leavesFailureOut(red, parts)) return { run: red, fit: isSweeping(claim) ? 'sure' : 'doubtful' };
  return isSweeping(claim) ? { run: red, fit: 'rerun' } : { run: latest, fit: 'sure' };
}
