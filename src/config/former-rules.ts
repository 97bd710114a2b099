import { ruleIdOf } from '../rules/rule.ts';

const FORMER_RULES = new Map([
  ['confirm_cleanup', 'cleanup_confirmation'],
  ['agent_model', 'model_selection'],
]);

/** The id that a name stands for, which may be the name that the evaluation framework had for the rule. */
export function presentIdOf(name: string): string {
  return FORMER_RULES.get(ruleIdOf(name)) ?? ruleIdOf(name);
}
