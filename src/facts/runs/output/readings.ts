import type { Run, RunKind } from '../run.ts';
import { countsOf, NO_COUNTS } from './counts.ts';
import { failuresOf } from './failures.ts';
import { allMatches, type Format } from './format.ts';
import { formatsIn } from './formats.ts';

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

/** What these runners, or with null any, say in a text from `plainText`: a list for each format that has something. */
export function readingsOf(text: string, runners: string[] | null): Reading[][] {
  return formatsIn(text, runners)
    .map((format) => read(format, text))
    .filter((readings) => readings.length > 0);
}

/** A reading that counts nothing. */
export function readingOf(runner: string, kind: RunKind, says: Reading['says'], line: string): Reading {
  return { runner, kind, says, line, counts: NO_COUNTS, empty: says === 'none', failures: [], piecewise: false };
}

function read(format: Format, text: string): Reading[] {
  const readings = allMatches(format.summary, text).map((match) => summarise(format, match));
  const other = readings.some(({ says }) => says === 'red') ? null : otherSign(format, text, readings.length > 0);
  if (other) readings.push(other);
  const failed = readings.find(({ says }) => says === 'red' || says === 'symptom');
  if (failed) failed.failures = failuresOf(format, text);
  else if (format.beheaded?.test(text)) for (const reading of readings) reading.says = 'none';
  return readings;
}

function summarise({ runner, kind, labelsFirst = false, piecewise = false }: Format, match: RegExpMatchArray): Reading {
  const counts = countsOf(match, labelsFirst);
  const red = match.groups?.red !== undefined || (counts.failed ?? 0) > 0;
  const noneRan = counts.passed === 0 || match.groups?.none !== undefined || NOTHING_RAN.test(match[0]);
  const empty = kind === 'test' && !red && noneRan;
  const line = match[0].trim().replaceAll('\n', ', ');
  return { runner, kind, says: red ? 'red' : 'green', line, counts, empty, failures: [], piecewise };
}

function otherSign(format: Format, text: string, hasSummary: boolean): Reading | null {
  const sign = (says: Reading['says'], at: number) =>
    readingOf(format.runner, format.kind, says, text.slice(at, text.indexOf('\n', at)));
  const find = (pattern: RegExp | undefined) => (pattern ? text.search(pattern) : -1);
  const fatal = find(format.fatal);
  if (fatal >= 0) return sign('red', fatal);
  const symptom = format.retries || (hasSummary && !format.piecewise) ? -1 : find(format.failure);
  if (symptom >= 0) return sign('symptom', symptom);
  const empty = hasSummary ? -1 : find(format.empty);
  return empty >= 0 ? sign('none', empty) : null;
}
