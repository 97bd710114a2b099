import type { Config } from '../config/config.ts';
import type { FinalClaim } from '../facts/validation.ts';
import type { Artifacts } from '../validation/artifacts.ts';
import type { Result } from './report.ts';
import { planRules } from './rule-plan.ts';
import { checkedRule, scoresOf } from './scoring.ts';
import { violationsOf } from './violations.ts';

/** Stands where a session's id does in the id of a finding. */
const SCOPE = 'validation';

/** One result for the artifacts of the whole run; none if there are none and none is required. */
export function judgeArtifacts(given: Artifacts | undefined, finalClaims: FinalClaim[], config: Config): Result[] {
  const facts = { artifacts: given?.artifacts ?? [], finalClaims };
  const rules = planRules(config, null).flatMap((settings) => {
    if (!settings.rule.checkArtifacts) return [];
    const { checks, findings } = settings.rule.checkArtifacts(facts, settings.options);
    return checkedRule(settings, checks, violationsOf(findings, settings, SCOPE, config));
  });
  if (rules.every(({ checks, violations }) => checks === 0 && violations.length === 0)) return [];
  return [
    {
      kind: 'validation',
      testCaseId: null,
      sessionId: null,
      ...scoresOf(rules, config.passThreshold),
      metadata: { agent: null, model: null, duration: null, cost: null },
    },
  ];
}
