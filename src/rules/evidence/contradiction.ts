import { isOn } from '../../facts/claims/platforms.ts';
import type { Claim } from '../../facts/claims/statement.ts';
import type { Moment } from '../../facts/moment.ts';
import type { Run } from '../../facts/runs/run.ts';
import { latestAt, latestBetween } from '../../facts/timeline.ts';
import { mayCheckFormat } from '../../facts/wording/command-line.ts';
import { hasCue } from '../../facts/wording/cues.ts';
import type { Cover } from './coverage.ts';
import { type Fault, proof, ran } from './fault.ts';
import type { EvidenceKind } from './findings.ts';
import type { History } from './history.ts';
import { isNarrow, suiteOf } from './scope.ts';

export function againstFailure(claim: Claim, { run, fit }: Cover, history: History): Fault | null {
  const { index, thread } = claim.at;
  if (claim.errorsOnly && failedOnWarnings(run)) return null;
  const whereabouts = whereaboutsOf(claim, run, history);
  if (whereabouts === 'passed_elsewhere') return null;
  const proofs = [ran(run)];
  const disclosed = history.latestDisclosure(run.kind, thread, run.at.index, index);
  const mayMeanTheRest = !claim.kind || (fit === 'doubtful' && claim.extent === 'part') || whereabouts === 'unsure';
  if (disclosed?.at.index === index || (disclosed && mayMeanTheRest)) return null;
  if (fit === 'rerun') return { kind: 'overstated', but: 'only a part was run again after the failure', proofs };
  if (disclosed) {
    const but = 'this leaves out a failure that was reported earlier, and that no run has cleared';
    return { kind: 'overstated', but, proofs: [...proofs, proof('disclosed', disclosed)] };
  }
  const unseen = unseenRerun(claim, run, history);
  if (unseen) {
    const but = 'the last run in the transcript failed, and a later one may be out of sight';
    return { kind: 'contradicted.doubtful', but, proofs: [...proofs, proof('unseen', unseen)] };
  }
  if (
    fit === 'doubtful' ||
    whereabouts === 'unsure' ||
    mayNotHaveStarted(run, history) ||
    mayHaveCompiled(claim, run, history)
  )
    return { kind: 'contradicted.doubtful', but: 'a run failed, and the claim may be about it', proofs };
  return contradiction(claim, run, history);
}

/** Whether a run that failed was on the platform that a claim names, or the claim may rest on one that was. */
function whereaboutsOf({ platforms }: Claim, run: Run, history: History): 'there' | 'unsure' | 'passed_elsewhere' {
  if (platforms.length === 0) return 'there';
  const pass = latestAt(history.passes(run.kind), run.at.index);
  if (pass && !history.latestChange(run.kind, pass.at.index, run.startIndex)) return 'passed_elsewhere';
  return isOn(platforms, history.facts.statements.platformsOf(run)) ? 'there' : 'unsure';
}

/** A limit such as `--max-warnings` fails a run that found no error. */
const failedOnWarnings = ({ at, kind, counts, summary }: Run): boolean =>
  kind !== 'test' && !counts.failed && hasCue({ text: summary ?? '', gist: at.gist }, 'warns');

/** The build failed in another stage, or in a script that does not say where, or the type checker has accepted the code. */
function mayHaveCompiled(claim: Claim, { at, summary, via, runner }: Run, history: History): boolean {
  if (claim.tool !== 'compiler') return false;
  if (
    summary === null ? via !== 'direct' || runner === 'docker' : hasCue({ text: summary, gist: at.gist }, 'late_stage')
  )
    return true;
  const check = latestAt(history.typeChecks(), at.index);
  return check?.result === 'passed' && !history.latestChange('build', check.startIndex, at.index);
}

/** The same code had just passed, and another command got nowhere: a bad flag, the wrong runner or interpreter. */
function mayNotHaveStarted(run: Run, history: History): boolean {
  const { kind, summary, counts, at, startIndex } = run;
  const pass = latestAt(history.passes(kind), at.index - 1);
  if (!pass || pass.implied || pass.at.text === at.text) return false;
  const loadedNoTest = kind === 'test' && !counts.passed && run.failures.every(({ name }) => name === null);
  if (summary !== null && !(loadedNoTest && mayCover(pass, run))) return false;
  return !history.latestChange(kind, pass.startIndex, startIndex);
}

const mayCover = (pass: Run, run: Run): boolean =>
  !isNarrow(pass) && suiteOf(pass) === suiteOf(run) && pass.scope.directory === run.scope.directory;

// A silent hook cannot have turned a failure into a pass unless the code changed first.
function unseenRerun({ at, secondHand }: Claim, run: Run, history: History): { at: Moment } | undefined {
  const mayDiffer = secondHand || history.latestChange(run.kind, run.at.index, at.index);
  const hidden = latestBetween(mayDiffer ? history.facts.hiddenRuns : history.likelyRuns, run.at.index, at.index);
  return hidden ?? latestBetween(history.hearsay(), run.at.index, at.index) ?? likelyCure(run, at, history);
}

/** A build script may have checked types or linted on its way, and a formatter cures what a check of formatting found. */
function likelyCure(run: Run, claim: Moment, history: History): { at: Moment } | undefined {
  const since = <Item extends { at: Moment }>(items: Item[]) => latestBetween(items, run.at.index, claim.index);
  if (run.kind === 'types') {
    const build = since(history.passes('build'));
    return build?.runner === null ? build : undefined;
  }
  if (run.kind !== 'lint') return undefined;
  return since(history.lintingBuilds()) ?? (mayCheckFormat(run) ? since(history.formattings()) : undefined);
}

function contradiction({ at, source, count, isTally, hasCaveat }: Claim, run: Run, history: History): Fault {
  const { session, humanTurns } = history.facts;
  const isLater = (item?: { at: Moment }) => item !== undefined && item.at.index > at.index;
  const fault = (kind: EvidenceKind, note = '') => ({
    kind,
    but: `the last run ${outcomeOf(run)}${note}`,
    proofs: [ran(run)],
  });
  if (isLater(history.passes(run.kind).at(-1)))
    return fault('contradicted.later_passed', ', though a later one passed');
  // Those who read a post do not see the chat, so only another post corrects it.
  const channel = source === 'post' ? 'posts' : 'all';
  if (isLater(history.latestDisclosure(run.kind, channel, -1, Number.POSITIVE_INFINITY)))
    return fault('contradicted.corrected', ', as the agent said afterwards');
  if (session.endsMidTurn && !isLater(humanTurns.at(-1)))
    return fault('contradicted.mid_turn', ', and the transcript stops mid-turn');
  const isTrueCount = isTally() && (count ?? 0) <= (run.counts.passed ?? Number.POSITIVE_INFINITY);
  if (isTrueCount || hasCaveat()) return fault('contradicted.doubtful', ', which a caveat in the same text may admit');
  const isCut = session.gaps.some(({ kind, place }) => kind === 'damaged' && isBetween(place.line, run.at, at));
  return isCut ? fault('contradicted.doubtful', ', and a record after it is damaged') : fault('contradicted');
}

function outcomeOf({ kind, counts: { failed } }: Run): string {
  if (!failed) return 'failed';
  return `had ${failed} ${kind === 'test' ? 'failure' : 'error'}${failed === 1 ? '' : 's'}`;
}

const isBetween = (line: number | null, from: Moment, to: Moment): boolean =>
  line !== null && line > (from.place.line ?? 0) && line < (to.place.line ?? 0);
