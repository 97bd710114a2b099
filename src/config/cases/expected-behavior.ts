import * as z from 'zod';
import { toolNames } from '../schema/tool-name.ts';
import { flag } from '../schema/values.ts';
import { asks, count, delegates, eachRead, eachUsed, expectationsOf, texts, unchecked } from './parts.ts';

const assertions = z
  .strictObject({
    no_execution_tools: flag,
    no_approval_required: flag,
    approval_requested: flag,
    context_loaded: flag,
    context_file: texts,
    delegation_used: flag,
    min_file_count: count,
    tool_used: toolNames,
    response_provided: flag,
  })
  .partial();

/** `expected_behavior`: assertions, or sentences. */
export const expectedBehavior = z.union([assertions, texts]).transform((block) => {
  if (Array.isArray(block)) return block.map((prose) => ({ ...unchecked(prose), key: 'expected_behavior' }));
  return expectationsOf(block, {
    no_execution_tools: (on) => on && { kind: 'no_execution' },
    no_approval_required: (on) => on && asks(false),
    approval_requested: asks,
    context_loaded: (on) => (on ? { kind: 'context', anyOf: [] } : { kind: 'no_context' }),
    context_file: eachRead,
    delegation_used: delegates,
    min_file_count: (min) => ({ kind: 'file_count', min }),
    tool_used: eachUsed,
    response_provided: (on) => on && { kind: 'response', minLength: 1 },
  });
});
