import type { TestCase } from '../config/cases/test-case.ts';
import type { Config } from '../config/config.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { behavior } from '../rules/behavior.ts';
import { verification } from '../rules/verification.ts';
import { evaluatorsOf, planRules } from './rule-plan.ts';

/** A config or a case that checks nothing would pass anything. */
export function emptyChecks(config: Config): Diagnostic[] {
  if (!planRules(config, null).some(({ rule }) => rule.check && (rule.id !== behavior.id || config.cases.length > 0))) {
    return [
      { severity: 'error', file: config.source, message: 'Every rule is off, so nothing is checked. Turn one on.' },
    ];
  }
  return config.cases.flatMap((testCase): Diagnostic[] => {
    const problem = problemOf(testCase, config);
    return problem
      ? [{ severity: 'error', ...testCase.place, message: `The test case "${testCase.id}" ${problem}` }]
      : [];
  });
}

function problemOf(testCase: TestCase, config: Config): string | null {
  const { expectations, expectedViolations } = testCase;
  if (testCase.requiredFiles.length > 0 && !planRules(config, null).some(({ rule }) => rule.id === verification.id))
    return `cannot be checked while the config turns off ${verification.id}. Turn it on, or change the case.`;
  const running = new Set(planRules(config, testCase).flatMap(({ rule }) => (rule.check ? rule.id : [])));
  if (expectedViolations.length > 0 || expectations.some(({ kind }) => kind !== 'unchecked')) {
    const off = [behavior.id, ...expectedViolations.flatMap(({ rule }) => rule ?? [])].find((id) => !running.has(id));
    return off ? `cannot be checked while the config turns off ${off}. Turn it on, or change the case.` : null;
  }
  if (testCase.requiredFiles.length > 0) return null;
  const evaluators = evaluatorsOf(testCase, config)?.filter((id) => id !== behavior.id);
  if (evaluators?.some((id) => running.has(id))) return null;
  if (evaluators?.length) return 'checks nothing: no rule in its "evaluators" is on and judges sessions. Turn one on.';
  if (expectations.length > 0)
    return 'checks nothing: it has only prose, which a transcript cannot be checked against. Add an assertion such as "tool_used", or "evaluators".';
  return evaluators ? 'checks nothing: it has no expectation. Add one, or name a rule in "evaluators".' : null;
}
