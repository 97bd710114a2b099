import * as z from 'zod';
import type { Expectation } from '../../rules/behavior/expectation.ts';
import type { Rule } from '../../rules/rule.ts';
import { flag, listOf, text } from '../schema/values.ts';
import { caseRuleName } from './expected-violations.ts';
import {
  asks,
  byType,
  count,
  delegates,
  eachRead,
  eachSaid,
  expectationsOf,
  fragments,
  someTexts,
  texts,
} from './parts.ts';

interface Evaluator {
  rule: string;
  expectations: Expectation[];
}

const BUNDLE_FOLDER = '.tmp/context';

function evaluator<Shape extends z.ZodRawShape>(
  rule: string,
  shape: Shape,
  read: (config: Partial<z.output<z.ZodObject<Shape>>>) => Expectation[],
): z.ZodType<Evaluator> {
  return z.strictObject({ config: z.strictObject(shape).partial().optional() }).transform(({ config }) => ({
    rule,
    expectations: read((config ?? {}) as Parameters<typeof read>[0]),
  }));
}

const WITH_CONFIG = {
  context_loading: evaluator('context_loading', { required_files: texts }, (config) =>
    expectationsOf(config, { required_files: eachRead }),
  ),
  delegation: evaluator('delegation', { should_delegate: flag, expected_subagent: text }, (config) =>
    expectationsOf(config, {
      should_delegate: delegates,
      expected_subagent: (agent) => ({ kind: 'delegation', agent }),
    }),
  ),
  approval_gate: evaluator('approval_gate', { should_request_approval: flag, approval_keywords: someTexts }, (config) =>
    expectationsOf(config, {
      should_request_approval: asks,
      approval_keywords: (mentions) => config.should_request_approval !== false && { kind: 'approval', mentions },
    }),
  ),
  response_quality: evaluator('behavior', { should_contain: fragments, min_length: count }, (config) =>
    expectationsOf(config, {
      should_contain: (phrases) => eachSaid(phrases, { ignoreCase: true }),
      min_length: (minLength) => ({ kind: 'response', minLength }),
    }),
  ),
  context_bundle: evaluator(
    'behavior',
    { should_create_bundle: flag, bundle_location: text },
    ({ should_create_bundle: wanted = true, bundle_location: folder = BUNDLE_FOLDER }) => [
      { kind: 'folder_written', folder, wanted, key: 'should_create_bundle' },
    ],
  ),
};

/** `evaluators`: the names of rules, or `{ type, config }`. */
export function evaluatorsSchema(rules: readonly Rule[]) {
  const plain = Object.fromEntries(rules.map(({ id }) => [id, evaluator(id, {}, () => [])]));
  const item = z.union([caseRuleName(rules), byType({ ...plain, ...WITH_CONFIG })]);
  return listOf(item)
    .refine((list) => list.length > 0, 'With no rule here the case checks nothing. Name one, or remove the key.')
    .transform((list) =>
      list.map((each): Evaluator => (typeof each === 'string' ? { rule: each, expectations: [] } : each)),
    );
}
