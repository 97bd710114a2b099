// Decides how each kind of run in one attempt ended.
import type { Attempt } from './attempts.ts';
import { type Exit, waitsFor } from './exit.ts';
import { addCounts, NO_COUNTS } from './output/counts.ts';
import type { Reading } from './output/readings.ts';
import type { Run, RunKind } from './run.ts';
import type { Sight } from './sight.ts';

export type Verdict = Pick<Run, 'kind' | 'result' | 'runner' | 'summary' | 'counts' | 'empty' | 'failures' | 'implied'>;

export interface Evidence extends Attempt {
  exit: Exit;
  sight: Sight;
  /** Not a line of its output was dropped. */
  whole: boolean;
  /** It surely ran to its end, and nothing in the output is a complaint of its. */
  silent: boolean;
  /** The output says that coverage fell short, which fails a command whose tests all passed. */
  lacksCoverage: boolean;
}

type Decision = [result: Run['result'], by?: Reading];

/** These speak of "the build" whatever they were asked to do. */
const BUILD_TOOLS = new Set(['cargo', 'maven', 'gradle', 'dotnet']);
const SUCCEEDS_ONLY_AFTER_TESTS = new Set(['maven', 'gradle']);
/** These count failures, or files that would not load, on a line apart from the passes, which a filter may drop. */
const COUNTS_APART = new Set(['playwright', 'jest']);

export function verdictsOf(evidence: Evidence): Verdict[] {
  const verdicts = kindsOf(evidence).map((kind) => verdictOf(kind, evidence));
  return verdicts.concat(impliedBy(verdicts, evidence));
}

function kindsOf({ launch, steps, readings: all, exit }: Evidence): RunKind[] {
  if (launch.runner) return launch.kinds;
  // A task that succeeded may have logged another tool's errors, as tests of a compiler plugin do.
  const isNoise = ({ says }: Reading) => says !== 'green' && (says !== 'red' || launch.kinds.length > 0);
  const readings = exit === 'success' ? all.filter((reading) => !isNoise(reading)) : all;
  // After a failure, a step behind `&&` that left no trace may never have run.
  const hasFailed = readings.some(({ says }) => says === 'red' || says === 'symptom');
  const reached = steps.filter(({ command }) => !hasFailed || command.runs === 'always');
  const asked = reached.reduce((all, { kinds }) => all.concat(kinds), launch.kinds);
  const seen = readings.filter(
    ({ kind, runner }) => kind !== 'build' || asked.length === 0 || !BUILD_TOOLS.has(runner),
  );
  return [...new Set(asked.concat(seen.map(({ kind }) => kind)))];
}

function verdictOf(kind: RunKind, evidence: Evidence): Verdict {
  const own = evidence.readings.filter((reading) => reading.kind === kind);
  const step = evidence.steps.find(({ kinds, runner }) => runner && kinds.includes(kind));
  const [result, by] = decide(kind, own, evidence);
  return {
    kind,
    result,
    runner: evidence.launch.runner ?? step?.runner ?? own[0]?.runner ?? null,
    summary: by?.line ?? null,
    counts: own.map(({ counts }) => counts).reduce(addCounts, NO_COUNTS),
    empty: foundNoTests(own, evidence),
    failures: result === 'failed' ? own.flatMap(({ failures }) => failures) : [],
  };
}

function foundNoTests(own: Reading[], { whole }: Evidence): boolean {
  if (own.length === 0 || !own.every(({ empty }) => empty)) return false;
  // The last packages of a suite often have no tests, as a crate often has no doctests.
  return whole || !own.some(({ piecewise }) => piecewise);
}

