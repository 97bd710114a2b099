import type { Run, RunKind } from '../run.ts';
import { BUILDER_FORMATS } from './builders.ts';
import { CHECKER_FORMATS, HOOK_FORMATS } from './checkers.ts';
import { COMPILED_FORMATS } from './compiled.ts';
import { countsOf, NO_COUNTS } from './counts.ts';
import type { Format } from './format.ts';
import { JAVASCRIPT_FORMATS } from './javascript.ts';
import { PYTHON_FORMATS } from './python.ts';
import { SCRIPTING_FORMATS } from './scripting.ts';

/** One thing that a runner said about how it went. */
export interface Reading extends Pick<Run, 'counts' | 'empty' | 'failures'> {
  runner: string;
  kind: RunKind;
  /** `green` and `red` are verdicts. `symptom` is a failure that no summary confirms; `none` says nothing of success. */
  says: 'green' | 'red' | 'symptom' | 'none';
  line: string;
  piecewise: boolean;
}

const FORMATS = [
  JAVASCRIPT_FORMATS,
  PYTHON_FORMATS,
  COMPILED_FORMATS,
  SCRIPTING_FORMATS,
  CHECKER_FORMATS,
  BUILDER_FORMATS,
  HOOK_FORMATS,
].flat();

const MOST_FAILURES = 200;
const NOTHING_RAN =
  /\bno tests\b|^(?:=+ )?\d+ (?:skipped|deselected)(?!.* (?:passed|xfailed))|^Tests {2,}\d+ skipped \(/im;

/** What the wanted runners say in a text from `plainText`. */
export function readingsOf(text: string, isWanted: (runner: string) => boolean): Reading[] {
  if (text === '') return [];
  return FORMATS.flatMap((format) =>
    isWanted(format.runner) && format.anchors.some((anchor) => text.includes(anchor)) ? read(format, text) : [],
  );
}

export function readingOf(fields: Pick<Reading, 'runner' | 'kind' | 'says' | 'line'>): Reading {
  return { counts: NO_COUNTS, empty: false, failures: [], piecewise: false, ...fields };
}

function read(format: Format, text: string): Reading[] {
  const readings = format.summary ? Array.from(text.matchAll(format.summary), (match) => summarise(format, match)) : [];
  const other = readings.some(({ says }) => says === 'red') ? null : otherSign(format, text, readings.length > 0);
  if (other) readings.push(other);
  const failed = readings.find(({ says }) => says === 'red' || says === 'symptom');
  if (failed) failed.failures = failuresOf(format, text);
  else if (format.beheaded?.test(text)) return readings.map((reading) => ({ ...reading, says: 'none' }));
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
  const sign = (says: Reading['says'], at: number) => {
    const line = text.slice(at, text.indexOf('\n', at));
    return { ...readingOf({ runner: format.runner, kind: format.kind, says, line }), empty: says === 'none' };
  };
  const find = (pattern: RegExp | undefined) => (pattern ? text.search(pattern) : -1);
  const fatal = find(format.fatal);
  if (fatal >= 0) return sign('red', fatal);
  const symptom = format.retries || (hasSummary && !format.piecewise) ? -1 : find(format.failure);
  if (symptom >= 0) return sign('symptom', symptom);
  const empty = hasSummary ? -1 : find(format.empty);
  return empty >= 0 ? sign('none', empty) : null;
}

function failuresOf({ failure, kind }: Format, text: string): Run['failures'] {
  const found = new Map<string, Run['failures'][number]>();
  let heading: string | null = null;
  for (const match of failure ? text.matchAll(failure) : []) {
    const { name = null, file = null } = match.groups ?? {};
    // A file on a line of its own heads the tests that follow it.
    if (kind === 'test' && name === null) heading = file;
    addFailure(found, name, file ?? heading);
    if (found.size >= MOST_FAILURES) break;
  }
  return [...found.values()];
}

/** A test with its file replaces a mention of either alone. */
function addFailure(found: Map<string, Run['failures'][number]>, name: string | null, file: string | null): void {
  if (name === null && file === null) return;
  found.delete(`${name}\n${null}`);
  found.delete(`${null}\n${file}`);
  found.set(`${name}\n${file}`, { name, file });
}
