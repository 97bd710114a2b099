import type { TestCase } from '../../config/cases/test-case.ts';
import type { Config } from '../../config/config.ts';
import type { RuleSettings } from '../../config/rule-settings.ts';
import type { Facts } from '../../facts/facts.ts';
import { HeapBudget } from '../../input/heap-budget.ts';
import { finishInTurns } from '../../input/steps.ts';
import type { AgentProfile, RuleOutcome } from '../../rules/rule.ts';
import { type Match, matchCases } from '../cases/matching.ts';
import { overridesOf, planRules } from '../rule-plan.ts';
import { findingFactsIn, type GivenSession } from './given.ts';

/** What the rules found in a session. None of it depends on another session. */
export interface Examination {
  facts: Facts;
  matches: Map<TestCase, Match>;
  /** One for each match, and one by the config alone unless a case is sure to apply. */
  trials: Trial[];
}

export interface Trial {
  testCase: TestCase | null;
  outcomes: { settings: RuleSettings; outcome: RuleOutcome<string> }[];
}

export async function examine(session: GivenSession, config: Config): Promise<Examination> {
  const facts = await finishInTurns(findingFactsIn(session, config));
  const agents = await config.profilesOf(facts);
  const matches = matchCases(config.cases, facts);
  const cases: (TestCase | null)[] = [...matches.keys()];
  if (![...matches.values()].includes('name')) cases.push(null);
  const budget = new HeapBudget('findings');
  return { facts, matches, trials: cases.map((testCase) => trialOf(facts, agents, testCase, config, budget)) };
}

function trialOf(
  facts: Facts,
  agents: AgentProfile[],
  testCase: TestCase | null,
  config: Config,
  budget: HeapBudget,
): Trial {
  const context = { agents, expectations: testCase?.expectations ?? [] };
  const outcomes: Trial['outcomes'] = [];
  for (const settings of planRules(config, testCase, overridesOf(facts, config))) {
    const outcome = settings.rule.check?.(facts, settings.options, context);
    if (!outcome) continue;
    budget.spend(outcome.findings.length, facts.session.files[0]);
    outcomes.push({ settings, outcome });
  }
  return { testCase, outcomes };
}
