// What a run covers, beside another run.
import type { Run } from '../../facts/runs/run.ts';
import { type FilterWithRole, rolesOfFilters } from '../../facts/wording/command-line.ts';
import { weaklyMemoized } from '../../input/memo.ts';

export const SEPARATE_SUITE = /e2e|integration|acceptance|smoke|playwright|cypress|bench/;

export const isNarrow = (run: Run): boolean => run.scope.filters.length > 0;

export const suiteOf = ({ scope, runner }: Run): string =>
  SEPARATE_SUITE.exec(`${scope.task} ${runner}`.replace(/playwright|cypress/, 'e2e'))?.[0] ?? '';

/** Front ends that run the very tests of another runner. */
const FRONTS = new Map([
  ['nextest', 'cargo'],
  ['gotestsum', 'go'],
  ['unittest', 'pytest'],
]);
const toolOf = ({ runner }: Run): string | null => FRONTS.get(runner ?? '') ?? runner;

export function isSameSuite(later: Run, earlier: Run): boolean {
  if (!contains(later.scope.directory, earlier.scope.directory)) return false;
  const isSameTask = later.scope.task === earlier.scope.task;
  if (isSameTask && later.runner === earlier.runner) return true;
  const isOtherTool = later.runner !== null && earlier.runner !== null && toolOf(later) !== toolOf(earlier);
  return (!isOtherTool || (isSameTask && later.scope.task !== null)) && suiteOf(later) === suiteOf(earlier);
}

const contains = (directory: string, other: string): boolean =>
  directory === '.' || directory === other || other.startsWith(`${directory}/`);

/** Whether `later` ran everything that `earlier` did. */
export function supersedes(later: Run, earlier: Run): boolean {
  if (!isSameSuite(later, earlier)) return false;
  if (!isNarrow(later)) return true;
  if (!isNarrow(earlier)) return false;
  const mine = stemsOf(later);
  const theirs = stemsOf(earlier);
  const dropsNames = mine.every((wider) => theirs.some((stem) => stem.startsWith(wider)));
  if (dropsNames) return true;
  return theirs.every((stem) => mine.some((wider) => stem.startsWith(wider))) && later.scope.filters.every(isPath);
}

const stemsOf = weaklyMemoized(({ scope }: Run) =>
  scope.filters.map((filter) => filter.replace(/^\.\/|\/?\.{3}$|\/$/g, '')),
);
export const squashed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const isPath = (filter: string): boolean => /\/|\.\w{1,4}(?:$|:)/.test(filter);

type FailedTest = Run['failures'][number];

/** Whether the output proves that one of the failures of `red` was outside every one of the narrow runs after it. */
export function leavesFailureOut(red: Run, later: Run[]): boolean {
  return later.every(isNarrow) && red.failures.some((failure) => later.every((run) => isOutside(failure, red, run)));
}

function isOutside(failure: FailedTest, red: Run, run: Run): boolean {
  const { exclusions, selections } = filtersByEffect(run);
  const path = squashed(`${failure.file ?? ''} ${failure.name ?? ''}`);
  if (exclusions.some((exclusion) => exclusion !== '' && path.includes(exclusion))) return true;
  return selections.length > 0 && selections.every((selection) => passesOver(selection, failure, red.scope.directory));
}

const filtersByEffect = weaklyMemoized((run: Run) => {
  const all = rolesOfFilters(run);
  return {
    exclusions: all.flatMap(({ filter, role }) => (role === 'exclusion' ? squashed(filter.replace(/^not /, '')) : [])),
    selections: all.filter(({ role }) => role !== 'exclusion'),
  };
});

function passesOver({ filter, role }: FilterWithRole, { name, file }: FailedTest, directory: string): boolean {
  // A runner gives paths from its own package, so they seldom show which package that was.
  const hidesPackage = directory === '.' && !/^(?:packages|apps)\//.test(file ?? '');
  if (role === 'label' || (role === 'package' && hidesPackage)) return false;
  if (/^-|[|*$`]| or /.test(filter) || (isPath(filter) ? file : name) === null) return false;
  const wanted = squashed(filter.replace(/^@[\w-]+\/|::.*/g, ''));
  const seen = [file, name, directory].flatMap((text) => squashed(text ?? '') || []);
  return !seen.some((text) => text.includes(wanted) || wanted.includes(text));
}
