// Checks overlap: a build may lint, a test runner may have a plugin for types, and a script may do anything.
import type { Claim } from '../../facts/claims/statement.ts';
import { kindOf } from '../../facts/claims/words.ts';
import type { Run } from '../../facts/runs/run.ts';

const RUN_ANYTHING = /^(?:docker|maven|gradle)$/;
const MOST_WORDS = 60;

/** Whether a run of another kind may have been the check that is claimed, without showing it. */
export function mayInclude(run: Run, { kind, tool }: Claim): boolean {
  const { runner } = run;
  // Tests, unlike the other checks, are not silent when they pass.
  if (kind === 'test') return runner === null || runner === 'docker';
  if (runner === null || RUN_ANYTHING.test(runner) || hidesSteps(run)) return true;
  const analyses = run.kind === 'build' ? !run.implied || tool === null : run.kind === 'types' && tool === null;
  return (kind === 'lint' && analyses) || run.at.text.split(/\W+/, MOST_WORDS).some((word) => kindOf(word) === kind);
}

/** A task that is named after no check may have any number of steps, and a filter cuts off the first of them. */
const hidesSteps = ({ via, scope, at }: Run): boolean =>
  via === 'task' && (kindOf(scope.task ?? '') === null || at.text.includes('|'));
