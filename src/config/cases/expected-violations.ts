import * as z from 'zod';
import { suggest } from '../../input/suggest.ts';
import type { ExpectedViolation } from '../../rules/behavior/expectation.ts';
import { type Rule, ruleIdOf, typeOfKind } from '../../rules/rule.ts';
import { presentIdOf } from '../former-rules.ts';
import { ruleName } from '../schema/rules.ts';
import { choice, flag, listOf, text } from '../schema/values.ts';

/** The evaluation framework's types of violation, by rule. Null: its findings are not divided in the same way. */
const FORMER_TYPES: Record<string, Record<string, string[] | null>> = {
  approval_gate: { missing_approval: null },
  context_loading: {
    no_context_loaded: ['missing'],
    wrong_context_file: ['missing'],
    context_loaded_after_execution: ['late'],
  },
  delegation: { missing_delegation: ['missing'] },
  tool_usage: { suboptimal_tool_usage: null },
  stop_on_failure: { continued_after_failure: null, auto_fix_without_approval: ['auto_fix'] },
  report_first: {
    missing_report_step: null,
    missing_propose_step: null,
    missing_request_step: null,
    fix_before_approval: null,
  },
  cleanup_confirmation: { cleanup_without_approval: null, dangerous_cleanup_without_approval: null },
  execution_balance: { execution_before_read: null, insufficient_read: null },
};

/** A rule's id, or the name that the evaluation framework had for it. */
export function caseRuleName(rules: readonly Rule[]) {
  return z.string().transform(presentIdOf).pipe(ruleName(rules));
}

/** A list of rules, each a name or a mapping. `severity` is the config's to decide, so it is not compared. */
export function expectedViolationsSchema(rules: readonly Rule[], key: string) {
  const detailed = z.strictObject({
    rule: caseRuleName(rules),
    shouldViolate: flag.optional(),
    should_violate: flag.optional(),
    violationType: text.optional(),
    type: text.optional(),
    severity: choice(['error', 'warning']).optional(),
    description: text.optional(),
    message: text.optional(),
  });
  const item = z.union([caseRuleName(rules), detailed]).transform((given, context): ExpectedViolation => {
    const entry: z.output<typeof detailed> = typeof given === 'string' ? { rule: given } : given;
    const rule = rules.find(({ id }) => id === entry.rule);
    const type = entry.violationType ?? entry.type;
    const refuse = (message: string) => {
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    };
    if (rule && !rule.check) return refuse(`${rule.id} does not judge sessions. Name a rule that does.`);
    const types = rule && type !== undefined ? typesNamed(type, rule) : null;
    if (types && 'problem' in types) return refuse(types.problem);
    return { key, rule: entry.rule, types, wanted: entry.shouldViolate ?? entry.should_violate ?? true };
  });
  return listOf(item);
}

function typesNamed(name: string, rule: Rule): string[] | null | { problem: string } {
  const own = [...new Set(Object.keys(rule.findings).map(typeOfKind))];
  const type = ruleIdOf(name);
  if (own.includes(type)) return [type];
  const former = FORMER_TYPES[rule.id] ?? {};
  if (Object.hasOwn(former, type)) return former[type] ?? null;
  return { problem: `${rule.id} has no finding of the type "${name}". ${suggest(name, own)}` };
}
