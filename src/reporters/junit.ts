import type { Report, Result, RuleResult, Violation } from '../engine/report.ts';
import { isOpen, isOpenError } from '../engine/score.ts';
import { describeDiagnostic, isError } from '../input/diagnostic.ts';
import { groupBy } from '../input/group.ts';
import { type Digest, digestOf } from './digest.ts';
import { headlineOf } from './headline.ts';
import { junitXml, type Suite, type Test } from './junit/xml.ts';
import { ruleUrl } from './links.ts';
import { locationOf, placeOf, SESSIONLESS, shortfallOf, waiverOf } from './wording.ts';

const NAME = 'agent-governance';

/** A suite for each result, with a test for each rule. A test fails only where it is why the gate does. */
export function renderJunit(report: Report): string {
  const digest = digestOf(report);
  const failures = failuresOf(digest);
  const byCase = groupBy(report.results, ({ testCaseId }) => testCaseId);
  const suites = report.results.map((result) => ({
    name: suiteNameOf(result, byCase.get(result.testCaseId)?.length === 1),
    duration: result.metadata.duration,
    properties: propertiesOf(result),
    tests: result.evaluationResults.map((rule) => testOf(report, rule, failures.get(rule))),
  }));
  return junitXml(NAME, [...runSuites(report, digest), ...suites], report.createdAt);
}

/** The rules with a blocking finding and, in a result below its threshold, those whose warnings took it there. */
function failuresOf({ blocking, shortfalls }: Digest): Map<RuleResult, Test['outcome']> {
  const failures = new Map<RuleResult, Test['outcome']>();
  for (const { rule, first, results } of blocking) {
    for (const { evaluationResults } of results) {
      const judged = evaluationResults.find(({ evaluator }) => evaluator === rule);
      if (judged && !failures.has(judged)) {
        failures.set(judged, { kind: 'failure', type: first.type, message: first.message });
      }
    }
  }
  for (const result of shortfalls) {
    for (const rule of result.evaluationResults.filter(({ violations }) => violations.some(isOpen))) {
      failures.set(rule, { kind: 'failure', type: 'below_threshold', message: shortfallOf(result) });
    }
  }
  return failures;
}

/** A case keeps its name from run to run, whichever session it matched, so that a CI server can follow its history. */
function suiteNameOf({ kind, testCaseId, sessionId }: Result, isOnlyOfCase: boolean): string {
  if (testCaseId === null) return sessionId === null ? SESSIONLESS[kind] : `session ${sessionId}`;
  return isOnlyOfCase ? testCaseId : `${testCaseId} (session ${sessionId})`;
}

function propertiesOf({ sessionId, score, passThreshold, metadata }: Result): Suite['properties'] {
  const { agent, model, cost } = metadata;
  return { sessionId, score, passThreshold, agent, model, cost };
}

function testOf(report: Report, { evaluator, applicable, violations }: RuleResult, failure: Test['outcome']): Test {
  const errorsFirst = violations.toSorted((a, b) => Number(isOpenError(b)) - Number(isOpenError(a)));
  return {
    name: evaluator,
    outcome: applicable ? failure : { kind: 'skipped', message: 'Not applicable: there was nothing to check.' },
    lines: errorsFirst.flatMap((finding) => [...linesOf(finding), ruleUrl(report, evaluator, finding.type), '']),
  };
}

function linesOf({ id, type, severity, message, remedy, waiver, expected, evidence, location }: Violation): string[] {
  return [
    `${expected ? 'expected ' : ''}${severity} (${type}, id ${id}): ${message}`,
    ...(location ? [`at ${locationOf(location)}`] : []),
    ...evidence.map((moment) => `${moment.label} (${placeOf(moment)})${moment.excerpt ? `: ${moment.excerpt}` : ''}`),
    waiver ? waiverOf(waiver) : remedy,
  ];
}

/** What no rule's test can show: that the run stopped, or was skipped. */
function runSuites(report: Report, digest: Digest): Suite[] {
  const { verdict } = report;
  if (verdict !== 'error' && verdict !== 'skipped') return [];
  const lines = digest.diagnostics.map((each) => `${each.severity}: ${describeDiagnostic(each)}`);
  const problem = digest.diagnostics.find(isError);
  const message = problem ? describeDiagnostic(problem) : headlineOf(report, digest);
  const test: Test = { name: 'evaluation', outcome: { kind: verdict, message }, lines };
  return [{ name: NAME, duration: null, properties: {}, tests: [test] }];
}
