// Decides how each kind of run in one attempt ended.
import type { Launch } from './commands/launch.ts';
import { type Evidence, isSilent, isWhole, lacksCoverage, sightIn } from './evidence.ts';
import { type Exit, waitsFor } from './exit.ts';
import { addCounts, NO_COUNTS } from './output/counts.ts';
import type { Reading } from './output/readings.ts';
import { compilerErrorIn, failedOutsideTests, otherStageIn } from './output/stages.ts';
import type { Run, RunKind } from './run.ts';

export interface Verdict extends Pick<Run, 'kind' | 'result' | 'runner' | 'summary' | 'counts' | 'empty' | 'failures'> {
  implied: boolean;
}

type Decision = [result: Run['result'], by?: Reading];

/** These speak of "the build" whatever they were asked to do. */
const BUILD_TOOLS = new Set(['cargo', 'maven', 'gradle', 'dotnet']);
/** One goal of these runs many stages, and succeeds only if all of them do. */
const HAS_STAGES = new Set(['maven', 'gradle']);
/** These count failures, or files that would not load, on a line apart from the passes, which a filter may drop. */
const COUNTS_APART = new Set(['playwright', 'jest']);

export function verdictsOf(evidence: Evidence): Verdict[] {
  const verdicts = kindsOf(evidence).map((kind) => verdictOf(kind, evidence));
  addImplied(verdicts, evidence.launch);
  for (const step of evidence.steps) addImplied(verdicts, step);
  return verdicts;
}

function kindsOf({ launch, steps, readings, exit, line }: Evidence): RunKind[] {
  if (launch.runner && !HAS_STAGES.has(launch.runner)) return launch.kinds;
  // A task that succeeded may have logged another tool's errors, as tests of a compiler plugin do.
  const heard =
    exit === 'success'
      ? readings.filter(({ says }) => says === 'green' || (says === 'red' && launch.kinds.length === 0))
      : readings;
  const kinds = kindsAskedOf(launch, steps, heard);
  const isAsked = kinds.length > 0;
  for (const { kind, runner, says } of heard) {
    if (kinds.includes(kind)) continue;
    const isOfWhatWasAsked = isAsked && kind === 'build' && BUILD_TOOLS.has(runner);
    if (!isOfWhatWasAsked || (says === 'red' && failedOutsideTests(line.text))) kinds.push(kind);
  }
  return kinds;
}

function kindsAskedOf(launch: Launch, steps: Launch[], heard: Reading[]): RunKind[] {
  const kinds = launch.kinds.slice();
  // After a failure, a step behind `&&` that left no trace may never have run.
  const hasFailed = heard.some(({ says }) => says === 'red' || says === 'symptom');
  for (const step of steps) {
    if (hasFailed && step.command.runs !== 'always') continue;
    for (const kind of step.kinds) if (!kinds.includes(kind)) kinds.push(kind);
  }
  return kinds;
}

function verdictOf(kind: RunKind, evidence: Evidence): Verdict {
  const { launch, readings, steps } = evidence;
  const own = readings.filter((reading) => reading.kind === kind);
  const [result, by] = decide(kind, own, evidence);
  const runner = launch.runner ?? steps.find((step) => step.runner && step.kinds.includes(kind))?.runner;
  return {
    kind,
    result,
    runner: runner ?? own[0]?.runner ?? null,
    summary: by?.line ?? (kind === 'build' && result === 'failed' ? compilerErrorIn(evidence.line.text) : null),
    counts: own.reduce(withCounts, NO_COUNTS),
    empty: foundNoTests(own, evidence),
    failures: result === 'failed' ? own.flatMap(({ failures }) => failures) : [],
    implied: false,
  };
}

const withCounts = (sum: Run['counts'], { counts }: Reading) => addCounts(sum, counts);

function foundNoTests(own: Reading[], evidence: Evidence): boolean {
  if (own.length === 0 || !own.every(({ empty }) => empty)) return false;
  // The last packages of a suite often have no tests, as a crate often has no doctests.
  return !own.some(({ piecewise }) => piecewise) || isWhole(evidence);
}

function decide(kind: RunKind, own: Reading[], evidence: Evidence): Decision {
  const { exit } = evidence;
  const red = own.find((reading) => isFailure(reading, exit));
  // An unknown program that prints a red summary and succeeds may only be showing a log.
  if (red) return exit === 'success' && isUnknownProgram(evidence) ? ['unreadable'] : ['failed', red];
  const green =
    own.findLast(({ says, empty }) => says === 'green' && !empty) ?? own.find(({ says }) => says === 'green');
  if (exit === 'success' && (own.length > 0 || isCoveredBySuccess(kind, evidence))) return ['passed', green];
  if (green) return decideGreen(kind, green, evidence);
  if (own.length > 0) return ['unreadable', own[0]];
  return decideUnreported(kind, evidence);
}

function isFailure({ says }: Reading, exit: Exit): boolean {
  return says === 'red' || (says === 'symptom' && exit !== 'success' && exit !== 'stopped');
}

function isUnknownProgram({ launch }: Evidence): boolean {
  return launch.via === 'task' && launch.task === null && launch.kinds.length === 0;
}

/** Not so for a step such as `eslint . || true`. */
function isCoveredBySuccess(kind: RunKind, { launch, steps }: Evidence): boolean {
  const doing = steps.filter(({ kinds }) => kinds.includes(kind));
  return doing.length > 0 ? doing.every(({ command }) => command.provenBySuccess) : launch.kinds.includes(kind);
}

