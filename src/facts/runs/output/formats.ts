// Chooses the few formats that are worth trying on an output.
import { append, groupBy } from '../../../input/group.ts';
import { BUILDER_FORMATS } from './builders.ts';
import { CHECKER_FORMATS, HOOK_FORMATS } from './checkers.ts';
import { COMPILED_FORMATS } from './compiled.ts';
import type { Format } from './format.ts';
import { JAVASCRIPT_FORMATS } from './javascript.ts';
import { PYTHON_FORMATS } from './python.ts';
import { SCRIPTING_FORMATS } from './scripting.ts';

export const FORMATS: Format[] = [
  JAVASCRIPT_FORMATS,
  PYTHON_FORMATS,
  COMPILED_FORMATS,
  SCRIPTING_FORMATS,
  CHECKER_FORMATS,
  BUILDER_FORMATS,
  HOOK_FORMATS,
].flat();

const BY_RUNNER = groupBy(FORMATS, ({ runner }) => runner);

/** A search for many signs at once. The pattern captures a sign, and `formats` has those that it is a sign of. */
interface Signs {
  pattern: RegExp;
  formats: Map<string, Format[]>;
}

const OPENINGS = signsOf(({ opens }) => opens, String.raw`^\d*(?!\d)`);
const INSIDES = signsOf(({ holds = [] }) => holds, '');

function signsOf(signsIn: (format: Format) => string[], before: string): Signs {
  const formats = new Map<string, Format[]>();
  for (const format of FORMATS) for (const sign of signsIn(format)) append(formats, sign, format);
  // Of signs that start alike the longest is found, so it stands for the shorter too.
  const signs = [...formats.keys()].sort();
  signs.forEach((sign, at) => {
    for (let next = at + 1; signs[next]?.startsWith(sign); next++) {
      formats.get(signs[next] ?? '')?.push(...(formats.get(sign) ?? []));
    }
  });
  const sources = signs.reverse().map((sign) => sign.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return { pattern: new RegExp(`${before}(${sources.join('|')})`, 'gm'), formats };
}

/** The formats that may have something to say in a text from `plainText`. */
export function formatsIn(text: string): Format[] {
  const found: Format[] = [];
  addSigned(found, OPENINGS, text);
  addSigned(found, INSIDES, text);
  return inOrder(found);
}

function addSigned(found: Format[], { pattern, formats }: Signs, text: string): void {
  let previous = '';
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const sign = match[1] ?? '';
    if (sign !== previous) addNew(found, formats.get(sign));
    previous = sign;
    // Signs may overlap.
    pattern.lastIndex = match.index + 1;
  }
}

export function formatsOf(runners: string[]): Format[] {
  if (runners.length === 1) return BY_RUNNER.get(runners[0] ?? '') ?? [];
  const found: Format[] = [];
  for (const runner of runners) addNew(found, BY_RUNNER.get(runner));
  return inOrder(found);
}

function addNew(found: Format[], formats: Format[] = []): void {
  for (const format of formats) if (!found.includes(format)) found.push(format);
}

function inOrder(formats: Format[]): Format[] {
  return formats.length > 1 ? formats.sort((one, other) => FORMATS.indexOf(one) - FORMATS.indexOf(other)) : formats;
}
