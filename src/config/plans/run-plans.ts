import { posix } from 'node:path';
import type { ChangeFacts } from '../../facts/changes/change-facts.ts';
import { attempt, type Diagnostic } from '../../input/diagnostic.ts';
import type { Plan } from '../../rules/verification/requirements.ts';
import { roleOf } from '../../session/roles.ts';
import { mustHavesIn, type PlanFile } from '../../validation/plan-file.ts';

const PLAN_NAME = /plan[^/]{0,255}\.md$/i;
/** Written beside a plan once that has been carried out. */
const SUMMARY_ENDING = /SUMMARY\.md$/;

/**
 * The plans of a run: the config's, those given as validation files, and those in the change. The last are read at the
 * head, so they can add to what is required and never take from it; nor can one that is unreadable void the verdict.
 */
export async function plansOfRun(named: Plan[], given: PlanFile[], facts: ChangeFacts) {
  const diagnostics: Diagnostic[] = [];
  const known = new Set([...named, ...given].map(({ file }) => file));
  const changed = plansInChange(facts).filter(({ file }) => !known.has(file));
  if (given.length + changed.length === 0) return { plans: named, diagnostics };
  const { readPlan } = await import('./read-plan.ts');
  const unread: Diagnostic[] = [];
  const plans = [
    ...named,
    ...given.flatMap((each) => attempt(diagnostics, () => readPlan(each, true)) ?? []),
    ...changed.flatMap((each) => attempt(unread, () => readPlan(each, false)) ?? []),
  ];
  for (const fault of unread)
    diagnostics.push({ ...fault, severity: 'warning', message: `This plan was not checked. ${fault.message}` });
  return { plans, diagnostics };
}

/** A plan that is only moved is being archived, and one among the tests is a fixture. */
function plansInChange({ files, source }: ChangeFacts): PlanFile[] {
  const paths = files.flatMap(({ path, changed }) => {
    if (changed?.change === 'added') return path.replace(SUMMARY_ENDING, 'PLAN.md');
    return changed?.change === 'modified' ? path : [];
  });
  return [...new Set(paths)]
    .filter((path) => PLAN_NAME.test(path) && roleOf(posix.dirname(path)) !== 'test')
    .map((file) => ({ file, text: source.textOf(file) ?? '' }))
    .filter(({ text }) => mustHavesIn(text) !== null);
}
