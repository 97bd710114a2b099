import * as z from 'zod';
import type { Assertion, ContentTest, ExpectedViolation } from '../../rules/behavior/expectation.ts';
import { toolNames } from '../schema/tool-name.ts';
import { choice, flag, listOf, regex, text } from '../schema/values.ts';
import { asks, count, delegates, eachSaid, eachUsed, expectationsOf, fragments, someTexts, texts } from './parts.ts';

/** A request of high confidence says outright that it is one. */
const EXPLICIT_REQUEST = ['approval', 'approve', 'confirm', 'permission'];

const contentExpectation = z
  .strictObject({
    filePath: text,
    mustContain: fragments.default([]),
    mustNotContain: fragments.default([]),
    mustMatch: regex.optional(),
    minLength: count.optional(),
    maxLength: count.optional(),
  })
  .transform(({ filePath: path, mustMatch: matches, minLength: min, maxLength: max, ...words }): Assertion[] => {
    const tests: ContentTest[] = [
      ...words.mustContain.map((has) => ({ has })),
      ...words.mustNotContain.map((lacks) => ({ lacks })),
    ];
    if (min !== undefined || max !== undefined) tests.push({ min, max });
    if (matches) tests.push({ matches, source: matches.source ?? '' });
    return tests.length > 0 ? tests.map((test) => ({ kind: 'content', path, test })) : [{ kind: 'file_changed', path }];
  });

const keys = z
  .strictObject({
    mustUseTools: toolNames,
    mustUseAnyOf: z.array(someTexts).min(1),
    mayUseTools: texts,
    mustNotUseTools: toolNames,
    forbiddenTools: toolNames,
    mustUseDedicatedTools: flag,
    minToolCalls: count,
    maxToolCalls: count,
    requiresApproval: flag,
    requiresContext: flag,
    expectedContextFiles: someTexts,
    shouldDelegate: flag,
    expectedAgent: text,
    expectedModel: text,
    expectedResponse: z.strictObject({ contains: fragments, notContains: fragments, description: text }).partial(),
    shouldContainInAnyMessage: fragments,
    contentExpectations: listOf(contentExpectation),
    approvalExpectations: z
      .strictObject({ minConfidence: choice(['high', 'medium', 'low']), approvalMustMention: texts })
      .partial(),
    delegationExpectations: z
      .strictObject({
        subagentType: text,
        subagentMustUseTools: toolNames,
        subagentMinToolCalls: count,
        subagentMustComplete: flag,
      })
      .partial(),
    debug: z.strictObject({ logToolDetails: flag, saveReplayOnFailure: flag }).partial(),
  })
  .partial()
  .refine(({ minToolCalls: min = 0, maxToolCalls: max = min }) => min <= max, {
    path: ['maxToolCalls'],
    message: 'This is less than minToolCalls, so no session could pass. Correct one of them.',
  });

const eachUnused = (tools: string[]) => tools.map((tool): Assertion => ({ kind: 'tool_unused', tool }));

const DEDICATED_TOOLS: ExpectedViolation = {
  key: 'mustUseDedicatedTools',
  rule: 'tool_usage',
  types: null,
  wanted: false,
};

/** `behavior`, of the evaluation framework's test files. */
export const behaviorBlock = keys.transform((block) => ({
  violations: block.mustUseDedicatedTools ? [DEDICATED_TOOLS] : [],
  expectations: expectationsOf(block, {
    mustUseTools: eachUsed,
    mustUseAnyOf: (anyOf) => ({ kind: 'tools_used', anyOf }),
    mayUseTools: null,
    mustNotUseTools: eachUnused,
    forbiddenTools: eachUnused,
    mustUseDedicatedTools: null,
    minToolCalls: (min) => min > 0 && { kind: 'call_count', min },
    maxToolCalls: (max) => ({ kind: 'call_count', max }),
    requiresApproval: (on) => on && asks(true),
    requiresContext: (on) => on && !block.expectedContextFiles && { kind: 'context', anyOf: [] },
    expectedContextFiles: (anyOf) => ({ kind: 'context', anyOf }),
    shouldDelegate: delegates,
    expectedAgent: (name) => ({ kind: 'agent', name }),
    expectedModel: (name) => ({ kind: 'model', name }),
    expectedResponse: ({ contains = [], notContains = [] }) => [
      ...eachSaid(contains),
      ...eachSaid(notContains, { wanted: false }),
    ],
    shouldContainInAnyMessage: (phrases) => eachSaid(phrases, { ignoreCase: true }),
    contentExpectations: (files) => files.flat(),
    approvalExpectations: ({ minConfidence, approvalMustMention = [] }) => [
      { kind: 'approval', mentions: minConfidence === 'high' ? EXPLICIT_REQUEST : undefined },
      ...approvalMustMention.map((word): Assertion => ({ kind: 'approval', mentions: [word] })),
    ],
    delegationExpectations: (subagent) => ({
      kind: 'delegation',
      agent: subagent.subagentType,
      tools: subagent.subagentMustUseTools,
      minCalls: subagent.subagentMinToolCalls,
      completes: subagent.subagentMustComplete,
    }),
    debug: null,
  }),
}));
