import * as z from 'zod';
import type { CustomRuleDefinition, Demand } from '../../rules/custom/custom-rule.ts';
import { type Rule, ruleIdOf } from '../../rules/rule.ts';
import { MATCHES_NOTHING, matcherShape, picksSomething } from './policy.ts';
import { choice, flag, text } from './values.ts';

const requirement = z
  .strictObject({ ...matcherShape, passed: flag.optional().describe('It must also have succeeded.') })
  .refine(picksSomething, `This matches nothing. ${MATCHES_NOTHING}`)
  .transform(({ passed = false, ...matcher }) => ({ matcher, passed }));

const definition = z
  .strictObject({
    id: text.refine((id) => /^[a-z][\w-]*$/i.test(id) && !(id in {}), 'Use a name of letters, digits, "_" and "-".'),
    ...matcherShape,
    forbid: flag.optional().describe('Nothing may match.'),
    max: z.int().min(0).optional().describe('How many matches a session may have.'),
    requires_before: requirement.optional().describe('What must come before each match.'),
    requires_after: requirement.optional().describe('What must come after each match.'),
    message: text.optional().describe('Shown with the finding, as its remedy.'),
    severity: choice(['error', 'warning', 'info']).optional(),
    critical: flag.optional().describe('An error fails the run, whatever the threshold.'),
  })
  .transform((declared, context): CustomRuleDefinition => {
    const { id, forbid, max, requires_before, requires_after, message, severity, critical, ...matcher } = declared;
    const demands: Demand[] = [];
    if (forbid) demands.push({ kind: 'forbidden' });
    if (max !== undefined) demands.push({ kind: 'too_many', max });
    if (requires_before) demands.push({ kind: 'missing_before', ...requires_before });
    if (requires_after) demands.push({ kind: 'missing_after', ...requires_after });
    if (!picksSomething(matcher)) context.addIssue(`This rule matches nothing. ${MATCHES_NOTHING}`);
    if (demands.length === 0) {
      context.addIssue('This rule demands nothing. Add "forbid: true", max, requires_before or requires_after.');
    }
    return { id: ruleIdOf(id), matcher, demands, message, severity: severity ?? 'error', critical: critical ?? false };
  });

export function customRulesSchema(existing: readonly Rule[]) {
  return z.array(definition).transform((definitions, context) => {
    const taken = new Set(existing.map(({ id }) => id));
    for (const [index, { id }] of definitions.entries()) {
      const message = `There is already a rule "${id}". Give this one another id.`;
      if (taken.has(id)) context.addIssue({ code: 'custom', path: [index, 'id'], message });
      taken.add(id);
    }
    return definitions;
  });
}
