import { entryForAgent } from '../config/agents/entry.ts';
import type { TestCase } from '../config/cases/test-case.ts';
import type { AgentConfig, Config, RuleLayer } from '../config/config.ts';
import { PRESETS } from '../config/presets.ts';
import { type RuleSettings, settingsOf } from '../config/rule-settings.ts';
import type { Facts } from '../facts/facts.ts';
import { behavior } from '../rules/behavior.ts';

/** Most sessions have no case and no overrides, and share one plan. */
const plainPlans = new WeakMap<Config, RuleSettings[]>();

/** The rules that judge a session, for a test case or for none, with the overrides of its main agent. */
export function planRules(config: Config, testCase: TestCase | null, agent?: AgentConfig): RuleSettings[] {
  if (testCase || agent) return makePlan(config, testCase, agent ?? {});
  const plan = plainPlans.get(config) ?? makePlan(config, null, {});
  plainPlans.set(config, plan);
  return plan;
}

function makePlan(config: Config, testCase: TestCase | null, agent: AgentConfig): RuleSettings[] {
  const picked = testCase && evaluatorsOf(testCase, config);
  const expected = new Set(testCase?.expectedViolations.map(({ rule }) => rule));
  return config.rules.flatMap((rule) => {
    const isNamed = expected.has(rule.id) || (picked?.includes(rule.id) ?? false);
    const preset = PRESETS[isNamed ? 'strict' : config.preset].rules;
    const layers: RuleLayer[] = [preset, ...config.ruleLayers, ...(agent.ruleLayers ?? [])];
    const settings = settingsOf(rule, layers);
    if (!settings.enabled) return [];
    // Findings that were only noted could neither meet an expected violation nor go against one.
    if (expected.has(rule.id)) return [settingsOf(rule, [...layers, { [rule.id]: 'on' }])];
    return picked === null || isNamed || settings.critical || rule.id === behavior.id ? [settings] : [];
  });
}

export function evaluatorsOf(testCase: TestCase, config: Config): string[] | null {
  return testCase.evaluators ?? config.caseEvaluators ?? null;
}

export function overridesOf({ session }: Facts, { agents }: Config): AgentConfig | undefined {
  return entryForAgent(agents, session.threads[0]?.agent ?? '');
}
