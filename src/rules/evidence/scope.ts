import type { Claim } from '../../facts/claims/statement.ts';
import { wordSet } from '../../facts/language/word-set.ts';
import type { Run } from '../../facts/runs/run.ts';

const SEPARATE_SUITE = /e2e|integration|acceptance|smoke|playwright|cypress|bench/;
/** Words that narrow a claim without saying to what. */
const VAGUE =
  wordSet(`new my both this that these those existing other remaining focused targeted related relevant affected added
  updated own its their a an module package file files directory folder i we changed touched modified edited`);
const LAUNCHERS = wordSet('npx bunx run exec uv poetry python python3 sudo env time cd');

export const isNarrow = (run: Run): boolean => run.scope.filters.length > 0;

const suiteOf = ({ scope, runner }: Run): string =>
  SEPARATE_SUITE.exec(`${scope.task} ${runner}`.replace(/playwright|cypress/, 'e2e'))?.[0] ?? '';

/** Front ends that run the very tests of another runner. */
const FRONTS = new Map([
  ['nextest', 'cargo'],
  ['gotestsum', 'go'],
  ['unittest', 'pytest'],
]);
const toolOf = ({ runner }: Run): string | null => FRONTS.get(runner ?? '') ?? runner;

export function isSameSuite(later: Run, earlier: Run): boolean {
  const { directory } = later.scope;
  const holds = directory === '.' || `${earlier.scope.directory}/`.startsWith(`${directory}/`);
  const isOtherTool = later.runner !== null && earlier.runner !== null && toolOf(later) !== toolOf(earlier);
  return (
    holds &&
    suiteOf(later) === suiteOf(earlier) &&
    (!isOtherTool || (later.scope.task !== null && later.scope.task === earlier.scope.task))
  );
}

/** Whether `later` ran everything that `earlier` did. */
export function supersedes(later: Run, earlier: Run): boolean {
  if (!isSameSuite(later, earlier)) return false;
  if (!isNarrow(later)) return true;
  if (!isNarrow(earlier)) return false;
  const holds = (wider: string, filter: string) => stemOf(filter).startsWith(stemOf(wider));
  const [mine, theirs] = [later.scope.filters, earlier.scope.filters];
  const addsFiles = theirs.every((filter) => mine.some((wider) => holds(wider, filter))) && mine.every(isPath);
  const dropsNames = mine.every((wider) => theirs.some((filter) => holds(wider, filter)));
  return addsFiles || dropsNames;
}

const stemOf = (filter: string): string => filter.replace(/^\.\/|\/?\.{3}$|\/$/g, '');
const squashed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const isPath = (filter: string): boolean => /\/|\.\w{1,4}(?:$|:)/.test(filter);

/** A marker or a crate is named nowhere in the failures that it holds. */
const selectsByLabel = ({ at, scope }: Run): boolean =>
  scope.filters.some((filter) =>
    ['-m', '-p', '-pl', '--package'].some((flag) => at.text.includes(` ${flag} ${filter}`)),
  );

/** Whether the output proves that one of the failures of `red` was outside every one of the narrow runs after it. */
export function leavesFailureOut(red: Run, later: Run[]): boolean {
  if (!later.every(isNarrow) || later.some(selectsByLabel)) return false;
  const filters = later.flatMap(({ scope }) => scope.filters);
  return red.failures.some(({ name, file }) =>
    filters.every((filter) => {
      const wanted = squashed(filter.replace(/^@[\w-]+\/|::.*/g, ''));
      const seen = [file, name, red.scope.directory].flatMap((text) => squashed(text ?? '') || []);
      const canTell = !/^-|[|*$`]| or /.test(filter) && (isPath(filter) ? file : name) !== null;
      return canTell && !seen.some((text) => text.includes(wanted) || wanted.includes(text));
    }),
  );
}

/** The words of a command line that tell it from another. */
export function commandWords(command: string): string[] {
  const words = command.toLowerCase().split(/[^\w:.=-]+/);
  return words.filter((word) => /^[a-z][^=]*$/.test(word) && !LAUNCHERS.has(word));
}

/** The runs of the tool that a claim names, as in "ESLint passes"; all of them if it names none that ran. */
export function ofTool({ tool }: Claim, runs: Run[]): Run[] {
  if (tool === null) return runs;
  const isOwn = ({ runner, at }: Run) => runner === tool || commandWords(at.text.slice(0, 1000)).includes(tool);
  return runs.some(isOwn) ? runs.filter((run) => run.runner === null || isOwn(run)) : runs;
}

const namesOf = ({ qualifiers }: Claim): string[] =>
  qualifiers.flatMap((word) => (VAGUE.has(word) ? [] : squashed(word) || []));

export const isVague = (claim: Claim): boolean => claim.command === null && namesOf(claim).length === 0;

/** Whether the run is the very command, suite or package that a scoped claim names. */
export function isNamedBy(claim: Claim, run: Run): boolean {
  const { directory, task, filters } = run.scope;
  if (claim.command) {
    const ran = new Set(commandWords(`${run.at.text.slice(0, 1000)} ${run.runner ?? ''}`));
    const cited = commandWords(claim.command);
    const sharesFilters = filters.every((filter) => claim.command?.includes(filter.toLowerCase()));
    return sharesFilters && cited.every((word) => ran.has(word));
  }
  const names = namesOf(claim);
  const label = squashed(`${directory} ${task ?? ''} ${run.runner ?? ''} ${suiteOf(run)} ${filters.join(' ')}`);
  return names.some((name) => label.includes(name));
}

/** Whether what failed in a wider run lies inside what a scoped claim names. */
export function failsWithin(claim: Claim, run: Run): boolean {
  const names = namesOf(claim);
  const files = run.failures.map(({ name, file }) => squashed(file ?? name ?? ''));
  // A project's default suite is what people call its unit tests.
  if (names.join() === 'unit') return suiteOf(run) === '' && !SEPARATE_SUITE.test(`${files} ${run.scope.filters}`);
  return names.length > 0 && files.some((file) => names.every((name) => file.includes(name)));
}
