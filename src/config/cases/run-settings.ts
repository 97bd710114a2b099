// The keys that say how a case is run.
import * as z from 'zod';
import type { Expectation } from '../../rules/behavior/expectation.ts';
import { choice, flag, listOf, regex, text } from '../schema/values.ts';
import { count, texts } from './parts.ts';

const turn = z.strictObject({
  text,
  expectContext: flag.optional(),
  contextFile: text.optional(),
  delayMs: count.optional(),
});

export const prompts = z
  .array(z.union([turn, text.transform((words): z.output<typeof turn> => ({ text: words }))]))
  .min(1);

export function contextExpectedBy({ expectContext, contextFile }: z.output<typeof turn>): Expectation[] {
  if (contextFile !== undefined && expectContext !== false)
    return [{ kind: 'context', anyOf: [contextFile], key: 'contextFile' }];
  return expectContext ? [{ kind: 'context', anyOf: [], key: 'expectContext' }] : [];
}

export const approvalStrategy = z.strictObject({
  type: choice(['auto-approve', 'auto-deny', 'smart']),
  config: z
    .strictObject({
      maxApprovals: count,
      allowedTools: texts,
      deniedTools: texts,
      approvePatterns: listOf(regex),
      denyPatterns: listOf(regex),
      defaultDecision: flag,
    })
    .partial()
    .optional(),
});
