// Checks overlap: a build may lint, a test runner may have a plugin for types, and a script may do anything.
import type { Assertion } from '../claims/statement.ts';
import { kindOf, TOOLS_WITHIN } from '../claims/words.ts';
import type { Run, RunKind } from '../runs/run.ts';

const MOST_WORDS = 60;

export const lintsOnItsWay = ({ runner, scope }: Run): boolean =>
  runner === 'maven' || runner === 'gradle' || runner === 'next' || scope.task === 'tox';

/** The tools of a kind that a run of tests starts without naming them. */
export const toolsWithin = (run: Run, kind: RunKind | null): string[] =>
  (run.kind === 'test' && kind && TOOLS_WITHIN.get(run.runner)?.[kind]) || [];

/** Whether a run of another kind may have been the check that is claimed, without showing it. */
export function mayInclude(run: Run, { kind, tool, command }: Assertion): boolean {
  const { runner, via, scope, at } = run;
  const isAnyTask = via === 'task' && kindOf(scope.task ?? '') === null;
  // Tests, unlike the other checks, are not silent when they pass.
  if (kind === 'test') return runner === 'docker' || (isAnyTask && runner === null);
  if (isAnyTask || runner === 'docker' || lintsOnItsWay(run)) return true;
  // A task that does not show its steps may have done this too, as `make test` builds. A filter cuts off the first ones.
  if ((runner === null && (run.kind !== 'test' || kind === 'build')) || (via === 'task' && at.text.includes('|')))
    return true;
  if (toolsWithin(run, kind).some((name) => (tool ?? command)?.includes(name))) return true;
  return at.text.split(/\W+/, MOST_WORDS).some((word) => kindOf(word) === kind);
}
