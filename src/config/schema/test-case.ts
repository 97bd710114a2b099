import * as z from 'zod';
import type { Rule } from '../../rules/rule.ts';
import { requiredFilesSchema } from '../../rules/verification/requirements.ts';
import { assertionList } from '../cases/assertion-list.ts';
import { behaviorBlock } from '../cases/behavior-block.ts';
import { evaluatorsSchema } from '../cases/evaluators.ts';
import { expectedBehavior } from '../cases/expected-behavior.ts';
import { expectedBlock } from '../cases/expected-block.ts';
import { expectedViolationsSchema } from '../cases/expected-violations.ts';
import { count, texts } from '../cases/parts.ts';
import { approvalStrategy, contextExpectedBy, prompts } from '../cases/run-settings.ts';
import type { TestCase } from '../cases/test-case.ts';
import { flag, globs, listOf, percent, text } from './values.ts';

export type DeclaredCase = Omit<TestCase, 'place' | 'label'>;

const labels = { name: text.optional(), description: text.optional() };

/** The keys of every form of case, which may be mixed. */
function caseKeys(rules: readonly Rule[]) {
  const optional = z.object({
    category: text,
    tags: texts,
    session: globs().describe("Globs on a session's path or id."),
    input: text.describe('The first thing that the person said.'),
    prompt: text.describe('The same as input.'),
    prompts: prompts.describe('What the person said, turn by turn.'),
    optional: flag.describe('Passes when no session matches.'),
    evaluators: evaluatorsSchema(rules).describe('The rules that are scored, with their strict settings.'),
    pass_threshold: percent,
    expected_behavior: expectedBehavior,
    expected_violations: expectedViolationsSchema(rules, 'expected_violations'),
    expectedViolations: expectedViolationsSchema(rules, 'expectedViolations'),
    behavior: behaviorBlock,
    expected: expectedBlock(rules),
    assertions: assertionList('assertions'),
    expectations: assertionList('expectations'),
    required_files: requiredFilesSchema(
      { int: z.int, strictObject: z.strictObject, union: z.union },
      { text, listOf },
    ).describe('Files that must be in the repository.'),
    agent: text,
    model: text,
    approvalStrategy,
    timeout: count,
    attachments: z.array(z.unknown()),
  });
  return z.strictObject({ id: text, ...labels, ...optional.partial().shape });
}

function normalised(declared: z.output<ReturnType<typeof caseKeys>>): DeclaredCase {
  const { evaluators, behavior, expected } = declared;
  const opening = declared.input ?? declared.prompt;
  const turns = declared.prompts ?? (opening === undefined ? [] : [{ text: opening }]);
  return {
    id: declared.id,
    session: declared.session ?? null,
    prompts: turns.map((turn) => ({ text: turn.text, delayMs: turn.delayMs })),
    optional: declared.optional ?? false,
    evaluators: evaluators ? [...new Set(evaluators.map(({ rule }) => rule))] : null,
    passThreshold: declared.pass_threshold ?? null,
    expectations: [
      declared.expected_behavior,
      evaluators?.flatMap(({ expectations }) => expectations),
      turns.flatMap(contextExpectedBy),
      behavior?.expectations,
      expected?.expectations,
      declared.assertions,
      declared.expectations,
    ].flatMap((list) => list ?? []),
    expectedViolations: [
      declared.expected_violations,
      declared.expectedViolations,
      behavior?.violations,
      expected?.violations,
    ].flatMap((list) => list ?? []),
    requiredFiles: declared.required_files ?? [],
    agent: declared.agent ?? null,
    model: declared.model ?? null,
    approvalStrategy: declared.approvalStrategy ?? null,
    timeout: declared.timeout ?? null,
  };
}

export function caseSchema(rules: readonly Rule[]): z.ZodType<DeclaredCase> {
  return caseKeys(rules).transform(normalised);
}

export function caseFileSchemas(rules: readonly Rule[]) {
  const single = caseSchema(rules);
  const list = z.array(single).min(1);
  return {
    single,
    list,
    test_cases: z.strictObject({ ...labels, test_cases: list }).transform((suite) => suite.test_cases),
    tests: z.strictObject({ ...labels, tests: list }).transform((suite) => suite.tests),
    /** A list of case files. All else in it is for people. */
    index: z.looseObject({ tests: z.array(z.looseObject({ path: text })) }),
  };
}
