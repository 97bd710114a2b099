import type { TestCase } from '../../config/cases/test-case.ts';
import type { Config } from '../../config/config.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import { behavior } from '../../rules/behavior.ts';
import type { Finding } from '../../rules/rule.ts';
import { settleExpected } from '../cases/expected-violations.ts';
import type { Match } from '../cases/matching.ts';
import { keeping, type Locate } from '../changes/locate.ts';
import type { ChangeReview } from '../changes/review.ts';
import { checkedRule, scoresOf } from '../checked-rule.ts';
import type { Result, SessionSummary } from '../report.ts';
import { overridesOf } from '../rule-plan.ts';
import type { Timelines } from '../timeline/timelines.ts';
import { type Citations, violationsOf } from '../violations.ts';
import type { Examination, Trial } from './examine.ts';
import type { GivenSession } from './given.ts';
import { History } from './history.ts';
import { metadataOf, nameOf, summaryOf } from './summary.ts';
import { unreadLines } from './unread-lines.ts';

/** All that is kept of a session. Which of its results stand is known only when every session has been seen. */
export interface Judgement {
  summary: SessionSummary;
  matches: Map<TestCase, Match>;
  /** One for each trial. */
  results: Result[];
  /** What could not be judged. */
  faults: Diagnostic[];
}

/** Sessions must come in order: what one has in common with an earlier one is reported once. */
export function judgeSession(
  session: GivenSession,
  { facts, matches, trials }: Examination,
  config: Config,
  history = new History(),
  review?: ChangeReview,
  timelines?: Timelines,
): Judgement {
  const unreported: Sieve = (rule, findings) => history.unreported(session, rule, findings);
  const locate = review?.add(facts.edits());
  const citations: Citations = new Map();
  const results = trials.map((trial) => resultOf(facts, config, trial, { unreported, locate, citations }));
  const summary = summaryOf(facts, session.inherited);
  if (timelines) summary.timeline = timelines.add(facts, citations);
  return { summary, matches, results, faults: unreadLines(facts) };
}

type Sieve = (rule: string, findings: Finding[]) => Finding[];

/** What a session's findings pass through on their way to the report. */
interface Passage {
  unreported: Sieve;
  locate: Locate | undefined;
  citations: Citations;
}

function resultOf(
  facts: Facts,
  config: Config,
  { testCase, outcomes }: Trial,
  { unreported, locate, citations }: Passage,
): Result {
  const overrides = overridesOf(facts, config);
  // What `behavior` finds depends on the case, so two cases must not give one session the same id.
  const caseScope = `${facts.session.id}\n${testCase?.label}`;
  const checked = outcomes.map(({ settings, outcome: { checks, findings } }) => {
    const scope = settings.rule.id === behavior.id ? caseScope : facts.session.id;
    // A test case is about the whole conversation, shared or not.
    const shown = testCase ? findings : unreported(settings.rule.id, findings);
    const violations = violationsOf(shown, settings, scope, config, testCase ? keeping(locate) : locate, citations);
    return checkedRule(settings, checks, violations);
  });
  const rules = testCase ? settleExpected(checked, testCase, facts, caseScope, config) : checked;
  return {
    kind: 'session',
    testCaseId: testCase?.label ?? null,
    sessionId: nameOf(facts.session.id),
    ...scoresOf(rules, testCase?.passThreshold ?? overrides?.pass_threshold ?? config.passThreshold),
    metadata: metadataOf(facts),
  };
}
