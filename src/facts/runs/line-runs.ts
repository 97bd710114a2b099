// The runs of one command line, from its commands and what came of them.
import type { Command } from '../../shell/command.ts';
import { printedBy } from '../../shell/printed.ts';
import { type Attempt, attemptsOf } from './attempts.ts';
import type { Launch } from './commands/launch.ts';
import { couldNotStart, type Ending, type Exit, exitOf, reportsFailure, waitsFor } from './exit.ts';
import { plainText } from './output/text.ts';
import { dropsNothing, type Sight, sightOf } from './sight.ts';
import { type Evidence, type Verdict, verdictsOf } from './verdict.ts';

export interface Line {
  commands: Command[];
  launches: Launch[];
  output: string;
  exitCode: number | null;
  /** The line was still running, or the host cut its output short. */
  partial: boolean;
  /** For output that is read back from a file, and so does not come through the launches' own pipes. */
  sight?: Sight;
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

export function runsOfLine(line: Line): Started[] {
  const text = plainText(line.output);
  const ending: Ending = { commands: line.commands, text, exitCode: line.exitCode };
  const attempts = attemptsOf(line.launches, text);
  const exits = new Map(attempts.map((attempt) => [attempt, exitOf(attempt.launch.command, ending)]));
  if (showsOtherText(line)) for (const attempt of attempts) distrust(attempt, exits.get(attempt) ?? null);
  const isSilent = attempts.some((attempt) => exits.get(attempt) === null) && saysNothing(text, line, attempts);
  const started: Started[] = [];
  for (const attempt of attempts) {
    const exit = exits.get(attempt) ?? inferredExit(attempt, attempts, text);
    const isSeen = attempt.readings.length > 0 || exit === 'success';
    if (!isSeen && (couldNotStart(ending, exits.get(attempt) ?? null) || waitsForFailure(attempt.launch, started)))
      continue;
    const verdicts = verdictsOf(evidenceOf(attempt, exit, line, text, isSilent));
    started.push({ launch: attempt.launch, verdicts, transparent: isTransparent(attempt) });
  }
  return withoutNeedlessImplied(started);
}

/** `go build && go test` has a run of its own for the build, which what the tests imply must not obscure. */
function withoutNeedlessImplied(started: Started[]): Started[] {
  const settled = new Set<string>();
  return started.map((each) => {
    const verdicts = each.verdicts.filter(({ kind, implied }) => !implied || !settled.has(kind));
    for (const { kind, result } of verdicts) if (result !== 'unreadable') settled.add(kind);
    return { ...each, verdicts };
  });
}

function evidenceOf(attempt: Attempt, exit: Exit, line: Line, text: string, isSilent: boolean): Evidence {
  const { command } = attempt.launch;
  const through = line.sight ?? sightOf(command, line.output);
  const sight = line.partial && through === 'end' ? 'start' : through;
  const ran = command.runs === 'always' || (line.exitCode === 0 && command.reachedBySuccess);
  const hidesErrors = command.redirects.some(({ fd, mode }) => fd === 2 && mode !== 'read');
  const mayBeSilent = exit === null && sight === 'end' && ran && !hidesErrors && !line.sight;
  return {
    ...attempt,
    exit: line.partial && line.exitCode === null ? (exit ?? 'stopped') : exit,
    sight,
    whole: sight === 'end' && !line.sight && command.pipedTo.every((filter) => dropsNothing(filter, line.output)),
    silent: mayBeSilent && isSilent,
    lacksCoverage: exit === 'failure' && attempt.readings.some(({ says }) => says === 'green') && COVERAGE.test(text),
  };
}

function saysNothing(text: string, { commands }: Line, attempts: Attempt[]): boolean {
  const echoed = new Set(
    commands.flatMap((command) => printedBy(command)?.split('\n') ?? []).map((each) => each.trim()),
  );
  const said = text.split('\n').filter((each) => each && !ECHO.test(each) && !echoed.has(each));
  // Where another runner of the line has reported, what is not a complaint may be taken for its output.
  const othersSpeak = attempts.some(({ readings }) => readings.length > 0);
  return said.length === 0 || (othersSpeak && !said.some((each) => COMPLAINT.test(each)));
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
function showsOtherText({ commands, launches, output, sight }: Line): boolean {
  if (sight || launches.some(({ command }) => sightOf(command, output) === 'none')) return false;
  const filters = new Set(commands.flatMap(({ pipedTo }) => pipedTo));
  return commands.some(
    (command) => SHOWS_TEXT.test(command.text) && !filters.has(command) && sightOf(command, '') !== 'none',
  );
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
