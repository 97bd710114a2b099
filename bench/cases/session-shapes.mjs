// Sessions that hold little but one thing, so that whatever grows with the square of that thing stands out.
import { growthOf } from '../growth.mjs';

/** Fewer than in a long session, since nearly each of them has that thing. */
const CALLS = 1000;
const SHAPES = {
  findings: 'Findings',
  turns: 'Human turns',
  files: 'Files',
  subagents: 'Subagents',
  failures: 'Failed runs',
};
const STRICT_HTML = ['--preset', 'strict', '--output', 'report.html'];

export function run(folder) {
  return Object.entries(SHAPES).flatMap(([kind, label]) =>
    growthOf(folder, kind, CALLS, {
      [`${label}, check`]: ({ session }) => ['check', session, ...STRICT_HTML],
      [`${label}, inspect`]: ({ session }) => ['inspect', 'debug', session],
      [`${label}, export`]: ({ session, records }) => ['export', session, '--output', records],
      [`${label}, check of the record`]: ({ records }) => ['check', records, ...STRICT_HTML],
    }),
  );
}
