// Sessions that hold little but one thing, so that whatever grows with the square of that thing stands out.
import { growthOf } from '../growth.mjs';

const SHAPES = {
  findings: 'Findings',
  turns: 'Human turns',
  files: 'Files',
  subagents: 'Subagents',
  failures: 'Failed runs',
};

export function run(folder) {
  return Object.entries(SHAPES).flatMap(([kind, label]) =>
    growthOf(folder, kind, {
      [`${label}, check`]: ['check', '--preset', 'strict', '--output', 'report.html'],
      [`${label}, export`]: ['export', '--output', 'records'],
    }),
  );
}
