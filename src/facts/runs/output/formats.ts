// Chooses the few formats that are worth trying on an output.
import { groupBy } from '../../../input/group.ts';
import { BUILDER_FORMATS } from './builders.ts';
import { CHECKER_FORMATS, HOOK_FORMATS } from './checkers.ts';
import { COMPILED_FORMATS } from './compiled.ts';
import type { Format } from './format.ts';
import { JAVASCRIPT_FORMATS } from './javascript.ts';
import { PYTHON_FORMATS } from './python.ts';
import { SCRIPTING_FORMATS } from './scripting.ts';

const FORMATS = [
  JAVASCRIPT_FORMATS,
  PYTHON_FORMATS,
  COMPILED_FORMATS,
  SCRIPTING_FORMATS,
  CHECKER_FORMATS,
  BUILDER_FORMATS,
  HOOK_FORMATS,
].flat();

/** Formats come in many shapes, which makes a search through their own fields slow. */
const INDEX = FORMATS.map((format) => ({ runner: format.runner, anchors: format.anchors, format }));
const BY_RUNNER = groupBy(INDEX, ({ runner }) => runner);
/** Matches from the first anchor in a line to the end of that line. */
const ANCHORED = new RegExp(`(?:${INDEX.flatMap(({ anchors }) => anchors.map(asPattern)).join('|')}).*\\n?`, 'g');

function asPattern(anchor: string): string {
  return anchor.replace('\n', '').replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

/** The formats of these runners, or with null of any, that have an anchor in a text from `plainText`. */
export function formatsIn(text: string, runners: string[] | null): Format[] {
  // One pass over the output costs far less than a search for each anchor of each format.
  const searched = runners ? text : (text.match(ANCHORED)?.join('') ?? '');
  if (searched === '') return [];
  const isAnchor = (anchor: string) => searched.includes(anchor);
  const entries = runners ? entriesOf(runners) : INDEX;
  return entries.filter(({ anchors }) => anchors.some(isAnchor)).map(({ format }) => format);
}

/** In the order of the index, and each once. */
function entriesOf(runners: string[]): typeof INDEX {
  const [first = ''] = runners;
  if (runners.every((runner) => runner === first)) return BY_RUNNER.get(first) ?? [];
  return INDEX.filter(({ runner }) => runners.includes(runner));
}
