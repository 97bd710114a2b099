import { type Fields, fieldsOf, numberOf, objectsOf, textOf } from '../../transcripts/json/value.ts';
import { type Problem, problemOf, withCounted } from '../artifact.ts';
import { documentOf, recordsOf } from '../json.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

/** The OpenAgents evaluation framework saves a run, a suite, or the result of one case or session. */
const RUN_KEYS = ['meta.framework_version', 'tests.violations', 'by_category'];
const OTHER_KEYS = ['testResults.testCaseId', 'evaluationResults', 'evaluatorResults', 'overallPassed'];

export const evalResults: ArtifactReader = {
  kind: 'eval_results',
  title: 'evaluation result',
  recognises: ({ keys }) =>
    [...RUN_KEYS, ...OTHER_KEYS].some((key) => keys.has(key)) || (keys.has('meta') && keys.has('summary.pass_rate')),
  read(text) {
    const document = documentOf(text);
    const { summary, meta, tests, testResults } = fieldsOf(document);
    const list = tests ?? testResults ?? (summary || meta ? undefined : [document].flat());
    const results = recordsOf(list, '"tests"');
    const counted = numberOf(fieldsOf(summary).failed) ?? 0;
    return { checks: results.length, problems: withCounted(results.flatMap(failureOf), counted) };
  },
};

/** A test that passed may hold violations, since a case can expect them. */
function failureOf(test: Fields): Problem[] {
  const passed = test.passed ?? test.overallPassed;
  if (typeof passed !== 'boolean') throw new Malformed('a test does not say whether it passed');
  if (passed) return [];
  const violations = objectsOf(fieldsOf(test.violations).details ?? test.violations ?? test.allViolations);
  const name = textOf(test.id ?? test.testCaseId ?? test.sessionId) || 'unnamed';
  return [problemOf('failure', name, null, violations.map(({ type }) => textOf(type)).join(', '))];
}
