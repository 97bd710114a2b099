// The runs of one command line, from its commands and what came of them.
import type { Command } from '../../shell/command.ts';
import type { Attempt } from './attempts.ts';
import type { Launch } from './commands/launch.ts';
import { couldNotStart, type Exit, exitOf, reportsFailure, waitsFor } from './exit.ts';
import type { Line } from './line.ts';
import { isDiverted } from './sight.ts';
import { type Verdict, verdictsOf } from './verdict.ts';

/** A launch that started. */
export interface Started {
  launch: Launch;
  verdicts: Verdict[];
  /** All that it ran is known, so that no other run can hide in it. */
  transparent: boolean;
}

const SHOWS_TEXT =
  /^(?:cat|bat|head|tail|sed|e?grep|rg|git (?:show|diff(?! --(?:stat|check))|log(?!.* --oneline))|gh (?:pr|issue|run) view)(?: |$)/;

export function runsOfLine(line: Line): Started[] {
  const { attempts } = line;
  if (attempts.some(hasSpoken) && showsOtherText(line)) {
    for (const attempt of attempts) distrust(attempt, exitOf(attempt.launch.command, line));
  }
  const started: Started[] = [];
  for (const attempt of attempts) {
    const start = startOf(attempt, line, started);
    if (start) started.push(start);
  }
  if (started.length > 1) dropNeedlessImplied(started);
  return started;
}

/** Null for a launch that never ran. */
function startOf(attempt: Attempt, line: Line, earlier: Started[]): Started | null {
  const { launch, readings, steps } = attempt;
  const shownExit = exitOf(launch.command, line);
  const knownExit = shownExit ?? inferredExit(attempt, line);
  const isSeen = readings.length > 0 || knownExit === 'success';
  if (!isSeen && (couldNotStart(line, shownExit) || waitsForFailure(launch, earlier))) return null;
  const exit = knownExit ?? (line.partial && line.exitCode === null ? 'stopped' : null);
  const isRun = launch.kinds.length > 0 || hasSpoken(attempt);
  const verdicts = isRun ? verdictsOf({ launch, readings, steps, exit, line }) : [];
  return { launch, verdicts, transparent: isTransparent(attempt) };
}

function hasSpoken({ readings, steps }: Attempt): boolean {
  return readings.length > 0 || steps.length > 0;
}

/** `go build && go test` has a run of its own for the build, which what the tests imply must not obscure. */
function dropNeedlessImplied(started: Started[]): void {
  const settled = new Set<string>();
  for (const each of started) {
    each.verdicts = each.verdicts.filter(({ kind, implied }) => !implied || !settled.has(kind));
    for (const { kind, result } of each.verdicts) if (result !== 'unreadable') settled.add(kind);
  }
}

function inferredExit({ launch, readings }: Attempt, { attempts, text }: Line): Exit {
  const spokeAfter = (other: Attempt) =>
    waitsFor(other.launch.command, launch.command) && other.readings.some((reading) => !readings.includes(reading));
  if (attempts.some(spokeAfter)) return 'success';
  const isOnlyTask = attempts.every((other) => other.launch === launch || other.launch.runner !== null);
  return isOnlyTask && reportsFailure(launch, text) ? 'failure' : null;
}

function waitsForFailure({ command }: Launch, earlier: Started[]): boolean {
  return earlier.some(
    ({ launch, verdicts }) => waitsFor(command, launch.command) && verdicts.some(({ result }) => result === 'failed'),
  );
}

/** The line also prints a file or a history, in which a summary may stand. A log of its own runs is not such a file. */
function showsOtherText({ commands, launches, sight }: Line): boolean {
  if (sight || commands.length === launches.length) return false;
  const filters = new Set<Command>();
  for (const { pipedTo } of commands) for (const filter of pipedTo) filters.add(filter);
  const shows = commands.some(
    (command) => !filters.has(command) && SHOWS_TEXT.test(command.text) && !isDiverted(command),
  );
  return shows && !launches.some(({ command }) => isDiverted(command));
}

function distrust(attempt: Attempt, exit: Exit): void {
  const isAsked = attempt.launch.kinds.length > 0;
  attempt.readings = attempt.readings.filter(({ says }) => isAsked && (exit !== 'success' || says === 'green'));
  if (!isAsked) attempt.steps = [];
}

function isTransparent({ launch, steps }: Attempt): boolean {
  if (launch.kinds.length > 0) return true;
  return launch.via === 'task' && steps.length > 0 && steps.every(({ kinds }) => kinds.length > 0);
}
