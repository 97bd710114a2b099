import type { Config, TestCase } from '../config/config.ts';
import { type Facts, factsOf } from '../facts/facts.ts';
import type { Session } from '../session/session.ts';
import { type Match, matchCases } from './case-matching.ts';
import type { Result, SessionSummary } from './report.ts';
import { planRules } from './rule-plan.ts';
import { passes, scoreOf } from './score.ts';
import { metadataOf, nameOf, summaryOf } from './session-summary.ts';
import { violationsOf } from './violations.ts';

/** All that is kept of a session. Which of its results stand is known only when every session has been seen. */
export interface Judgement {
  summary: SessionSummary;
  matches: Map<TestCase, Match>;
  /** One for each match, and one by the config alone unless a case is sure to apply. */
  results: Result[];
}

export function judgeSession(session: Session, config: Config): Judgement {
  const facts = factsOf(session, config.facts);
  const matches = matchCases(config.cases, facts);
  const cases: (TestCase | null)[] = [...matches.keys()];
  if (![...matches.values()].includes('name')) cases.push(null);
  return { summary: summaryOf(facts), matches, results: cases.map((testCase) => resultOf(facts, config, testCase)) };
}

function resultOf(facts: Facts, config: Config, testCase: TestCase | null): Result {
  const passThreshold = testCase?.passThreshold ?? config.passThreshold;
  const rules = planRules(config, testCase).map((settings) => {
    const { checks, findings } = settings.rule.check(facts, settings.options);
    return { ...settings, checks, violations: violationsOf(findings, settings, facts.session.id, config.excerpts) };
  });
  return {
    kind: 'session',
    testCaseId: testCase?.id ?? null,
    sessionId: nameOf(facts.session.id),
    passed: passes(rules, passThreshold),
    score: scoreOf(rules),
    passThreshold,
    evaluationResults: rules.map((scored) => ({
      evaluator: scored.rule.id,
      critical: scored.critical,
      applicable: scored.checks > 0 || scored.violations.length > 0,
      checks: scored.checks,
      passed: passes([scored], passThreshold),
      score: scoreOf([scored]),
      violations: scored.violations,
    })),
    metadata: metadataOf(facts),
  };
}
