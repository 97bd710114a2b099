// Which runs a claim names.
import type { Claim } from '../../facts/claims/statement.ts';
import { wordSet } from '../../facts/language/word-set.ts';
import type { Run } from '../../facts/runs/run.ts';
import { hasFlag, isCommand, wordsOfRun } from '../../facts/wording/command-line.ts';
import { toolsWithin } from '../../facts/wording/overlap.ts';
import { weaklyMemoized } from '../../input/memo.ts';
import { SEPARATE_SUITE, squashed, suiteOf } from './scope.ts';

/** Words that narrow a claim without saying to what. */
const VAGUE =
  wordSet(`new my both this that these those existing other remaining focused targeted related relevant affected added
  updated own its their a an module modules component components package file files directory folder i we changed touched modified edited`);
const MODES = wordSet('mode detector flag');

/** The runs of the tool that a claim names, as in "ESLint passes"; all of them if it names none that ran. */
export function ofTool({ tool }: Claim, runs: Run[]): Run[] {
  if (tool === null) return runs;
  const isOwn = (run: Run) => run.runner === tool || wordsOfRun(run).has(tool);
  return runs.some(isOwn) ? runs.filter((run) => run.runner === null || isOwn(run)) : runs;
}

const namesOf = weaklyMemoized(({ qualifiers }: Claim) =>
  qualifiers.flatMap((word) => (VAGUE.has(word) ? [] : squashed(word) || [])),
);

export const isVague = (claim: Claim): boolean => claim.command === null && namesOf(claim).length === 0;

/** Whether the run is the very command, suite or package that a scoped claim names. */
export function isNamedBy(claim: Claim, run: Run): boolean {
  const { directory, task, filters } = run.scope;
  if (claim.command) return isCommand(run, claim.command);
  const names = namesOf(claim);
  if (names.length === 0) return false;
  if (toolsWithin(run, 'test').includes(names.join()) || isModeOf(run, claim)) return true;
  const label = squashed(`${directory} ${task ?? ''} ${run.runner ?? ''} ${suiteOf(run)} ${filters.join(' ')}`);
  return names.some((name) => label.includes(name));
}

/** "Under `-race`" and "in release mode" name a run by its flags. */
function isModeOf(run: Run, { qualifiers }: Claim): boolean {
  const flags = qualifiers.flatMap((word) => (MODES.has(word) ? [] : word.startsWith('-') ? word : `-${word}`));
  const isMode = flags.length > 0 && qualifiers.some((word) => MODES.has(word) || word.startsWith('-'));
  return isMode && flags.every((flag) => hasFlag(run, flag));
}

/** Whether what failed in a wider run lies inside what a scoped claim names. */
export function failsWithin(claim: Claim, run: Run): boolean {
  const names = namesOf(claim);
  if (names.length === 0) return false;
  const files = run.failures.map(({ name, file }) => squashed(file ?? name ?? ''));
  // A project's default suite is what people call its unit tests.
  if (names.join() === 'unit') return suiteOf(run) === '' && !SEPARATE_SUITE.test(`${files} ${run.scope.filters}`);
  return files.some((file) => names.every((name) => file.includes(name)));
}
