import type { Command } from '../../shell/command.ts';
import { isRooted } from '../../shell/paths.ts';
import type { CallFact } from '../calls/call.ts';
import { launchesOf } from '../runs/commands/classify.ts';
import { baselineCalls, runsOfTheWork } from '../runs/experiments.ts';
import type { Run } from '../runs/run.ts';
import type { TestRun } from './edits.ts';
import type { SessionPaths } from './paths.ts';
import { stepOf } from './step.ts';

const MOST_FAILED_FILES = 10;
const WORKSPACE_TOOL = /^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|cargo|mvnw?)$/;
const PACKAGE_FLAG = /^(?:--filter|-F|-w|--workspace|workspace|-p|--package|-pl|--scope)$/;
const LEAVING_OUT = /^--(?:ignore|exclude|deselect|testPathIgnorePatterns)$/;

/** The runs of tests that say something of the work, in the order in which they started. */
export function testRunsOf(runs: Run[], calls: CallFact[], paths: SessionPaths): TestRun[] {
  const callAt = new Map(calls.map((call) => [call.at.index, call]));
  const baselines = baselineCalls(calls);
  const passedCommands = new Set<string>();
  const found: TestRun[] = [];
  for (const run of runsOfTheWork(runs, calls)) {
    const call = callAt.get(run.startIndex);
    if (!call || run.kind !== 'test' || run.empty || run.result === 'unreadable') continue;
    if (baselines.get(run.startIndex)?.isStashed) continue;
    const way = `${run.scope.directory} ${run.scope.task} ${run.scope.filters}`;
    if (run.result === 'passed') passedCommands.add(way);
    // With no word from a runner, a new way of running tests more likely did not start than found a fault.
    else if (run.summary === null && run.failures.length === 0 && !passedCommands.has(way)) continue;
    found.push(testRunOf(run, call, paths));
  }
  return found.sort((one, other) => one.at.order - other.at.order);
}

/** Only the last pass and the last failure of each way of running tests can decide a file's status. */
export function latestOf(runs: TestRun[]): TestRun[] {
  const keyOf = ({ passed, runner, directory, filters, packages, failedIn }: TestRun) =>
    JSON.stringify([passed, runner, directory, filters, packages, failedIn]);
  return [...new Map(runs.map((run) => [keyOf(run), run])).values()];
}

function testRunOf(run: Run, call: CallFact, paths: SessionPaths): TestRun {
  const { scope, failures } = run;
  const launches = launchesOf(call.commands);
  const tests = launches.filter(({ kinds }) => kinds.length === 0 || kinds.includes('test'));
  const alike = tests.filter(({ task, filters }) => task === scope.task && filters.length === scope.filters.length);
  // Where one line runs the same tests twice, a result is tied to the place that claims the least for the work.
  const launch = (run.result === 'passed' ? alike[0] : alike.at(-1)) ?? tests[0] ?? launches[0];
  const failedIn = [...new Set(failures.map(({ file }) => file))];
  const spelled = (filter: string) => (isRooted(filter) ? paths.of(filter) : filter);
  const isLocated = failedIn.length > 0 && failedIn.length <= MOST_FAILED_FILES && !failedIn.includes(null);
  return {
    at: { ...stepOf(call, launch?.command), place: run.at.place },
    passed: run.result === 'passed',
    runner: run.runner ?? launch?.command.program ?? null,
    directory: paths.ofFolder(scope.directory),
    ...selectionOf(scope.filters.map(spelled), launch?.command),
    ...(isLocated && { failedIn: failedIn.flatMap((file) => file ?? []) }),
  };
}

/** Sorts a run's filters by the flag that stands before each. */
function selectionOf(all: string[], command: Command | undefined): Pick<TestRun, 'filters' | 'packages'> {
  const words = command?.args.flatMap((arg) => (arg.startsWith('-') ? arg.split('=', 2) : arg)) ?? [];
  const flags = new Map(words.map((word, at) => [word, words[at - 1] ?? '']));
  const chosen = all.filter((filter) => !LEAVING_OUT.test(flags.get(filter) ?? ''));
  const isPackage = (filter: string) =>
    WORKSPACE_TOOL.test(command?.program ?? '') && PACKAGE_FLAG.test(flags.get(filter) ?? '');
  const packages = chosen.filter(isPackage);
  return { filters: chosen.filter((filter) => !isPackage(filter)), ...(packages.length > 0 && { packages }) };
}
