import * as z from 'zod';
import type { ExpectedViolation } from '../../rules/behavior/expectation.ts';
import type { Rule } from '../../rules/rule.ts';
import { flag, text } from '../schema/values.ts';
import { expectedViolationsSchema } from './expected-violations.ts';
import { count, eachUsed, expectationsOf, texts, unchecked } from './parts.ts';

/** `expected`, of the evaluation framework's oldest test files. */
export function expectedBlock(rules: readonly Rule[]) {
  return z
    .strictObject({
      pass: flag,
      violations: expectedViolationsSchema(rules, 'violations'),
      minMessages: count,
      maxMessages: count,
      toolCalls: texts,
      filesModified: texts,
      notes: text,
    })
    .partial()
    .transform(({ pass, violations = [], ...block }) => {
      // Where the case names the violations that fail it, no other is excused.
      const isExplained = pass === false && violations.some(({ wanted }) => wanted);
      const outcome: ExpectedViolation[] =
        pass === undefined || isExplained ? [] : [{ key: 'pass', rule: null, types: null, wanted: !pass }];
      return {
        violations: [...violations, ...outcome],
        expectations: expectationsOf(block, {
          minMessages: (min) => ({ kind: 'message_count', min }),
          maxMessages: (max) => ({ kind: 'message_count', max }),
          toolCalls: eachUsed,
          filesModified: (paths) => paths.map((path) => ({ kind: 'file_changed', path })),
          notes: unchecked,
        }),
      };
    });
}
