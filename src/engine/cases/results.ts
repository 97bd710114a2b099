import type { TestCase } from '../../config/cases/test-case.ts';
import type { Config } from '../../config/config.ts';
import { DEFAULT_WEIGHT } from '../../config/rule-settings.ts';
import { noMetadata } from '../checked-rule.ts';
import type { GateFinding } from '../gate-findings.ts';
import type { Result, Violation } from '../report.ts';
import type { Judgement } from '../sessions/judge.ts';
import { findingId } from '../violations.ts';

/** The results that stand once every session has been seen, and a failed one for each required case that matched none. */
export function settleResults(judgements: Judgement[], required: TestCase[], config: Config): Result[] {
  const matches = judgements.flatMap((judgement) => [...judgement.matches]);
  const matched = new Set(matches.map(([testCase]) => testCase));
  const named = new Set(matches.flatMap(([testCase, match]) => (match === 'name' ? [testCase] : [])));

  const results = judgements.flatMap((judgement) => {
    const holding = [...judgement.matches].filter(([testCase, match]) => match === 'name' || !named.has(testCase));
    const ids = new Set<string | null>(holding.length > 0 ? holding.map(([{ label }]) => label) : [null]);
    return judgement.results.filter(({ testCaseId }) => ids.has(testCaseId));
  });
  const unmatched = required.filter((testCase) => !testCase.optional && !matched.has(testCase));
  return [...results, ...unmatched.map((testCase) => unmatchedResult(testCase, config))];
}

function unmatchedResult(testCase: TestCase, config: Config): Result {
  const { session, prompts } = testCase;
  const byPrompt = prompts.length === 0 ? '' : ', or opens with its prompt';
  const sought = session
    ? 'has a path or id that its "session" matches'
    : `is in a file or folder that is named after its id${byPrompt}`;
  return failedCaseResult(testCase, config, {
    type: 'no_session',
    message: `The test case matches no session: none ${sought}.`,
    remedy:
      'Save its transcript under the id of the case, correct its "session" or "input", or mark it "optional: true".',
  });
}

/** The result of a case that has no session to be held to. */
export function failedCaseResult(
  { label, place, passThreshold }: TestCase,
  config: Config,
  { type, message, remedy }: GateFinding<'behavior'>,
): Result {
  const violation: Violation = {
    id: findingId(label, type),
    type,
    severity: 'error',
    message,
    remedy,
    waiver: null,
    evidence: [{ label: 'case', ...place, excerpt: null }],
  };
  return {
    kind: 'session',
    testCaseId: label,
    sessionId: null,
    passed: false,
    score: 0,
    passThreshold: passThreshold ?? config.passThreshold,
    evaluationResults: [
      {
        evaluator: 'behavior',
        critical: false,
        weight: DEFAULT_WEIGHT,
        applicable: true,
        checks: 1,
        passed: false,
        score: 0,
        violations: [violation],
      },
    ],
    metadata: noMetadata(),
  };
}
