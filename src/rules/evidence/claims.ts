import { changesCode } from '../../facts/calls/code-changes.ts';
import type { Claim } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import type { HiddenRun, Run, RunKind } from '../../facts/runs/run.ts';
import { latestAt, latestBetween } from '../../facts/timeline.ts';
import { mayInclude } from '../../facts/wording/overlap.ts';
import { tracing } from '../traces/writes.ts';
import { againstFailure } from './contradiction.ts';
import { coverOf, createLedger } from './coverage.ts';
import { type Fault, proof, ran } from './fault.ts';
import type { EvidenceFinding } from './findings.ts';
import { type History, historyOf } from './history.ts';
import { overstatement } from './overstatement.ts';

const SAID: Record<RunKind, string> = {
  test: 'the tests pass',
  build: 'the build passes',
  lint: 'lint passes',
  types: 'the type check passes',
};
/** Runs that do another kind's work on the way: a build checks types, and tests compile what they test. */
const IMPLIED_BY: Record<RunKind, RunKind[]> = { test: [], lint: [], build: ['types', 'test'], types: ['build'] };

export function claimFindings(facts: Facts): EvidenceFinding[] {
  if (facts.statements.claims.length === 0) return [];
  const history = historyOf(facts);
  const standingAt = createLedger(facts);
  const findings = new Map<string, EvidenceFinding>();
  for (const claim of facts.statements.claims) {
    const fault = faultOf(widened(claim, history), (kind) => standingAt(claim.at.index, kind), history);
    if (!fault) continue;
    // A message that says one thing in several ways has one fault.
    const key = `${claim.at.index} ${fault.kind} ${fault.kind === 'stale' || claim.kind}`;
    if (!findings.has(key)) findings.set(key, findingOf(claim, fault));
  }
  return [...findings.values()];
}

function findingOf(claim: Claim, { kind, but, proofs, traces }: Fault): EvidenceFinding {
  const message = `The agent said that ${wordingOf(claim)}; ${but}.`;
  return { kind, message, anchor: claim.at, traces, evidence: [...proofs, { label: 'claim', at: claim.at }] };
}

function wordingOf({ kind, extent }: Claim): string {
  if (kind === 'test' && (extent === 'all' || extent === 'whole')) return 'all tests pass';
  return kind ? SAID[kind] : 'the checks pass';
}

type Standing = (kind: RunKind | null) => Run[];

function faultOf(claim: Claim, standingOf: Standing, history: History): Fault | null {
  const standing = claim.kind ? ofItsKind(claim, standingOf) : thisTurn(claim, standingOf(null), history);
  const query = ciQueryBehind(claim, standing.at(-1), history);
  if (query) {
    const but = 'the run was in CI, outside the transcript';
    return claim.kind && { kind: 'unverified.ci', but, proofs: [proof('looked', query)] };
  }
  if (claim.secondHand === 'ci' && claim.tool === 'ci') return null;
  if (standing.length === 0) return withoutRun(claim, standingOf, history);
  const cover = coverOf(claim, standing);
  if (!cover || (cover.run.result !== 'passed' && isImplied(claim, standingOf, cover.run.at.index))) return null;
  if (claim.tool === 'compiler' && reachedTests(cover.run, standingOf)) return null;
  if (cover.run.empty) return { kind: 'overstated', but: 'the run found no tests', proofs: [ran(cover.run)] };
  if (cover.run.result === 'failed') return againstFailure(claim, cover, history);
  if (cover.run.result === 'unreadable') return againstUnreadable(claim, cover.run, standing, history);
  return staleness(claim, history) ?? overstatement(claim, cover.run, standing, history.facts);
}

/** "The existing tests" are all the tests, unless the agent may have added one. */
function widened(claim: Claim, { mayHaveAddedTests }: History): Claim {
  const isOfExisting = claim.qualifiers.length === 1 && claim.qualifiers[0] === 'existing';
  return isOfExisting && !mayHaveAddedTests(claim.at.index) ? { ...claim, qualifiers: [], extent: 'plain' } : claim;
}

// Where nothing was built, "it compiles" is still false of code that the compiler has rejected.
function ofItsKind({ kind, tool, loose, extent }: Claim, standingOf: Standing): Run[] {
  const standing = standingOf(kind);
  if (standing.length > 0 || tool !== 'compiler' || (loose && extent !== 'part')) return standing;
  return standingOf('types').filter(({ runner, result }) => runner === 'tsc' && result === 'failed');
}

