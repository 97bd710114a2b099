// The runs of one command line, from its commands and what came of them.
import type { Command } from '../../shell/command.ts';
import { printedBy } from '../../shell/printed.ts';
import { type Attempt, attemptsOf } from './attempts.ts';
import type { Launch } from './commands/launch.ts';
import type { Echoes } from './echoes.ts';
import { couldNotStart, type Ending, type Exit, exitOf, reportsFailure, waitsFor } from './exit.ts';
import { plainText } from './output/text.ts';
import { dropsNothing, isDiverted, type Sight, sightOf } from './sight.ts';
import { type Evidence, type Verdict, verdictsOf } from './verdict.ts';

export interface Line {
  commands: Command[];
  launches: Launch[];
  output: string;
  exitCode: number | null;
  /** The line was still running, or the host cut its output short. */
  partial: boolean;
  /** For output that is read back from a file, and so does not come through the launches' own pipes. */
  sight: Sight | null;
}

/** A launch that started. */
export interface Started {
  launch: Launch;
  verdicts: Verdict[];
  /** All that it ran is known, so that no other run can hide in it. */
  transparent: boolean;
}

const COVERAGE =
  /coverage (?:threshold|failure|for .* does not meet)|threshold for \w+ .*not met|Required test coverage .* not reached/i;
const COMPLAINT =
  /\berrors?\b(?<!\b0 errors?)|\bcannot\b|not assignable|\.\w+:\d+:\d+|\bERR|\bSC\d{4}|^usage:|killed/im;
const ECHO = /^[>$] /;
const SHOWS_TEXT =
  /^(?:cat|bat|head|tail|sed|e?grep|rg|git (?:show|diff(?! --(?:stat|check))|log(?!.* --oneline))|gh (?:pr|issue|run) view)(?: |$)/;

export function runsOfLine(line: Line, echoes: Echoes): Started[] {
  const text = plainText(line.output);
  const ending: Ending = { commands: line.commands, text, exitCode: line.exitCode };
  const attempts = attemptsOf(line.launches, text, echoes);
  const exits = attempts.map(({ launch }) => exitOf(launch.command, ending));
  if (attempts.some(hasSpoken) && showsOtherText(line)) {
    for (const [index, attempt] of attempts.entries()) distrust(attempt, exits[index] ?? null);
  }
  const isSilent = exits.includes(null) && attempts.some(hasQuietPart) && saysNothing(text, line, attempts);
  const started: Started[] = [];
  attempts.forEach((attempt, index) => {
    const { launch } = attempt;
    const shownExit = exits[index] ?? null;
    const exit = shownExit ?? inferredExit(attempt, attempts, text);
    const isSeen = attempt.readings.length > 0 || exit === 'success';
    if (!isSeen && (couldNotStart(ending, shownExit) || waitsForFailure(launch, started))) return;
    const isRun = launch.kinds.length > 0 || hasSpoken(attempt);
    const verdicts = isRun ? verdictsOf(evidenceOf(attempt, exit, line, text, isSilent)) : [];
    started.push({ launch, verdicts, transparent: isTransparent(attempt) });
  });
  if (started.length > 1) dropNeedlessImplied(started);
  return started;
}

function hasSpoken({ readings, steps }: Attempt): boolean {
  return readings.length > 0 || steps.length > 0;
}

function hasQuietPart({ launch, steps }: Attempt): boolean {
  return launch.quiet || steps.some(({ quiet }) => quiet);
}

/** `go build && go test` has a run of its own for the build, which what the tests imply must not obscure. */
function dropNeedlessImplied(started: Started[]): void {
  const settled = new Set<string>();
  for (const each of started) {
    each.verdicts = each.verdicts.filter(({ kind, implied }) => !implied || !settled.has(kind));
    for (const { kind, result } of each.verdicts) if (result !== 'unreadable') settled.add(kind);
  }
}

function evidenceOf(attempt: Attempt, exit: Exit, line: Line, text: string, isSilent: boolean): Evidence {
  const { command } = attempt.launch;
  const through = line.sight ?? sightOf(command, line.output);
  const sight = line.partial && through === 'end' ? 'start' : through;
  const ran = command.runs === 'always' || (line.exitCode === 0 && command.reachedBySuccess);
  const hidesErrors = command.redirects.some(({ fd, mode }) => fd === 2 && mode !== 'read');
  const mayBeSilent = exit === null && sight === 'end' && ran && !hidesErrors && !line.sight;
  return {
    launch: attempt.launch,
    readings: attempt.readings,
    steps: attempt.steps,
    exit: line.partial && line.exitCode === null ? (exit ?? 'stopped') : exit,
    sight,
    whole: sight === 'end' && !line.sight && command.pipedTo.every((filter) => dropsNothing(filter, line.output)),
    silent: mayBeSilent && isSilent,
    lacksCoverage: exit === 'failure' && attempt.readings.some(({ says }) => says === 'green') && COVERAGE.test(text),
  };
}

function saysNothing(text: string, { commands }: Line, attempts: Attempt[]): boolean {
  const echoed = new Set<string>();
  for (const command of commands) for (const each of printedBy(command)?.split('\n') ?? []) echoed.add(each.trim());
  // Where another runner of the line has reported, what is not a complaint may be taken for its output.
  const othersSpeak = attempts.some(({ readings }) => readings.length > 0);
  const isHarmless = (each: string) =>
    !each || (othersSpeak && !COMPLAINT.test(each)) || ECHO.test(each) || echoed.has(each);
  return text.split('\n').every(isHarmless);
}

function inferredExit({ launch, readings }: Attempt, attempts: Attempt[], text: string): Exit {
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
  const showing = commands.filter((command) => SHOWS_TEXT.test(command.text));
  if (sight || showing.length === 0 || launches.some(({ command }) => isDiverted(command))) return false;
  const filters = new Set<Command>();
  for (const { pipedTo } of commands) for (const filter of pipedTo) filters.add(filter);
  return showing.some((command) => !filters.has(command) && !isDiverted(command));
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