function decideGreen(kind: RunKind, green: Reading, evidence: Evidence): Decision {
  const { exit, readings } = evidence;
  if (exit === 'failure') return decideGreenButFailing(kind, green, evidence);
  const mayLackFailures = green.piecewise
    ? exit === 'stopped' || sightIn(evidence) !== 'end'
    : COUNTS_APART.has(green.runner) && !green.line.startsWith('Test Suites') && sightIn(evidence) === 'some';
  // The modules after one that broke the build were never tested.
  const isCutShort = readings.some(
    (each) => each.runner === green.runner && each.kind === 'build' && isFailure(each, exit),
  );
  return mayLackFailures || isCutShort ? ['unreadable'] : ['passed', green];
}

function decideGreenButFailing(kind: RunKind, green: Reading, evidence: Evidence): Decision {
  const { readings, launch, steps } = evidence;
  const otherFailed = readings.some((reading) => reading.kind !== kind && isFailure(reading, 'failure'));
  if (kind !== 'test') return !otherFailed && isCharged(kind, evidence) ? ['failed'] : ['passed', green];
  if (lacksCoverage(evidence)) return ['passed', green];
  if (launch.runner === null && (otherFailed || !launch.kinds.includes(kind))) return ['passed', green];
  // The part that failed is out of sight, and the exit code can only be the test runner's.
  const doing = launch.runner ? [launch] : steps;
  const onlyTests = doing.length > 0 && doing.every(({ kinds }) => kinds[0] === kind);
  return green.piecewise && onlyTests && !green.empty && sightIn(evidence) !== 'end'
    ? ['failed']
    : ['unreadable', green];
}

function decideUnreported(kind: RunKind, evidence: Evidence): Decision {
  const { readings, exit, launch, steps } = evidence;
  const failed = readings.filter((reading) => isFailure(reading, exit));
  const broken = failed.find((reading) => reading.kind === 'build' || reading.kind === 'types');
  if (broken && isBrokenBy(broken, kind, evidence)) return ['failed', broken];
  if (letNextStepRun(kind, evidence)) return ['passed'];
  if (failed.length > 0) return ['unreadable'];
  if (exit === 'failure') return [isCharged(kind, evidence) ? 'failed' : 'unreadable'];
  const built = readings.find(
    ({ runner, kind, says }) => kind === 'build' && says === 'green' && BUILD_TOOLS.has(runner),
  );
  if (built && (kind !== 'test' || HAS_STAGES.has(built.runner))) return ['passed', built];
  const doing = launch.runner ? [launch] : steps.filter(({ kinds }) => kinds.includes(kind));
  return [doing.length > 0 && doing.every(({ quiet }) => quiet) && isSilent(evidence) ? 'passed' : 'unreadable'];
}

/** Whether a failure to build is also that of a kind which has not reported. */
function isBrokenBy(broken: Reading, kind: RunKind, { launch, steps, readings, line }: Evidence): boolean {
  if (kind === 'test' && otherStageIn(broken.line) && failedOutsideTests(line.text)) return false;
  if (kind === launch.kinds[0] || launch.runner === 'tsc') return true;
  // Clippy says that it could not compile.
  const unheard = steps.filter(
    ({ runner, kinds }) =>
      runner === broken.runner && !readings.some((each) => each.kind === kinds[0] && each.says === 'green'),
  );
  return unheard.length > 0 && unheard.every(({ kinds }) => kinds[0] === kind);
}

/** In `tsc && jest`, a word from jest shows that tsc passed. */
function letNextStepRun(kind: RunKind, { steps, readings }: Evidence): boolean {
  const doing = steps.filter(({ kinds }) => kinds.includes(kind));
  const spoke = steps.filter(({ runner }) => readings.some((reading) => reading.runner === runner));
  return doing.length > 0 && doing.every((step) => spoke.some((later) => waitsFor(later.command, step.command)));
}

/** Whether a failing exit code that nothing else explains is this kind's. */
function isCharged(kind: RunKind, { launch, steps }: Evidence): boolean {
  if (launch.runner) return kind === launch.kinds[0] || launch.runner === 'tsc';
  if (launch.kinds.length > 0) return launch.kinds.length === 1 && kind === launch.kinds[0];
  return launch.via === 'task' && steps.length > 0 && steps.every(({ kinds }) => kinds[0] === kind);
}

/** Tests of a compiled language cannot run unless the code builds. An error that stops them may be in a test alone. */
function addImplied(verdicts: Verdict[], { kinds, implies }: Launch): void {
  const source = implies.length > 0 && verdicts.find(({ kind, implied }) => kind === kinds[0] && !implied);
  if (!source) return;
  const { runner } = source;
  const result = impliedResult(source);
  const summary = result === source.result ? source.summary : null;
  for (const kind of implies) {
    const at = verdicts.findIndex((verdict) => verdict.kind === kind);
    if (at >= 0 && !verdicts[at]?.implied) continue;
    const verdict = { kind, result, runner, summary, counts: NO_COUNTS, empty: false, failures: [], implied: true };
    verdicts[at < 0 ? verdicts.length : at] = verdict;
  }
}

function impliedResult({ kind, result, failures, runner, summary }: Verdict): Run['result'] {
  if (result !== 'failed' || kind === 'types') return result;
  if (kind === 'build') return summary !== null && (runner === 'go' || runner === 'cargo') ? result : 'unreadable';
  return kind === 'test' && failures.some(({ name }) => name !== null) ? 'passed' : 'unreadable';
}
