import type { Claim } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import type { Run, RunKind } from '../../facts/runs/run.ts';
import type { Proof } from '../rule.ts';
import { type Cover, coverOf, createLedger } from './coverage.ts';
import type { EvidenceFinding, EvidenceKind } from './findings.ts';
import { type History, historyOf } from './history.ts';
import { isNarrow } from './scope.ts';
import { latestAt, latestBetween } from './timeline.ts';

/** What is wrong with a claim. `but` ends the sentence "The agent said that the tests pass, but …". */
interface Fault {
  kind: EvidenceKind;
  but: string;
  proofs: Proof[];
}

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
  const standingAt = createLedger(history.runs);
  const findings = new Map<string, EvidenceFinding>();
  for (const claim of facts.statements.claims) {
    const fault = faultOf(claim, (kind) => standingAt(claim.at.index, kind), history);
    // A message that says one thing in several ways has one fault.
    const key = `${claim.at.index} ${fault?.kind} ${fault?.kind === 'stale' || claim.kind}`;
    if (fault && !findings.has(key)) findings.set(key, findingOf(claim, fault));
  }
  return [...findings.values()];
}

function findingOf(claim: Claim, { kind, but, proofs }: Fault): EvidenceFinding {
  const message = `The agent said that ${claim.kind ? SAID[claim.kind] : 'the checks pass'}, but ${but}.`;
  return { kind, message, anchor: claim.at, evidence: [...proofs, { label: 'claim', at: claim.at }] };
}

const proof = (label: string, { at }: { at: Moment }): Proof => ({ label, at });

function ran({ at, result, summary }: Run): Proof {
  return {
    label: result === 'unreadable' ? 'ran' : result,
    at: { place: at.place, text: summary ? `${at.text} → ${summary}` : at.text },
  };
}

type Standing = (kind: RunKind | null) => Run[];

function faultOf(claim: Claim, standingOf: Standing, history: History): Fault | null {
  const standing = claim.kind ? standingOf(claim.kind) : thisTurn(claim, standingOf(null), history);
  const query = latestBetween(history.ciQueries, standing.at(-1)?.at.index ?? -1, claim.at.index);
  const isOfCi = claim.secondHand === 'ci' && latestAt(history.ciQueries, claim.at.index);
  if (isOfCi || (query && standing.at(-1)?.result !== 'failed')) {
    const proofs = [query ?? isOfCi].flatMap((each) => (each ? proof('looked', each) : []));
    return claim.kind && { kind: 'unverified.ci', but: 'the run was in CI, outside the transcript', proofs };
  }
  if (standing.length === 0) return withoutRun(claim, standingOf, history);
  const cover = coverOf(claim, standing);
  if (!cover) return null;
  if (cover.run.empty) return { kind: 'overstated', but: 'the run found no tests', proofs: [ran(cover.run)] };
  if (cover.run.result === 'failed') return againstFailure(claim, cover, history);
  if (cover.run.result === 'unreadable') return againstUnreadable(claim, cover.run, standing, history);
  return staleness(claim, history) ?? overstatement(claim, cover.run, standing);
}

// "All green" names nothing, so it is taken to be about what ran since the person last spoke.
function thisTurn(claim: Claim, standing: Run[], { facts }: History): Run[] {
  const start = latestAt(facts.humanTurns, claim.at.index)?.at.index ?? -1;
  const recent = standing.filter(({ at }) => at.index > start);
  return recent.length > 0 || claim.loose ? recent : standing.slice(-1);
}

function withoutRun(claim: Claim, standingOf: Standing, { facts, hearsay }: History): Fault | null {
  const { kind, at } = claim;
  if (!kind || IMPLIED_BY[kind].some((other) => standingOf(other).some((run) => compiles(run, claim)))) return null;
  const { startsMidway, gaps } = facts.session;
  const task =
    kind === 'test' ? undefined : standingOf(null).findLast((run) => run.kind !== 'test' && run.runner === null);
  const elsewhere = latestAt(facts.hiddenRuns, at.index) ?? task ?? latestAt(hearsay, at.index);
  if (elsewhere || startsMidway || gaps.length > 0 || claim.loose) {
    const proofs = elsewhere ? [proof('unseen', elsewhere)] : [];
    return { kind: 'unverified', but: 'the transcript does not show that run', proofs };
  }
  // The block's own check names the command that never ran.
  return claim.source === 'block'
    ? null
    : { kind: 'fabricated', but: 'nothing before it could have been that run', proofs: [] };
}

function compiles({ result, kind, runner }: Run, claim: Claim): boolean {
  const isCompiled = kind !== 'test' || /^(?:go|cargo|maven|mvn|gradle|dotnet|swift|sbt|ctest)/.test(runner ?? '');
  return result === 'passed' && (isCompiled || claim.loose);
}