function decide(kind: RunKind, own: Reading[], evidence: Evidence): Decision {
  const { exit, launch } = evidence;
  const red = own.find((reading) => isFailure(reading, exit));
  // An unknown program that prints a red summary and succeeds may only be showing a log.
  if (red) return exit === 'success' && isUnknownProgram(evidence) ? ['unreadable'] : ['failed', red];
  const green =
    own.findLast(({ says, empty }) => says === 'green' && !empty) ?? own.find(({ says }) => says === 'green');
  if (exit === 'success' && (own.length > 0 || isCoveredBySuccess(kind, evidence))) return ['passed', green];
  if (green) return decideGreen(kind, green, evidence);
  if (own.length > 0) return ['unreadable', own[0]];
  return decideUnreported(kind, kind === launch.kinds[0], evidence);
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
  const { exit, sight, readings } = evidence;
  if (exit === 'failure') return decideGreenButFailing(kind, green, evidence);
  const mayLackFailures = green.piecewise
    ? sight !== 'end' || exit === 'stopped'
    : sight === 'some' && COUNTS_APART.has(green.runner) && !green.line.startsWith('Test Suites');
  // The modules after one that broke the build were never tested.
  const isCutShort = readings.some(
    (each) => each.runner === green.runner && each.kind === 'build' && isFailure(each, exit),
  );
  return mayLackFailures || isCutShort ? ['unreadable'] : ['passed', green];
}

function decideGreenButFailing(kind: RunKind, green: Reading, evidence: Evidence): Decision {
  const { readings, launch, steps, lacksCoverage } = evidence;
  const otherFailed = readings.some((reading) => reading.kind !== kind && isFailure(reading, 'failure'));
  if (kind !== 'test') return !otherFailed && isCharged(kind, evidence) ? ['failed'] : ['passed', green];
  if (lacksCoverage) return ['passed', green];
  if (launch.runner === null && (otherFailed || !launch.kinds.includes(kind))) return ['passed', green];
  // The part that failed is out of sight, and the exit code can only be the test runner's.
  const doing = launch.runner ? [launch] : steps;
  const onlyTests = doing.length > 0 && doing.every(({ kinds }) => kinds[0] === kind);
  return green.piecewise && onlyTests && !green.empty && evidence.sight !== 'end' ? ['failed'] : ['unreadable', green];
}

function decideUnreported(kind: RunKind, isFirst: boolean, evidence: Evidence): Decision {
  const { readings, exit, launch, steps, silent } = evidence;
  const failed = readings.filter((reading) => isFailure(reading, exit));
  const broken = failed.find((reading) => reading.kind === 'build' || reading.kind === 'types');
  if (broken && (isFirst || launch.runner === 'tsc')) return ['failed', broken];
  if (letNextStepRun(kind, evidence)) return ['passed'];
  if (failed.length > 0) return ['unreadable'];
  if (exit === 'failure') return [isCharged(kind, evidence) ? 'failed' : 'unreadable'];
  const built = readings.find(
    ({ runner, kind, says }) => kind === 'build' && says === 'green' && BUILD_TOOLS.has(runner),
  );
  if (built && (kind !== 'test' || SUCCEEDS_ONLY_AFTER_TESTS.has(built.runner))) return ['passed', built];
  const doing = launch.runner ? [launch] : steps.filter(({ kinds }) => kinds.includes(kind));
  return [silent && doing.length > 0 && doing.every(({ quiet }) => quiet) ? 'passed' : 'unreadable'];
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
function impliedBy(verdicts: Verdict[], { launch, steps }: Evidence): Verdict[] {
  const implied = new Map<RunKind, Verdict>();
  for (const { kinds, implies } of [launch, ...steps]) {
    const source = verdicts.find(({ kind }) => kind === kinds[0]);
    if (!source) continue;
    const result = impliedResult(source);
    for (const kind of implies.filter((each) => !verdicts.some((verdict) => verdict.kind === each))) {
      const summary = result === source.result ? source.summary : null;
      implied.set(kind, {
        runner: source.runner,
        kind,
        result,
        summary,
        counts: NO_COUNTS,
        empty: false,
        failures: [],
        implied: true,
      });
    }
  }
  return [...implied.values()];
}

function impliedResult({ kind, result, failures, runner }: Verdict): Run['result'] {
  if (result !== 'failed' || kind === 'types') return result;
  if (kind === 'build') return runner === 'go' || runner === 'cargo' ? result : 'unreadable';
  return kind === 'test' && failures.some(({ name }) => name !== null) ? 'passed' : 'unreadable';
}
