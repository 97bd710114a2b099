// What else is known of an attempt. Most verdicts need none of it, so each part is worked out when it is asked for.
import { printedBy } from '../../shell/printed.ts';
import type { Attempt } from './attempts.ts';
import type { Exit } from './exit.ts';
import type { Line } from './line.ts';
import { dropsNothing, type Sight, sightOf } from './sight.ts';

export interface Evidence extends Attempt {
  exit: Exit;
  line: Line;
}

const COVERAGE =
  /coverage (?:threshold|failure|for .* does not meet)|threshold for \w+ .*not met|Required test coverage .* not reached/i;
const COMPLAINT =
  /\berrors?\b(?<!\b0 errors?)|\bcannot\b|not assignable|\.\w+:\d+:\d+|\bERR|\bSC\d{4}|^usage:|killed/im;
const ECHO = /^[>$] /;

export function sightIn({ launch, line }: Evidence): Sight {
  const through = line.sight ?? sightOf(launch.command, line.output);
  return line.partial && through === 'end' ? 'start' : through;
}

/** Not a line of its output was dropped. */
export function isWhole(evidence: Evidence): boolean {
  const { launch, line } = evidence;
  if (line.sight || sightIn(evidence) !== 'end') return false;
  return launch.command.pipedTo.every((filter) => dropsNothing(filter, line.output));
}

/** The output says that coverage fell short, which fails a command whose tests all passed. */
export function lacksCoverage({ line }: Evidence): boolean {
  return COVERAGE.test(line.text);
}

/** It surely ran to its end, and nothing in the output is a complaint of its. */
export function isSilent(evidence: Evidence): boolean {
  const { launch, exit, line } = evidence;
  const { runs, reachedBySuccess, redirects } = launch.command;
  const ran = runs === 'always' || (line.exitCode === 0 && reachedBySuccess);
  if (exit !== null || !ran || line.sight || sightIn(evidence) !== 'end') return false;
  if (redirects.some(({ fd, mode }) => fd === 2 && mode !== 'read')) return false;
  line.saysNothing ??= saysNothing(line);
  return line.saysNothing;
}

function saysNothing({ commands, attempts, text }: Line): boolean {
  if (text === '') return true;
  const echoed = new Set<string>();
  for (const command of commands) for (const each of printedBy(command)?.split('\n') ?? []) echoed.add(each.trim());
  // Where another runner of the line has reported, what is not a complaint may be taken for its output.
  const othersSpeak = attempts.some(({ readings }) => readings.length > 0);
  const isHarmless = (each: string) =>
    !each || (othersSpeak && !COMPLAINT.test(each)) || ECHO.test(each) || echoed.has(each);
  return text.split('\n').every(isHarmless);
}