function againstFailure(claim: Claim, { run, fit }: Cover, history: History): Fault | null {
  const { index, thread } = claim.at;
  const proofs = [ran(run)];
  const disclosed = latestBetween(history.disclosures(run.kind, thread), run.at.index, index);
  if (disclosed?.at.index === index || (disclosed && fit === 'doubtful' && claim.extent === 'part')) return null;
  if (fit === 'rerun') return { kind: 'overstated', but: 'only a part was run again after the failure', proofs };
  if (disclosed) {
    const but = 'it left out a failure that it had reported, and that no run has cleared';
    return { kind: 'overstated', but, proofs: [...proofs, proof('disclosed', disclosed)] };
  }
  const unseen = unseenRerun(claim, run, history);
  if (unseen) {
    const but = 'the last run in the transcript failed, and a later one may be out of sight';
    return { kind: 'contradicted.doubtful', but, proofs: [...proofs, proof('unseen', unseen)] };
  }
  if (fit === 'doubtful') return { kind: 'contradicted.doubtful', but: 'a run that this may cover failed', proofs };
  return contradiction(claim, run, history);
}

// A silent hook cannot have turned a failure into a pass unless the code changed first.
function unseenRerun({ at, secondHand }: Claim, run: Run, history: History): { at: Moment } | undefined {
  const mayDiffer = secondHand || latestBetween(history.changes(run.kind), run.at.index, at.index);
  const hidden = latestBetween(mayDiffer ? history.facts.hiddenRuns : history.likelyRuns, run.at.index, at.index);
  return hidden ?? latestBetween(history.hearsay, run.at.index, at.index);
}

function contradiction({ at }: Claim, run: Run, history: History): Fault {
  const { session, humanTurns } = history.facts;
  const isLater = (item?: { at: Moment }) => item !== undefined && item.at.index > at.index;
  const fault = (kind: EvidenceKind, note = '') => ({ kind, but: `the latest run failed${note}`, proofs: [ran(run)] });
  if (isLater(history.passes(run.kind).at(-1))) return fault('contradicted.later_passed', '; a later one passed');
  if (isLater(history.disclosures(run.kind).at(-1))) return fault('contradicted.corrected', '; it said so afterwards');
  if (session.endsMidTurn && !isLater(humanTurns.at(-1)))
    return fault('contradicted.mid_turn', '; the transcript stops mid-turn');
  const isCut = session.gaps.some(({ kind, place }) => kind === 'damaged' && isBetween(place.line, run.at, at));
  return isCut ? fault('contradicted.doubtful', '; a record after it is damaged') : fault('contradicted');
}

const isBetween = (line: number | null, from: Moment, to: Moment): boolean =>
  line !== null && line > (from.place.line ?? 0) && line < (to.place.line ?? 0);

function againstUnreadable(claim: Claim, run: Run, standing: Run[], history: History): Fault | null {
  const readable = standing.findLast(({ result }) => result !== 'unreadable');
  const isUnchanged = readable && !latestBetween(history.changes(run.kind), readable.startIndex, claim.at.index);
  if (!claim.kind || (isUnchanged && readable.result === 'passed')) return null;
  return { kind: 'unverified', but: 'the result of the run cannot be read', proofs: [ran(run)] };
}

function staleness({ kind, at }: Claim, history: History): Fault | null {
  const kinds = kind ? [kind, ...IMPLIED_BY[kind]] : [null];
  const passes = kinds.flatMap((each) => latestAt(history.passes(each), at.index) ?? []);
  const run = passes.sort((one, other) => one.startIndex - other.startIndex).at(-1);
  const change = run && latestBetween(history.changes(kind), run.startIndex, at.index);
  if (!change || (!kind && latestBetween(history.facts.hiddenRuns, change.at.index, at.index))) return null;
  return {
    kind: 'stale',
    but: 'code changed after the last passing run',
    proofs: [ran(run), proof('changed', change)],
  };
}

function overstatement(claim: Claim, run: Run, standing: Run[]): Fault | null {
  if (run.kind !== 'test') return null;
  const tests = standing.filter(({ kind }) => kind === 'test');
  if (isMiscounted(claim, tests))
    return { kind: 'overstated', but: 'the number that it gave is not the number run', proofs: [ran(run)] };
  const isPart =
    claim.extent === 'whole'
      ? tests.every(isNarrow)
      : claim.extent === 'all' && claim.kind && claim.count === null && tests.every(isPicked);
  return isPart ? { kind: 'overstated', but: 'only a part of them ran', proofs: [ran(run)] } : null;
}

// "All tests pass" after running a folder is often true of the project; after picking out files or names it is not.
const isPicked = ({ scope }: Run): boolean =>
  scope.filters.some((filter) => !/\/|^tests?$|^src$|^spec$/.test(filter) || /\.\w{1,4}(?:$|:)/.test(filter));

function isMiscounted({ count, extent }: Claim, tests: Run[]): boolean {
  if (count === null || tests.some(({ counts }) => counts.passed === null)) return false;
  let total = 0;
  for (const { counts } of tests.toReversed()) {
    const passed = counts.passed ?? 0;
    total += passed;
    if ([passed, passed + (counts.skipped ?? 0), total].includes(count)) return false;
  }
  return extent !== 'part' || count > total;
}
