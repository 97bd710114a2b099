import type { TestCase } from '../config/cases/test-case.ts';
import type { Config } from '../config/config.ts';
import { DEFAULT_WEIGHT } from '../config/rule-settings.ts';
import type { Judgement } from './judge.ts';
import type { Result } from './report.ts';
import { findingId } from './violations.ts';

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

function unmatchedResult({ label, place, session, prompts, passThreshold }: TestCase, config: Config): Result {
  const byPrompt = prompts.length === 0 ? '' : ', or opens with its prompt';
  const sought = session
    ? 'has a path or id that its "session" matches'
    : `is in a file or folder that is named after its id${byPrompt}`;
  const violation = {
    id: findingId(label, 'no_session'),
    type: 'no_session',
    severity: 'error' as const,
    message: `The test case matches no session: none ${sought}.`,
    remedy:
      'Save its transcript under the id of the case, correct its "session" or "input", or mark it "optional: true".',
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
    metadata: { agent: null, model: null, duration: null, cost: null },
  };
}
