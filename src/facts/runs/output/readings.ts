import type { Run, RunKind } from '../run.ts';
import { countsOf, NO_COUNTS } from './counts.ts';
import { failuresOf } from './failures.ts';
import { type Format, lineMatching } from './format.ts';
import { otherStageIn } from './stages.ts';

/** One thing that a runner said about how it went. */
export interface Reading extends Pick<Run, 'counts' | 'empty' | 'failures'> {
  runner: string;
  kind: RunKind;
  /** `green` and `red` are verdicts. `symptom` is a failure that no summary confirms; `none` says nothing of success. */
  says: 'green' | 'red' | 'symptom' | 'none';
  line: string;
  piecewise: boolean;
}

const NOTHING_RAN =
  /\bno tests\b|^(?:=+ )?\d+ (?:skipped|deselected)(?!.* (?:passed|xfailed))|^Tests {2,}\d+ skipped \(/im;

/** A reading that counts nothing. */
export function readingOf(runner: string, kind: RunKind, says: Reading['says'], line: string): Reading {
  return { runner, kind, says, line, counts: NO_COUNTS, empty: says === 'none', failures: [], piecewise: false };
}

/** What one runner says in a text from `plainText`. */
export function readingsOf(format: Format, text: string): Reading[] {
  if (format.needs?.some((words) => text.includes(words)) === false) return [];
  const readings = summariesOf(format, text);
  const red = readings.find(isRed);
  const other = red ? null : otherSign(format, text, readings.length > 0);
  if (other) readings.push(other);
  const failed = other && other.says !== 'none' ? other : red;
  if (failed?.kind === 'build') failed.line = otherStageIn(text) ?? failed.line;
  if (failed) failed.failures = failuresOf(format, text);
  else if (format.beheaded?.test(text)) for (const reading of readings) reading.says = 'none';
  return readings;
}

const isRed = ({ says }: Reading): boolean => says === 'red';

function summariesOf(format: Format, text: string): Reading[] {
  const { summary, runner, kind, labelsFirst = false, piecewise = false } = format;
  const readings: Reading[] = [];
  for (let match = summary?.exec(text); match; match = summary?.exec(text)) {
    const whole = match[0];
    const { groups } = match;
    const counts = countsOf(whole, groups, labelsFirst);
    const red = groups?.red !== undefined || (counts.failed ?? 0) > 0;
    const empty =
      kind === 'test' && !red && (counts.passed === 0 || groups?.none !== undefined || NOTHING_RAN.test(whole));
    const line = whole.includes('\n') ? whole.trim().replaceAll('\n', ', ') : whole.trim();
    readings.push({ runner, kind, says: red ? 'red' : 'green', line, counts, empty, failures: [], piecewise });
  }
  return readings;
}

function otherSign(format: Format, text: string, hasSummary: boolean): Reading | null {
  const mayShowSymptom = !format.retries && (!hasSummary || format.piecewise);
  return (
    signOf(format, 'red', format.fatal, text) ??
    (mayShowSymptom ? signOf(format, 'symptom', format.failure, text) : null) ??
    (hasSummary ? null : signOf(format, 'none', format.empty, text))
  );
}

function signOf(format: Format, says: Reading['says'], pattern: RegExp | undefined, text: string): Reading | null {
  const line = pattern && lineMatching(pattern, text);
  return line ? readingOf(format.runner, format.kind, says, line) : null;
}
