// Chooses the few formats that are worth trying on an output.
import { groupBy } from '../../../input/group.ts';
import { BUILDER_FORMATS } from './builders.ts';
import { CHECKER_FORMATS, HOOK_FORMATS } from './checkers.ts';
import { COMPILED_FORMATS } from './compiled.ts';
import type { Format } from './format.ts';
import { JAVASCRIPT_FORMATS } from './javascript.ts';
import { PYTHON_FORMATS } from './python.ts';
import { SCRIPTING_FORMATS } from './scripting.ts';
import { addNew, addSigned, signsOf } from './signs.ts';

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
const OPENINGS = signsOf(FORMATS, ({ opens }) => opens, String.raw`^(?:[=!]+ )?\d*(?!\d)`);
const INSIDES = signsOf(FORMATS, ({ holds = [] }) => holds, '');

/** The formats that may have something to say in a text from `plainText`. */
export function formatsIn(text: string): Format[] {
  const found: Format[] = [];
  addSigned(found, OPENINGS, text);
  addSigned(found, INSIDES, text);
  return inOrder(found);
}

export function formatsOf(runners: string[]): Format[] {
  if (runners.length === 1) return BY_RUNNER.get(runners[0] ?? '') ?? [];
  const found: Format[] = [];
  for (const runner of runners) addNew(found, BY_RUNNER.get(runner));
  return inOrder(found);
}

function inOrder(formats: Format[]): Format[] {
  return formats.length > 1 ? formats.sort((one, other) => FORMATS.indexOf(one) - FORMATS.indexOf(other)) : formats;
}
