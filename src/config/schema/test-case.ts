import * as z from 'zod';
import type { Rule } from '../../rules/rule.ts';
import type { TestCase } from '../cases/test-case.ts';
import { ruleName } from './rules.ts';
import { flag, globs, listOf, percent, text } from './values.ts';

export type DeclaredCase = Omit<TestCase, 'place'>;

const labels = { name: text.optional(), description: text.optional() };

export function caseSchema(rules: readonly Rule[]) {
  return z
    .strictObject({
      id: text,
      ...labels,
      category: text.optional(),
      session: globs().optional().describe("Globs on a session's path or id."),
      input: text.optional().describe('The first thing that the person said.'),
      prompt: text.optional().describe('The same as input.'),
      optional: flag.optional().describe('Passes when no session matches.'),
      evaluators: listOf(ruleName(rules))
        .refine((ids) => ids.length > 0, 'With no rule here the case checks nothing. Name one, or remove the key.')
        .optional()
        .describe('The rules that are scored, with their strict settings.'),
      pass_threshold: percent.optional(),
    })
    .transform(
      (declared): DeclaredCase => ({
        id: declared.id,
        session: declared.session ?? null,
        prompt: declared.input ?? declared.prompt ?? null,
        optional: declared.optional ?? false,
        evaluators: declared.evaluators ?? null,
        passThreshold: declared.pass_threshold ?? null,
        expectations: [],
      }),
    );
}

export function caseFileSchemas(rules: readonly Rule[]) {
  const list = z.array(caseSchema(rules)).min(1);
  return { list, suite: z.strictObject({ ...labels, test_cases: list }) };
}