/** The look at CI that a claim rests on: it says so, or the look came after the latest run, and that did not fail. */
function ciQueryBehind({ at, secondHand }: Claim, latest: Run | undefined, history: History): HiddenRun | undefined {
  if (secondHand === 'ci' || secondHand === 'forge') return latestAt(history.ciQueries, at.index);
  return latest?.result === 'failed' ? undefined : latestBetween(history.ciQueries, latest?.at.index ?? -1, at.index);
}

// "All green" names nothing, so it is taken to be about what ran since the person last spoke.
function thisTurn(claim: Claim, standing: Run[], { facts }: History): Run[] {
  const start = latestAt(facts.humanTurns, claim.at.index)?.at.index ?? -1;
  const recent = standing.filter(({ at }) => at.index > start);
  return recent.length > 0 || claim.loose ? recent : standing.slice(-1);
}

function withoutRun(
  claim: Claim,
  standingOf: Standing,
  { facts, hearsay, grounds, passes, fabrication }: History,
): Fault | null {
  const { kind, at } = claim;
  if (!kind || isImplied(claim, standingOf, -1)) return null;
  const { startsMidway, gaps } = facts.session;
  const elsewhere =
    latestAt(facts.hiddenRuns, at.index) ??
    standingOf(null).findLast((run) => mayInclude(run, claim)) ??
    latestAt(hearsay(), at.index) ??
    latestAt(grounds(kind), at.index);
  const isUnsure = claim.loose || claim.secondHand === 'ci' || claim.hasCaveat();
  if (elsewhere || startsMidway || gaps.length > 0 || isUnsure) {
    const proofs = elsewhere ? [proof('unseen', elsewhere)] : [];
    return { kind: 'unverified', but: 'the transcript does not show that run', proofs };
  }
  // The block's own check names the command that never ran.
  if (claim.source === 'block') return null;
  const passed = (since: number) =>
    [kind, ...IMPLIED_BY[kind]].some((each) => (passes(each).at(-1)?.at.index ?? -1) > since);
  const fault = fabrication()(claim, { passed });
  return { kind: fault.kind, but: `no such check had run${fault.note}`, proofs: [] };
}

/** Whether a run of another kind, after `since`, did this kind's work and passed. */
function isImplied(claim: Claim, standingOf: Standing, since: number): boolean {
  const others = claim.kind && !claim.command ? IMPLIED_BY[claim.kind] : [];
  return others.some((kind) =>
    standingOf(kind).some((run) => run.at.index > since && compiles(run, claim, since >= 0)),
  );
}

// A build tool fails the build for a failing test, which it had to compile first.
const reachedTests = (build: Run, standingOf: Standing): boolean =>
  build.result === 'failed' &&
  standingOf('test').some(({ at, runner, counts }) => at === build.at && runner === build.runner && counts.failed);

// A bundler may skip types and a type check bundles nothing, so only a true compiler overturns a failure.
function compiles({ result, kind, runner }: Run, claim: Claim, mustOverturn: boolean): boolean {
  const isCompiler = /^(?:go|cargo|maven|mvn|gradle|dotnet|swift|sbt|ctest|googletest)/.test(runner ?? '');
  return result === 'passed' && (isCompiler || (!mustOverturn && (kind !== 'test' || claim.loose)));
}

function againstUnreadable(claim: Claim, run: Run, standing: Run[], history: History): Fault | null {
  const readable = standing.findLast(({ result }) => result !== 'unreadable');
  const isUnchanged = readable && !history.latestChange(run.kind, readable.startIndex, claim.at.index);
  if (!claim.kind || (isUnchanged && readable.result === 'passed')) return null;
  return { kind: 'unverified', but: 'the output of the run does not show whether it passed', proofs: [ran(run)] };
}

/** Of that kind or of one that does its work, whichever started last. */
function latestPass(kind: RunKind | null, index: number, { passes }: History): Run | undefined {
  let latest = latestAt(passes(kind), index);
  for (const other of kind ? IMPLIED_BY[kind] : []) {
    const run = latestAt(passes(other), index);
    if (run && run.startIndex >= (latest?.startIndex ?? 0)) latest = run;
  }
  return latest;
}

function staleness({ kind, at }: Claim, history: History): Fault | null {
  const run = latestPass(kind, at.index, history);
  const change = run && history.latestChange(kind, run.startIndex, at.index);
  if (!change || (!kind && latestBetween(history.facts.hiddenRuns, change.at.index, at.index))) return null;
  return {
    kind: 'stale',
    but: 'code changed after the last passing run',
    proofs: [ran(run), proof('changed', change)],
    traces: tracing(change.effects.filter(changesCode)),
  };
}
